// Reads a coordinate system from text: well-known text of either version, or ArcInfo's older list of keywords.
import { RADIANS } from '../../../generate/scalar.ts';
import { HEIGHT_UNITS } from '../../../params/elevation.ts';
import { cylinderOf, type Crs } from './crs.ts';
import { lengthOfName } from './units.ts';

/** `UNIT["foot",0.3048]` has the keyword UNIT, and two values. */
interface Node {
  keyword: string;
  values: string[];
  children: Node[];
}

const TOKENS = /"((?:[^"]|"")*)"|(\w+)\s*[[(]|([\])])|([^\s,"[\]()]+)/g;
const DEEPEST = 20;

/** Gives nothing unless every bracket is closed: a text that is cut off may have lost its unit. */
function parseWkt(text: string): Node | undefined {
  const open: Node[] = [{ keyword: '', values: [], children: [] }];
  for (const [, quoted, keyword, close, bare] of text.matchAll(TOKENS)) {
    const parent = open[open.length - 1];
    if (keyword) {
      const node = { keyword: keyword.toUpperCase(), values: [], children: [] };
      parent.children.push(node);
      open.push(node);
    } else if (close) open.pop();
    else parent.values.push(quoted ?? bare);
    if (open.length === 0 || open.length > DEEPEST) return undefined;
  }
  return open.length === 1 ? open[0] : undefined;
}

/** The nodes below one that have a keyword, the outermost first. */
function findAll(node: Node | undefined, keyword: RegExp): Node[] {
  const children = node?.children ?? [];
  return [
    ...children.filter((child) => keyword.test(child.keyword)),
    ...children.flatMap((child) => findAll(child, keyword)),
  ];
}

const numberIn = (node?: Node): number | undefined =>
  Number.isFinite(Number(node?.values[1])) ? Number(node!.values[1]) : undefined;

/** A system's own unit, in metres or radians. Version 2 may give it with each axis instead. */
function unitOf(system?: Node): number | undefined {
  const parts = system?.children.flatMap((child) => (child.keyword === 'AXIS' ? child.children : child));
  return numberIn(parts?.find(({ keyword }) => /^(LENGTH|ANGLE)?UNIT$/.test(keyword))) || undefined;
}

function crsOfWkt(root: Node): Crs {
  const [map] = findAll(root, /^(PROJCS|PROJ(ECTED)?CRS|LOCAL_CS|ENG(INEERING)?CRS)$/);
  const [globe] = findAll(root, /^(GEOGCS|GEO[GD](RAPHIC|ETIC)?CRS)$/);
  const [heights] = findAll(root, /^(VERT_?CS|VERT(ICAL)?CRS)$/);
  const common = { heightUnit: unitOf(heights), radius: numberIn(findAll(root, /^(SPHEROID|ELLIPSOID)$/)[0]) };
  if (!map) {
    const radians = unitOf(globe);
    // The degree is written to 15 digits or so.
    return { ...common, degrees: radians && Number((radians / RADIANS).toPrecision(9)) };
  }
  const parameter = (name: RegExp): number | undefined =>
    numberIn(findAll(map, /^PARAMETER$/).find(({ values }) => name.test(values[0])));
  // GDAL's first version of the text calls Web Mercator plain Mercator, except in the system's name.
  const method = /(pseudo|web).mercator/i.test(map.values[0]) ? map : findAll(map, /^(PROJECTION|METHOD)$/)[0];
  const cylinder = cylinderOf(method?.values[0] ?? '', {
    parallel: parameter(/standard.parallel/i),
    scale: parameter(/scale.factor/i),
    falseNorthing: parameter(/false.northing/i),
  });
  return { ...common, metres: unitOf(map), cylinder };
}

/** Degrees in ArcInfo's decimal degrees, minutes and seconds. */
const ANGLES: Record<string, number | undefined> = { DD: 1, DM: 1 / 60, DS: 1 / 3600 };

function crsOfKeywords(text: string): Crs {
  const valueOf = (keyword: string): string | undefined =>
    new RegExp(`^[ \\t]*${keyword}[ \\t]+(\\S+)`, 'im').exec(text)?.[1].toUpperCase();
  // Its foot is the US survey foot, and a number is so many units to the metre.
  const lengthOf = (unit?: string): number | undefined =>
    unit === 'FEET' ? HEIGHT_UNITS['us-ft'] : Number(unit) > 0 ? 1 / Number(unit) : lengthOfName(unit);
  const heightUnit = lengthOf(valueOf('Zunits'));
  return valueOf('Projection') === 'GEOGRAPHIC'
    ? { heightUnit, degrees: ANGLES[valueOf('Units') ?? 'DD'] }
    : { heightUnit, metres: lengthOf(valueOf('Units')) };
}

/** What the text does not tell, or tells in a way that is not understood, is left out. */
export function parsePrj(text: string): Crs {
  if (/^[ \t]*Projection[ \t]+\w/im.test(text.trimStart())) return crsOfKeywords(text.trimStart());
  const root = parseWkt(text);
  return root ? crsOfWkt(root) : {};
}
