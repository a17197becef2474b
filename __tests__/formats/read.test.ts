import { encode } from 'fast-png';
import { readHeightmap } from '../../src/formats/heightmap.ts';
import {
  esriOf,
  lopsided,
  pngOf,
  sourceOf,
  terrainRgb,
  terrarium,
  tiffOf,
  wordsOf,
  worstDifference,
} from '../support/elevation-files.ts';

const wide = lopsided(41, 29);
const square = lopsided(33, 33);
const small = lopsided(41, 29, 130);
const UTM = {
  ProjectedCSTypeGeoKey: 32632,
  GTModelTypeGeoKey: 1,
  ModelPixelScale: [20, 30, 0],
  ModelTiepoint: [0, 0, 0, 4e5, 5e6, 0],
};
const cornersOf = ({ width, samples }: typeof wide) => [
  samples[0],
  samples[width - 1],
  samples.at(-width),
  samples.at(-1),
];
const read = (name: string, bytes: Uint8Array | string, settings = {}) =>
  readHeightmap({ ...sourceOf(name, bytes), settings });
const withHole = (value: number) => ({ ...wide, samples: wide.samples.with(0, value) });

describe('files in metres give every sample', () => {
  test.each([
    ['Terrain-RGB PNG', 'a.png', pngOf(wide, terrainRgb), wide],
    ['Terrarium PNG', 'a.png', pngOf(wide, (metres) => [...terrarium(metres), 255]), wide],
    ['SRTM HGT', 'N46E007.hgt', wordsOf(square, true), square],
    ['GeoTIFF', 'misnamed.png', tiffOf(wide, UTM), wide],
    ['ESRI ASCII', 'a.txt', esriOf(wide), wide],
  ])('%s', async (format, name, bytes, expected) => {
    const { info, raster } = await read(name, bytes);
    expect(info).toMatchObject({ format, units: 'metres', width: expected.width, corners: cornersOf(expected) });
    expect(worstDifference(raster.samples, expected.samples)).toBe(0);
  });
});

describe('files of levels report them raw, and take the range that they are given', () => {
  const palette = Array.from({ length: 256 }, (_, index) => [255 - index, 255 - index, 255 - index]);
  test.each([
    ['16-bit grey', 'a.png', pngOf(wide, (level) => [level], 16), wide],
    ['16-bit grey saved as RGB', 'a.png', pngOf(wide, (level) => [level, level, level], 16), wide],
    ['8-bit grey', 'a.png', pngOf(small, (level) => [level]), small],
    ['8-bit grey saved as RGBA', 'a.png', pngOf(small, (level) => [level, level, level, 255]), small],
    [
      'a palette',
      'a.png',
      encode({ ...small, data: Uint8Array.from(small.samples, (level) => 255 - level), channels: 1, palette }),
      small,
    ],
    ['little-endian R16', 'a.r16', wordsOf(square, false), square],
    ['big-endian RAW', 'a.RAW', wordsOf(square, true), square],
    ['8-bit RAW', 'a.raw', Uint8Array.from(lopsided(33, 33, 130).samples), lopsided(33, 33, 130)],
  ])('%s', async (_, name, bytes, expected) => {
    const [min, max] = [Math.min(...expected.samples), Math.max(...expected.samples)];
    const { info } = await read(name, bytes);
    expect(info).toMatchObject({ units: 'raw', min, max, corners: cornersOf(expected) });
    expect(info.assumed.join()).toContain(`${info.cellX} m apart`);
    expect(info.assumed.join()).toContain(`${info.low} to ${info.high} m`);

    const scaled = await read(name, bytes, { low: 2 * min, high: 2 * max, cellSize: 7 });
    expect(
      worstDifference(
        scaled.raster.samples,
        expected.samples.map((level) => 2 * level),
      ),
    ).toBe(0);
    expect(scaled.info).toMatchObject({ units: 'metres', cellX: 7, cellZ: 7 });
    expect(scaled.info.assumed.join()).not.toContain('does not say');
  });
});

test('a RAW file that is not square is read once its columns are given', async () => {
  await expect(read('a.r16', wordsOf(wide, false))).rejects.toThrow('columns must be given');
  expect((await read('a.r16', wordsOf(wide, false), { columns: 41 })).info.corners).toEqual(cornersOf(wide));
});

test("a RAW file's first row is north, which is listed as assumed, unless the user says south", async () => {
  const [nw, ne, sw, se] = cornersOf(square);
  expect((await read('a.raw', wordsOf(square, false))).info.assumed.join()).toMatch(/first row is north.*Unity/);
  const { info } = await read('a.raw', wordsOf(square, false), { southFirst: true });
  expect([info.corners, info.assumed.join().includes('first row')]).toEqual([[sw, se, nw, ne], false]);
});

