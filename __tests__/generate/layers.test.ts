import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { createElevation } from '../../src/generate/elevation/fit.ts';
import type { Area } from '../../src/generate/grid.ts';
import { landDifference } from '../../src/generate/land/difference.ts';
import { createLand, groundAt } from '../../src/generate/land/land.ts';
import { LAYERS } from '../../src/generate/land/layers.ts';
import { NoiseLayer } from '../../src/generate/land/noise.ts';
import { paintMap } from '../../src/generate/map.ts';
import type { Tarn } from '../../src/generate/regions/plan.ts';
import { buildTile } from '../../src/generate/tiles/tile.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { resolveParams } from '../../src/params/schema.ts';
import { findPlace, landOf, range } from '../support/lands.ts';

/** A ramp up to `top` metres, 1,000 m from west to east and 500 m from south to north. */
function placeOf(top: number, water = 0) {
  const samples = Float32Array.from({ length: 66 }, (_, at) => (top * (at % 11)) / 10);
  return createElevation({ width: 11, height: 6, samples }, 100, 100, { 'water.level': water });
}

afterEach(() => jest.restoreAllMocks());

describe('layers', () => {
  test('at strength zero there is none, and the land is level', () => {
    const land = landOf({ preset: 'classic', 'terrain.amplitude': 0, 'terrain.damping': 0 });
    expect(LAYERS.filter((create) => create({ ...land, beneath: land.heights }))).toEqual([]);
    expect([land.heightAt(3.3, 7), ...land.heights.fill({ x: 9, z: 9, spacing: 9, size: 2 })]).toEqual([0, 0, 0, 0, 0]);
  });

  test('inside an imported place, the land beneath it is not worked out', () => {
    const sample = jest.spyOn(NoiseLayer.prototype as unknown as { evaluate(): void }, 'evaluate');
    const counts = [{}, { preset: 'classic' }].map((edits) => {
      sample.mockClear();
      createLand(resolveParams(edits), placeOf(300)).bare.heights.at(10, 10);
      return sample.mock.calls.length;
    });
    // The place's own six octaves of detail.
    expect(counts).toEqual([6, 6]);
  });
});

describe('water', () => {
  test('on the bare land, is there wherever the ground is below it, and nowhere else', () => {
    const land = landOf({ 'water.level': 12.5 }).bare;
    const points = range(400).map((at) => [311.3 * (at % 20), 293.7 * Math.floor(at / 20)]);
    const expected = points.map(([x, z]) =>
      land.heightAt(x, z) < 12.5 ? { level: 12.5, flowX: 0, flowZ: 0 } : undefined,
    );
    expect(points.map(([x, z]) => land.waterAt(x, z))).toEqual(expected);
    expect([land.seaLevel, expected.includes(undefined), expected.some(Boolean)]).toEqual([12.5, true, true]);
  });

  test('above the sea, it still has a bed of sand, no trees, a surface in its tile and a colour on the map', () => {
    const wet = landOf();
    const dry = wet.bare;
    const isWooded = ({ x, z }: Tarn): boolean => groundAt(dry, x, z).forest > 0.6 && dry.heightAt(x, z) > 40;
    const tarnBy = (x: number, z: number) => wet.forSpacing(16).regions!.at(x, z).plan.tarns.find(isWooded);
    const near = findPlace((x, z) => tarnBy(x, z) !== undefined);
    const { level, ...spot } = tarnBy(near.x, near.z)!;
    const address = { level: 0, column: Math.floor(spot.x / 128), row: Math.floor(spot.z / 128) };
    const facts = [dry, wet].map((land) => {
      const { waters } = buildTile(land, address, QUALITIES.low);
      const [, green, blue] = paintMap(land, { ...spot, spacing: 1, size: 1 }).data;
      return [
        groundAt(land, spot.x, spot.z).sand > 0.5,
        new Scatter(land).trees({ x: spot.x - 30, z: spot.z - 30, width: 60 }).every(({ y }) => y > level),
        waters.tarns !== undefined,
        blue > 0.9 * green,
      ];
    });
    expect(facts).toEqual([Array(4).fill(false), Array(4).fill(true)]);
    expect(groundAt(wet, spot.x, spot.z).altitude).toBe(dry.heightAt(spot.x, spot.z));
  });
});

describe('two lands differ', () => {
  // Without plans, a place changes only the land round it.
  const params = resolveParams({ version: 1 });
  const plain = createLand(params);

  test('nowhere, if only light or the shapes of trees do', () => {
    expect(landDifference(plain, landOf({ version: 1, hour: 3, 'species.oak.height': 3 }))).toEqual([]);
    const place = placeOf(300);
    expect(landDifference(createLand(params, place), createLand(params, place))).toEqual([]);
  });

  test('everywhere, with other ground parameters or a place that lifts the land round it', () => {
    for (const other of [
      landOf({ version: 1, seed: '8' }),
      landOf({ version: 1, 'forest.cover': 0.1 }),
      createLand(params, placeOf(300, 20)),
    ])
      expect(landDifference(plain, other)).toBe('everywhere');
  });

  test('everywhere, when a place is opened among streams and trails', () => {
    expect(landDifference(landOf(), createLand(resolveParams(), placeOf(300)))).toBe('everywhere');
  });

  test.each([
    ['a place is opened', undefined, placeOf(300)],
    ['a place is changed for a lower one', placeOf(600), placeOf(100)],
  ])('only within the areas given, when %s', (_, ...places) => {
    const [a, b] = places.map((place) => createLand(params, place));
    const areas = landDifference(a, b) as Area[];
    const differing = range(3600)
      .map((at) => ({ x: 101 * (at % 60) - 3000, z: 101 * Math.floor(at / 60) - 3000 }))
      .filter(({ x, z }) => JSON.stringify(groundAt(a, x, z)) !== JSON.stringify(groundAt(b, x, z)));
    const furthest = Math.max(...differing.flatMap(({ x, z }) => [Math.abs(x), Math.abs(z)]));
    const widest = areas.reduce((best, area) => (area.width > best.width ? area : best));
    expect([widest.x, widest.z]).toEqual([-widest.width / 2, -widest.width / 2]);
    expect(widest.width / 2 - furthest).toBeGreaterThan(0);
    expect(widest.width / 2 - furthest).toBeLessThan(110);
  });
});
