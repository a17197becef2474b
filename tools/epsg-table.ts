// Writes the EPSG table that the GeoTIFF reader uses, from PROJ's database:
//   tsx tools/epsg-table.ts PATH/proj.db
// It needs the sqlite3 command.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const query = <Row>(sql: string): Row[] =>
  JSON.parse(execFileSync('sqlite3', ['-json', process.argv[2], sql], { encoding: 'utf8' }));

/** Like "2222-2224 2251". */
function runsOf(codes: number[]): string {
  const all = new Set(codes);
  const firsts = codes.filter((code) => !all.has(code - 1)).sort((a, b) => a - b);
  const lasts = codes.filter((code) => !all.has(code + 1)).sort((a, b) => a - b);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(' ');
}

const systems = ['projected_crs', 'vertical_crs'].flatMap((table) =>
  query<{ code: number; unit: number }>(`
    select cast(crs.code as integer) code, cast(axis.uom_code as integer) unit from ${table} crs
    join axis using (coordinate_system_auth_name, coordinate_system_code)
    where crs.auth_name = 'EPSG' and axis.coordinate_system_order = 1`),
);
const lengths = query<{ code: number; metres: number }>(`
  select cast(code as integer) code, conv_factor metres from unit_of_measure
  where auth_name = 'EPSG' and type = 'length' and code < 10000 order by 1`);
const units = lengths.map(({ code, metres }) => ({
  code,
  metres,
  systems: runsOf(systems.filter(({ unit }) => unit === code).map((system) => system.code)),
}));

const inGrads = query<{ code: number }>(`
  select distinct cast(crs.code as integer) code from geodetic_crs crs
  join axis using (coordinate_system_auth_name, coordinate_system_code)
  where crs.auth_name = 'EPSG' and axis.uom_code = 9105 order by 1`).map(({ code }) => code);

const parameter = (code: number): string =>
  `case '${code}' ${[1, 2, 3, 4, 5].map((n) => `when cast(param${n}_code as text) then param${n}_value`).join(' ')} end`;
const cylinders = query(`
  select cast(crs.code as integer) code, method_name method, coalesce(${parameter(8823)}, 0) parallel,
    coalesce(${parameter(8805)}, 1) scale, ${parameter(8807)} falseNorthing
  from projected_crs crs join conversion on conversion.auth_name = conversion_auth_name and conversion.code = conversion_code
  where crs.auth_name = 'EPSG' and (method_name like 'Mercator%' or method_name like '%Pseudo Mercator'
    or method_name like '%Cylindrical%') order by 1`);

const [{ value }] = query<{ value: string }>(`select value from metadata where key = 'EPSG.VERSION'`);
const source = `From the EPSG Dataset ${value}, owned by IOGP (https://epsg.org), as PROJ has it`;
const list = (rows: unknown[]): string => `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]`;
writeFileSync(
  'src/formats/read/crs/epsg.json',
  `{ "source": "${source}", "units": ${list(units.filter((unit) => unit.systems))}, "inGrads": [${inGrads}], "cylinders": ${list(cylinders)} }\n`,
);