describe('floats and levels of the same length are told apart', () => {
  const even = lopsided(40, 40);
  const floats = (raster: typeof wide, factor = 1) =>
    Buffer.from(raster.samples.map((metres) => metres * factor).buffer);
  const levels = (low: number, factor: number) => even.samples.map((metres) => low + metres * factor);
  test.each([
    ['fractions', floats(even, 1 / 1777), {}, 32, 40],
    ['whole metres', floats(even), {}, 32, 40],
    ['big-endian metres', floats(even).swap32(), {}, 32, 40],
    ['floats that are not square', floats(wide, 0.37), { columns: 41 }, 32, 29],
    // As floats, these would all be likely heights.
    ['dull 8-bit levels', Uint8Array.from(levels(58, 0.006)), {}, 8, 40],
    ['dull 16-bit levels', wordsOf({ ...even, samples: levels(15_000, 1.3) }, false), { columns: 40 }, 16, 40],
  ])('%s', async (_, bytes, settings, bits, height) => {
    expect((await read('a.raw', bytes, settings)).info).toMatchObject({ height, choices: { bits } });
  });

  test.each([false, true])('floats over 1 are metres (big-endian: %s)', async (isBig) => {
    const { raster } = await read('a.r32', isBig ? floats(even).swap32() : floats(even));
    expect(worstDifference(raster.samples, even.samples)).toBe(0);
  });
});

test('an SRTM tile with half as many columns covers its whole degree', async () => {
  const narrow = lopsided(1801, 3601);
  const { info } = await read('N60E010.hgt', wordsOf(narrow, true));
  // At 60.5°, a degree is 54.95 km of longitude and 111.42 km of latitude.
  expect(info).toMatchObject({ width: 1801, height: 3601, corners: cornersOf(narrow) });
  expect([info.cellX, info.cellZ]).toEqual([expect.closeTo(54_950 / 1800, 1), expect.closeTo(111_420 / 3600, 1)]);
});

test('the encoding that the user names wins over the guess', async () => {
  const { info } = await read('a.png', pngOf(wide, terrarium), { encoding: 'grey' });
  expect(info.corners[0]).toBeCloseTo(terrarium(wide.samples[0]).reduce((sum, part) => sum + part) / 3, 3);
});

describe('cells come out in metres on the ground', () => {
  // At 60° a degree is 55.80 km of longitude and 111.41 km of latitude.
  const degrees = {
    ModelPixelScale: [0.001, 0.001, 0],
    ModelTiepoint: [0, 0, 0, 10, 60.0145, 0],
    GeographicTypeGeoKey: 4326,
    GTModelTypeGeoKey: 2,
  };
  test.each([
    ['a projected GeoTIFF', 'a.tif', tiffOf(wide, UTM), 20, 30],
    ['one in degrees', 'a.tif', tiffOf(wide, degrees), 55.8, 111.41],
    [
      'one in feet',
      'a.tif',
      tiffOf(wide, { ...UTM, GeoKeyDirectory: [1, 1, 0, 2, 1024, 0, 1, 1, 3076, 0, 1, 9002] }),
      6.096,
      9.144,
    ],
    [
      'one in Web Mercator at 60°',
      'a.tif',
      tiffOf(wide, { ...UTM, ProjectedCSTypeGeoKey: 3857, ModelTiepoint: [0, 0, 0, 0, 8_400_173, 0] }),
      10,
      15,
    ],
    ['a grid in degrees', 'a.asc', esriOf(wide, 'xllcenter 10\nyllcenter 59.9855\ncellsize 0.001'), 55.8, 111.41],
    ['a grid with oblong cells', 'a.asc', esriOf(wide, 'xllcorner 0\nyllcorner 0\ndx 2\ndy 3'), 2, 3],
    ['an SRTM tile, at 60.5° south', 's61w070.hgt', wordsOf(square, true), 1717.3, 3481.9],
  ])('%s', async (_, name, bytes, x, z) => {
    const { cellX, cellZ } = (await read(name, bytes)).info;
    expect(cellX / x).toBeCloseTo(1, 3);
    expect(cellZ / z).toBeCloseTo(1, 3);
  });
});

test('a GeoTIFF whose rows run northward is turned the right way up', async () => {
  const [nw, ne, sw, se] = cornersOf(wide);
  expect((await read('a.tif', tiffOf(wide, { ...UTM, ModelPixelScale: [20, -30, 0] }))).info.corners).toEqual([
    sw,
    se,
    nw,
    ne,
  ]);
});

