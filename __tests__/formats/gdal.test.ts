// Files as other programs write them. Every expected value is GDAL's, or PROJ's for a distance on the ground.
import { readFileSync } from 'node:fs';
import { readHeightmap, readPlace } from '../../src/formats/heightmap.ts';
import { settingsIn } from '../../src/params/elevation.ts';
import { esriOf, lopsided, sourceOf, tiffOf, worstDifference } from '../support/elevation-files.ts';
import { thinned } from '../support/sweep.ts';

const fileOf = (name: string) => sourceOf(name, readFileSync(`__tests__/formats/files/${name}`));
const FEET_PRJ = readFileSync('__tests__/formats/files/feet.prj', 'utf8');
const hill = lopsided(45, 37);

test.each([
  ['feet-compound.tif', 3.048, 152.43, 283.46, 0],
  ['utm-feet-heights.tif', 10, 152.43, 283.46, 0],
  ['cm.tif', 10, 100, 164.8, 0],
  ['zscale.tif', 10, 1000, 1648, 0],
  ['merc3395.tif', 4.987, 500.1, 930, 0],
  ['be-pred2.tif', 10, 500, 930, 0],
  ['stripsMM.tif', 10, 1000, 1648, 0],
  ['f64-pred2.tif', 10, 500.1, 930, 0],
  ['lerc-nan.tif', 10, 500.1, 930, 64],
  ['mask.tif', 10, 500.1, 930, 64],
  ['alpha.tif', 10, 500, 930, 64],
  ['alpha-planar.tif', 10, 500, 930, 64],
  ['sparse-nan.tif', 10, 500.1, 930, 256],
])('%s has cells of %f m, heights from %f to %f m, and %i holes', async (name, cell, min, max, missing) => {
  const near = (value: number) => expect.closeTo(value, 2);
  const { info } = await readHeightmap(fileOf(name));
  expect(info).toMatchObject({
    units: 'metres',
    cellX: near(cell),
    cellZ: near(cell),
    min: near(min),
    max: near(max),
    missing,
  });
});

test.each([
  ['be-pred3.tif', 0],
  ['be-pred2.tif', 0.5],
  ['lerc-tiles.tif', 0.5],
  ['12-bit.tif', 0.5],
])('%s has every sample of the hill that it was converted from', async (name, rounding) => {
  const [original, converted] = await Promise.all(['f64-pred2.tif', name].map((file) => readHeightmap(fileOf(file))));
  expect(original.info.corners).toEqual([500.9, 567.6, 500.1, 548.4]);
  expect(worstDifference(converted.raster.samples, original.raster.samples)).toBeLessThanOrEqual(rounding);
});

test('an LZW strip that fills its table more than once has every sample', async () => {
  const expected = Array.from({ length: 10_000 }, (_, at) => ((at % 100) * Math.floor(at / 100) * 7919) % 1000);
  expect(worstDifference((await readHeightmap(fileOf('lzw.tif'))).raster.samples, expected)).toBe(0);
});

test('a compression that cannot be read is not called damage, and the message says what to do', async () => {
  await expect(readHeightmap(fileOf('lzma.tif'))).rejects.toThrow(
    /compression 34925, which Vandra does not read.*gdal_translate/,
  );
});

test.each(
  thinned(
    [
      ['10812.tif', 'at a stride of 2'],
      ['10812-overviews.tif', 'from its overview of 5406 × 5406'],
    ],
    2,
  ),
)('%s, the size of a USGS tile, is read %s', async (name, how) => {
  const { info } = await readHeightmap(fileOf(name));
  expect(info).toMatchObject({ width: 5406, height: 5406, cellX: 20, cellZ: 20, corners: [5, 136, 6, 22], max: 227 });
  expect(info.assumed[0]).toMatch(new RegExp(`10812 × 10812 samples.*${how}\\.`));
});

describe('a GeoTIFF with only codes', () => {
  const inSystem = (keys: Record<number, number>, north: number, step = 10) => {
    const directory = Object.entries(keys).flatMap(([key, value]) => [Number(key), 0, 1, value]);
    const placement = { ModelPixelScale: [step, step, 0], ModelTiepoint: [0, 0, 0, 1, north, 0] };
    // The writer moves a file that names no system by these keys.
    const tags = {
      ...placement,
      ProjectedCSTypeGeoKey: 0,
      GeoKeyDirectory: [1, 1, 1, directory.length / 4, ...directory],
    };
    return sourceOf('a.tif', tiffOf(hill, tags));
  };

  test.each([
    ['Mercator with a standard parallel', inSystem({ 1024: 1, 3072: 3994 }, -4e6), 9.6815, 9.6815],
    ['Mercator with a false northing', inSystem({ 1024: 1, 3072: 5641 }, 7e6), 8.9858, 8.9858],
    ['plate carrée', inSystem({ 1024: 1, 3072: 4087 }, 6e6), 5.9053, 9.9985],
    ['EASE-Grid', inSystem({ 1024: 1, 3072: 6933 }, 6e6), 6.6452, 15.0485],
    ['international feet', inSystem({ 1024: 1, 3072: 2222 }, 1e6), 3.0483, 3.0483],
    ['grads', inSystem({ 1024: 2, 2048: 4807 }, 52, 0.001), 68.73, 100.05],
  ])('in %s has its cells on the ground', async (_, source, x, z) => {
    const { cellX, cellZ } = (await readHeightmap(source)).info;
    expect([cellX / x, cellZ / z]).toEqual([expect.closeTo(1, 2.5), expect.closeTo(1, 2.5)]);
  });

  test('keeps heights in metres on a map in feet', async () => {
    const { info } = await readHeightmap(inSystem({ 1024: 1, 3072: 2263, 4096: 5703 }, 2e5));
    expect(info).toMatchObject({ cellX: expect.closeTo(3.048, 3), max: Math.max(...hill.samples), assumed: [] });
  });

  test('lists the units of an unknown code as assumed, until the user gives them', async () => {
    const source = inSystem({ 1024: 1, 3072: 19_999 }, 2e5);
    expect((await readHeightmap(source)).info.assumed).toEqual([
      expect.stringContaining('cell size of 10 is in metres'),
      expect.stringContaining('Heights are in metres'),
    ]);
    const { info } = await readHeightmap({ ...source, settings: { cellSize: 3, heightUnit: 'cm' } });
    expect(info).toMatchObject({ cellX: 3, max: expect.closeTo(Math.max(...hill.samples) / 100, 4), assumed: [] });
  });
});

