import fc from 'fast-check';
import { createElevation, createLand, findView, groundAt, type Raster } from '../../src/generate/index.ts';
import { fillHoles } from '../../src/generate/elevation/repair.ts';
import { windowForJob } from '../../src/generate/elevation/window.ts';
import { buildTile, tileWidth } from '../../src/generate/tiles/tile.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { lopsided, worstDifference } from '../support/elevation-files.ts';

const rasterOf = (size: number, height: (column: number, row: number) => number): Raster => ({
  width: size,
  height: size,
  samples: Float32Array.from({ length: size * size }, (_, at) => height(at % size, Math.floor(at / size))),
});
const line = (from: number, to: number, height: (at: number) => number): number[] =>
  Array.from({ length: to - from }, (_, at) => height(from + at));
const rises = (heights: number[]): number[] => heights.slice(1).map((height, at) => height - heights[at]);

/** 9,000 m by 8,000 m. */
const original = lopsided(301, 201);
const place = createElevation(lopsided(301, 201), 30, 40);
const land = createLand({}, place).bare;

test('the ground passes through every sample, with the first row north', () => {
  const heights = original.samples.map((_, at) =>
    land.heightAt((at % 301) * 30 - 4500, 4000 - Math.floor(at / 301) * 40),
  );
  expect(worstDifference(heights, original.samples)).toBeLessThan(1e-3);
});

test('cells leave no creases, and fine detail lies between the samples', () => {
  const zigzag = createLand(
    {},
    createElevation(
      rasterOf(21, (column) => 100 + 6 * (column % 2)),
      30,
      30,
    ),
  );
  // Straight lines between the samples would bend by 0.4 at each.
  expect(Math.max(...rises(rises(line(-200, 200, (x) => zigzag.heightAt(x, 0)))).map(Math.abs))).toBeLessThan(0.15);
  const level = createLand(
    {},
    createElevation(
      rasterOf(21, () => 100),
      30,
      30,
    ),
  );
  const relief = Math.max(...line(-200, 200, (x) => Math.abs(level.heightAt(x, 7) - 100)));
  expect(relief).toBeGreaterThan(0.03);
  expect(relief).toBeLessThan(0.5);
});

test('8-bit terraces become the slope that they were rounded from', () => {
  const terraces = rasterOf(241, (column) => 4 * Math.round(column / 8));
  const smoothed = createLand({}, createElevation({ ...terraces, samples: terraces.samples.slice() }, 2, 2));
  for (const rise of rises(line(-180, 180, (x) => smoothed.heightAt(x, 0)))) expect(rise).toBeCloseTo(0.25, 1);
  expect(
    worstDifference(
      line(0, 241, (column) => smoothed.heightAt(2 * column - 240, 0)),
      terraces.samples.slice(0, 241),
    ),
  ).toBeLessThanOrEqual(2);
});

test('a wide hole in a slope is filled with nearly that slope, and data is left alone', () => {
  const slope = (column: number): number => 100 + column;
  const raster = rasterOf(120, (column, row) => (Math.hypot(column - 60, row - 55) < 35 ? NaN : slope(column)));
  fillHoles(raster);
  // A level fill would be 35 m out.
  expect(worstDifference(raster.samples, rasterOf(120, slope).samples)).toBeLessThan(5);
  expect([...raster.samples.slice(0, 120)]).toEqual(line(0, 120, slope));
});

test('one sample with data fills a raster of any shape', () => {
  const side = fc.integer({ min: 2, max: 40 });
  const property = fc.property(side, side, fc.nat(), (width, height, at) => {
    const samples = new Float32Array(width * height).fill(NaN).with(at % (width * height), 7);
    fillHoles({ width, height, samples });
    expect(new Set(samples)).toEqual(new Set([7]));
  });
  fc.assert(property, { seed: 1 });
});

test('beyond the edge the ground runs on without a step, and becomes the procedural land', () => {
  const steepest = Math.max(...rises(line(4400, 4700, (x) => land.heightAt(x, 2000))).map(Math.abs));
  expect(steepest).toBeLessThan(0.8);
  const procedural = createLand({ 'land.mountains': land.params['land.mountains'] }).bare;
  expect(land.heightAt(15_000, 300)).toBeCloseTo(procedural.heightAt(15_000, 300) + land.params['water.level'], 6);
});

test('water and bands fit the place, and edits win over them', () => {
  const flooded =
    original.samples.filter((height) => height < land.params['water.level']).length / original.samples.length;
  expect(flooded).toBeGreaterThan(0.005);
  expect(flooded).toBeLessThan(0.05);
  expect(groundAt(land, place.summit.x, place.summit.z).snow).toBeGreaterThan(0.5);
  expect(groundAt(land, -2000, -2000).snow).toBe(0);
  expect(createLand({ 'water.level': 5 }, place).params['water.level']).toBe(5);
});