test.each([
  ['a.asc', esriOf(withHole(-1))],
  ['a.asc', esriOf(withHole(NaN))],
  ['a.tif', tiffOf(withHole(-5), { ...UTM, GDAL_NODATA: '-5' })],
  ['a.tif', tiffOf(withHole(-3.4e38), UTM)],
  ['a.png', pngOf(withHole(7), (metres) => [...terrainRgb(metres), metres === 7 ? 0 : 255])],
  ['a.hgt', wordsOf({ ...square, samples: square.samples.with(0, -32768) }, true)],
])('a void in %s is no height (%#)', async (name, bytes) => {
  const { info } = await read(name, bytes);
  expect([info.missing, info.corners[0]]).toEqual([1, null]);
  expect(info.min).toBeGreaterThan(80);
});

test.each<[string, (text: string) => string]>([
  ['a byte-order mark and Windows line ends', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['capitals and tabs', (text) => text.toUpperCase().replaceAll(' ', '\t')],
  ['decimal commas', (text) => text.replaceAll('.', ',')],
  ['one value a line, and no last line end', (text) => text.replace(/(\d) /g, '$1\n').trim()],
])('an ESRI grid with %s reads the same', async (_, retype) => {
  const halves = { ...wide, samples: wide.samples.map((metres) => metres + 0.5) };
  expect(worstDifference((await read('a.asc', retype(esriOf(halves)))).raster.samples, halves.samples)).toBe(0);
});

test('an ESRI grid longer than one chunk keeps the numbers that straddle chunks', async () => {
  const large = lopsided(900, 700);
  expect(worstDifference((await read('a.asc', esriOf(large))).raster.samples, large.samples)).toBe(0);
});

describe('a bad file is refused with its name and its cause', () => {
  const png = pngOf(wide, terrainRgb);
  test.each([
    ['a.png', png.subarray(0, 900), 'cut off'],
    ['a.png', png.subarray(0, 20), 'cut off'],
    ['a.png', png.with(500, png[500] ^ 1), 'damaged'],
    ['a.png', pngOf(wide, (metres) => [metres & 255, 200, 30]), 'colour picture'],
    ['a.tif', tiffOf(wide, UTM).subarray(0, 3000), 'cut off'],
    ['a.tif', tiffOf(wide, UTM).subarray(0, 30), 'cut off'],
    ['a.hgt', wordsOf(square, true).subarray(0, 2000), 'cut off'],
    ['a.asc', esriOf(wide).slice(0, 4000), 'cut off'],
    ['a.asc', `${esriOf(wide)} 12`, 'goes on'],
    ['a.asc', 'ncols 2\nnrows 2\ncellsize 1\n1 2\n3 four', 'row 2, column 2 is "four"'],
    ['a.asc', 'ncols 2\nnrows 2\ncellsize 1\n-9999 -9999 -9999 -9999', 'none of its samples'],
    ['a.zip', 'PK\x03\x04', 'Unpack'],
    ['a.doc', 'A letter', 'not a PNG'],
    ['a.png', '', 'empty'],
  ])('%s (%#)', async (name, bytes, cause) => {
    await expect(read(name, bytes)).rejects.toThrow(new RegExp(`^Cannot read ${name}: .*${cause}.*\\.$`));
  });
});

test('a file over the limit is refused from its header alone', async () => {
  const png = Buffer.from(pngOf(wide, terrainRgb));
  png.writeUInt32BE(9000, 16);
  png.writeUInt32BE(9000, 20);
  const tiff = tiffOf(wide, {
    width: 40_000,
    height: 40_000,
    BitsPerSample: [32],
    SamplesPerPixel: [1],
    SampleFormat: [3],
  });
  for (const [name, head] of Object.entries({
    'a.png': png,
    'a.tif': tiff,
    'a.asc': 'ncols 9000\nnrows 9000\n',
    'a.r16': '',
    'a.hgt': '',
  })) {
    const start = sourceOf(name, head, ' '.repeat(100_000)).bytes;
    let furthest = 0;
    const slice = (from: number, to: number) => ((furthest = Math.max(furthest, to)), start.slice(from, to));
    const bytes = { size: 2 * 9000 ** 2, slice } as Blob;
    const limit =
      name === 'a.tif'
        ? '40000 × 40000 samples, and the limit is 32772²'
        : '9000 × 9000 samples, and the limit is 8193²';
    await expect(readHeightmap({ name, bytes })).rejects.toThrow(limit);
    expect(furthest).toBeLessThan(100_000);
  }
});