describe('an ESRI grid', () => {
  const WGS_84 =
    'GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],UNIT["degree",0.0174532925199433]]';
  const FOOT = 'LENGTHUNIT["US survey foot",0.304800609601219]';

  test('takes feet from the .prj beside it, and without one says that it took metres', async () => {
    const { info } = await readHeightmap({ ...fileOf('feet.asc'), prj: FEET_PRJ });
    expect(info).toMatchObject({ cellX: expect.closeTo(3.048, 4), max: expect.closeTo(283.46, 2) });
    expect(info.assumed).toEqual(['Heights are in feet, as the map is.']);
    expect((await readHeightmap(fileOf('feet.asc'))).info.assumed[0]).toContain('in metres, since no .prj');
  });

  test.each([
    ['a vertical system', `${FEET_PRJ},VERTCS["NAVD_1988",VDATUM["NAVD_1988"],UNIT["Meter",1.0]]`, 3.048, 1],
    [
      'the second version of the text',
      `PROJCRS["a ""b"" [c]",BASEGEOGCRS["d",ANGLEUNIT["degree",0.01745]],\r\n CS[Cartesian,2],AXIS["x",east,${FOOT}]]`,
      3.048,
      0.3048,
    ],
    [
      "ArcInfo's keywords",
      '\ufeffProjection UTM\r\nZone 13\r\nZunits FEET\r\nUnits METERS\r\nParameters\r\n',
      10,
      0.3048,
    ],
    [
      'Mercator',
      `PROJCS["m",${WGS_84},PROJECTION["Mercator_1SP"],PARAMETER["scale_factor",1],UNIT["metre",1]]`,
      4.987,
      1,
    ],
    [
      'Mars',
      `PROJCS["m",GEOGCS["g",DATUM["d",SPHEROID["s",3396190,0]]],PROJECTION["Mercator"],UNIT["metre",1]]`,
      1.674,
      1,
    ],
  ])('reads a .prj with %s', async (_, prj, cell, unit) => {
    const grid = esriOf(hill, 'xllcorner 0\nyllcorner 8399630\ncellsize 10');
    const { info } = await readHeightmap({ ...sourceOf('a.asc', grid), prj });
    expect([info.cellX, info.max / Math.max(...hill.samples)]).toEqual([
      expect.closeTo(cell, 2),
      expect.closeTo(unit, 4),
    ]);
  });

  test('with fine cells near the origin is not taken for degrees if its .prj says metres', async () => {
    const source = sourceOf('a.asc', esriOf(hill, 'xllcorner 0\nyllcorner 0\ncellsize 0.05'));
    expect((await readHeightmap({ ...source, prj: 'LOCAL_CS["site",UNIT["metre",1]]' })).info.cellX).toBe(0.05);
  });

  test.each(['', '{B286C06B-0879-11D2-AACA-00C04FA33C20}', FEET_PRJ.slice(0, -30), 'A['.repeat(100_000)])(
    'says that a .prj gave no unit (%#)',
    async (prj) => {
      expect((await readHeightmap({ ...fileOf('feet.asc'), prj })).info.assumed[0]).toContain(
        'its .prj file gives no unit',
      );
    },
  );

  test('has a link that gives the same ground without the .prj', async () => {
    const { elevation } = await readPlace({ ...fileOf('feet.asc'), prj: FEET_PRJ });
    const settings = settingsIn(elevation.name!);
    expect((await readPlace({ ...fileOf('feet.asc'), settings })).elevation).toEqual(elevation);
  });
});

test.each(['float32.raw', 'float32.r32'])('%s is 32 × 32 floats from 0 to 1', async (name) => {
  const { info } = await readHeightmap({ ...fileOf('float32.raw'), name });
  expect(info).toMatchObject({ width: 32, height: 32, units: 'raw', min: 0, max: 1 });
});

test('a basin below sea level is dry but for its lowest 2%, and says so, unless the user gives its water', async () => {
  const { info, elevation } = await readPlace(fileOf('valley.tif'));
  const { samples } = elevation.patch;
  expect(samples.filter((height) => height < elevation.fit['water.level']).length / samples.length).toBeLessThan(0.04);
  expect(info.assumed.join()).toContain('dry basin');
  const flooded = await readPlace({ ...fileOf('valley.tif'), settings: { 'water.level': 0 } });
  expect([flooded.elevation.fit['water.level'], flooded.info.assumed.join().includes('basin')]).toEqual([0, false]);
});