test('a coast keeps its sea level, and a flat sea gets some depth', () => {
  expect(
    createElevation(
      rasterOf(400, (column) => column - 150.5),
      30,
      30,
    ).fit['water.level'],
  ).toBe(0);
  expect(
    createElevation(
      rasterOf(400, (column) => Math.max(0, column - 100)),
      30,
      30,
    ).fit['water.level'],
  ).toBe(1.5);
});

test.each<[string, boolean, (column: number, row: number) => number]>([
  ['a bay', true, (column, row) => Math.hypot(column - 50, row) * 4 - 120],
  ['a sea in one corner', true, (column, row) => (column + row) * 3 - 120],
  [
    'a sea whose file has no corners',
    true,
    (column, row) => (Math.hypot(column - 50, row - 50) > 50 ? NaN : column * 3 - 90),
  ],
  ['a strait deeper than any dry land', true, (column) => Math.abs(column - 50) * 40 - 600],
  ['a tidal channel', true, (column) => Math.abs(column - 50) / 2 - 4.1],
  ['a bowl', false, (column, row) => Math.hypot(column - 50, row - 50) * 4 - 85],
  ['a trough', false, (column, row) => Math.abs(row - 50) * 6 - 85 + column / 50],
])('%s below sea level is filled to it: %s', (_, isSea, height) => {
  const level = createElevation(rasterOf(101, height), 30, 30).fit['water.level'];
  expect(isSea ? Math.abs(level) <= 1.5 : level < -40).toBe(true);
});

describe('createElevation names what is wrong', () => {
  const good = lopsided(4, 3);
  test.each<[object | undefined, unknown[], string]>([
    [{ ...good, samples: good.samples.slice(2) }, [1, 1], '4 × 3 needs 12 samples, not 10'],
    [{ ...good, height: 2 }, [1, 1], 'needs 8 samples, not 12'],
    [{ ...good, samples: good.samples.with(6, -Infinity) }, [1, 1], 'row 1, column 2 must be a height'],
    [{ ...good, samples: good.samples.with(0, -3.4e38) }, [1, 1], 'NaN for a gap'],
    [{ ...good, samples: [null, ...good.samples.slice(1)] }, [1, 1], 'not "null"'],
    [{ ...good, samples: good.samples.map(() => NaN) }, [1, 1], 'at least one height'],
    [{ ...good, samples: undefined }, [1, 1], 'must be a Float32Array'],
    [{ ...good, width: 1.5, height: 8 }, [1, 1], 'whole numbers'],
    [undefined, [1, 1], 'width and height'],
    [good, [30], 'distances between samples'],
    [good, [0, 1], 'distances between samples'],
    [good, [1, Infinity], 'distances between samples'],
    [good, [1, 1, { 'water.level': NaN }], 'water.level must be'],
  ])('%#', (raster, rest, cause) => {
    expect(() => createElevation(raster as Raster, ...(rest as [number, number]))).toThrow(cause);
  });

  test('and takes whole numbers in any array', () => {
    const { samples } = createElevation({ ...good, samples: Int16Array.from(good.samples) as never }, 1, 1).patch;
    expect(samples).toEqual(good.samples);
  });
});

test('a walk starts on dry ground inside the place, well below its summit and facing it', () => {
  const { x, y, z, yaw } = findView(land, 'start');
  expect(Math.max(Math.abs(x) / 4500, Math.abs(z) / 4000)).toBeLessThan(1);
  expect(land.heightAt(x, z)).toBeGreaterThan(land.params['water.level']);
  expect(place.summit.y - y).toBeGreaterThan(800);
  expect(Math.tan((yaw * Math.PI) / 180)).toBeCloseTo((place.summit.x - x) / (place.summit.z - z), 3);
});

describe("a job's window of a place without plans", () => {
  test.each([
    [0, 3, 5],
    [2, -9, 7],
    [3, 4, -2],
    [1, 60, 60],
  ])('builds the tile %i: %i, %i exactly as the whole place does', (level, column, row) => {
    const input = { address: { level, column, row }, detail: QUALITIES.medium };
    const window = windowForJob(place, input)!;
    expect(window.patch.samples.length).toBeLessThan((tileWidth(level) / 30 + 8) ** 2);
    const [ours, whole] = [window, place]
      .map((part) => createLand({ version: 1 }, part))
      .map((source) => buildTile(source, input.address, input.detail));
    expect(worstDifference(ours.survey.heights, whole.survey.heights)).toBe(0);
    expect(worstDifference(ours.impostors, whole.impostors)).toBe(0);
  });

  test('is thinned for a coarse grid, and still gives the samples that it keeps', () => {
    const fine = createElevation(lopsided(1025, 1025), 2, 2);
    const grid = { x: -1024, z: -1024, spacing: 16, size: 129 };
    const window = windowForJob(fine, grid)!;
    expect(window.patch.samples.length).toBe(129 * 129);
    expect(
      worstDifference(createLand({}, window).bare.heights.fill(grid), createLand({}, fine).bare.heights.fill(grid)),
    ).toBe(0);
  });
});
