import fc from 'fast-check';
import { groundAt, type Land } from '../../src/generate/land/land.ts';
import { stackCairn, surveyLandmarks } from '../../src/generate/viewpoints/landmark-survey.ts';
import { findLandmarks, landmarkGrid } from '../../src/generate/viewpoints/landmarks.ts';
import { landingAt, landmarksAt } from '../../src/generate/viewpoints/reaching.ts';
import { paintMap } from '../../src/generate/map.ts';
import { FIELDS, type Edits } from '../../src/params/schema.ts';
import { anyValuesOf } from '../support/fields.ts';
import { check, landOf, PRESETS, range, slopeAt, slopeOf } from '../support/lands.ts';

const landmarksOf = (land: Land) => findLandmarks(land, landmarkGrid(-8192, -8192, 16384));
const ring = (x: number, z: number, radius: number): [number, number][] =>
  Array.from({ length: 16 }, (_, at) => [x + radius * Math.cos(at / 2.5), z + radius * Math.sin(at / 2.5)]);

test.each(PRESETS)('in %s, summits are tops and lakes are open water', (preset) => {
  const land = landOf({ preset }).bare;
  const water = land.params['water.level'];
  const found = landmarksOf(land);
  expect(found.filter(({ kind }) => kind === 'summit').length).toBeGreaterThan(3);
  for (const { kind, name, x, z, size } of found) {
    expect(name).toMatch(/^[A-Z][A-Za-z ]+$/);
    const height = land.heightAt(x, z);
    if (kind === 'lake') expect(height).toBeLessThan(water);
    else {
      expect(size).toBe(Math.round(height - water));
      const higher = ring(x, z, 256).filter(([east, north]) => land.heightAt(east, north) > height);
      // The search reads every 64 m, so a needle between its samples may stand higher.
      expect(higher.length).toBeLessThan(3);
    }
  }
});

test('the same landmarks are found however the land is divided', () => {
  const land = landOf({ seed: 'divided' });
  const quarters = [-8192, 0].flatMap((x) => [-8192, 0].flatMap((z) => findLandmarks(land, landmarkGrid(x, z, 8192))));
  const whole = landmarksOf(land);
  expect(new Set(whole.map(({ kind }) => kind))).toEqual(new Set(['summit', 'lake']));
  expect(new Set(quarters)).toEqual(new Set(whole));
  expect(new Set(whole.map(({ name }) => name)).size).toBeGreaterThan(0.8 * whole.length);
});

test('a cairn stands on the ground beside its summit, about as tall as the player', () => {
  const land = landOf({});
  for (const summit of landmarksOf(land).filter(({ kind }) => kind === 'summit')) {
    const stones = stackCairn(land, summit);
    const lifts = stones.map(({ x, y, z }) => y - land.heightAt(x, z));
    expect(Math.min(...lifts)).toBeLessThan(0.1);
    expect(Math.max(...lifts)).toBeCloseTo(1.7, 0);
    for (const { x, z } of stones) expect(Math.abs(Math.hypot(x - summit.x, z - summit.z) - 3)).toBeLessThan(1);
  }
});

test('the map is blue on water, and darker in forest than on meadow', () => {
  const land = landOf({}).bare;
  const grid = { x: -4096, z: -4096, spacing: 64, size: 128 };
  const { data } = paintMap(land, grid);
  const greens = { forest: [] as number[], meadow: [] as number[], water: [] as number[] };
  for (let at = 0; at < grid.size ** 2; at++) {
    const [red, green, blue] = data.subarray(4 * at);
    const ground = groundAt(land, grid.x + 64 * (at % 128), grid.z + 64 * Math.floor(at / 128));
    if (ground.height < -8 && ground.slope < 0.05) greens.water.push(blue - red);
    else if (ground.height > 10 && Math.max(ground.rock, ground.snow) < 0.2 && ground.slope < 0.2)
      greens[ground.forest > 0.5 ? 'forest' : 'meadow'].push(green);
  }
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(greens.water)).toBeGreaterThan(40);
  expect(mean(greens.forest)).toBeLessThan(mean(greens.meadow) - 15);
});

test('any accepted land has a bounded number of landmarks, all in real places', () => {
  const fields = [...FIELDS].filter(
    ([name, { invalidates }]) => invalidates === 'ground' && !name.startsWith('species'),
  );
  check(
    15,
    fc.property(anyValuesOf(fields), (edits) => {
      const found = findLandmarks(landOf(edits as Edits), landmarkGrid(0, 0, 4096));
      expect(found.length).toBeLessThan(70);
      expect(found.flatMap(({ x, z, size }) => [x, z, size]).every(Number.isFinite)).toBe(true);
    }),
  );
});

describe('reaching a landmark', () => {
  /** A lake of radius 300 m with a hooked bay in the north, a river that leaves southward, a pond, and a hill. */
  function at(x: number, z: number): number {
    const away = Math.hypot(x, z);
    const isBay = (Math.abs(x) < 90 && z > 0 && z < 800) || (Math.abs(z - 710) < 90 && x > 0 && x < 700);
    if (away < 300) return away / 100 - 5;
    if (isBay || (Math.abs(x) < 20 && z < 0) || Math.hypot(x - 480, z) < 50) return -2;
    return Math.max(1, 500 - Math.hypot(x + 1024, z));
  }
  const fill = ({ x, z, spacing, size }: { x: number; z: number; spacing: number; size: number }) =>
    Float32Array.from(range(size * size), (index) =>
      at(x + spacing * (index % size), z + spacing * Math.floor(index / size)),
    );
  const land: Land = { ...landOf().bare, heights: { at, fill } };
  land.bare = land;
  const survey = surveyLandmarks(land, landmarkGrid(-2048, -2048, 4096));

  test.each([
    ['its shore', { x: -216, y: 2.7, z: -216 }, ['lake']],
    ['its water', { x: 100, y: 0.3, z: 0 }, ['lake']],
    ['the end of a bay, out of sight of its middle', { x: 705, y: 2.7, z: 710 }, ['lake']],
    ['the meadow behind its shore', { x: -255, y: 2.7, z: -255 }, []],
    ['a pond nearby', { x: 480, y: 0.3, z: 0 }, []],
    ['far down its river', { x: 0, y: 0.3, z: -1200 }, []],
    ['the air above it', { x: 0, y: 200, z: 0 }, []],
    ['a top', { x: -1020, y: 501, z: 0 }, ['summit']],
    ['its slope', { x: -964, y: 495, z: 0 }, []],
    ['the air above a top', { x: -1024, y: 600, z: 0 }, []],
  ])('from %s', (_, eye, kinds) => {
    expect(landmarksAt(land, survey, eye).map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe.each(['7', '23', 'fjäll'])('the lakes of seed %s', (seed) => {
  const land = landOf({ version: 1, seed });
  const survey = surveyLandmarks(land, landmarkGrid(-4096, -4096, 8192));
  const lakes = survey.all.filter(({ kind }) => kind === 'lake');

  test('are announced all along their shores', () => {
    // A fine flood from each middle, through water that has 80 m of room, and from there to the nearest land.
    const STEP = 24;
    const isWet = (x: number, z: number): boolean => land.heights.at(x, z) < 0;
    const shores: { x: number; y: number; z: number }[] = [];
    for (const lake of lakes) {
      const seen = new Set<string>();
      const queue = [[lake.x, lake.z]];
      for (const [x, z] of queue) {
        if (seen.has(`${x} ${z}`) || Math.hypot(x - lake.x, z - lake.z) > 1500) continue;
        seen.add(`${x} ${z}`);
        const dry = ring(x, z, 80).find(([east, north]) => !isWet(east, north));
        if (!dry) queue.push([x + STEP, z], [x - STEP, z], [x, z + STEP], [x, z - STEP]);
        const line = dry && range(41).map((step) => [x + ((dry[0] - x) * step) / 40, z + ((dry[1] - z) * step) / 40]);
        const bank = line?.find(([east, north]) => !isWet(east, north));
        if (bank) shores.push({ x: bank[0], y: 2, z: bank[1] });
      }
    }
    const silent = shores.filter((eye) => landmarksAt(land, survey, eye).length === 0);
    expect(shores.length).toBeGreaterThan(200);
    expect(silent.length / shores.length).toBeLessThan(0.01);
  });

  test('are visited on a bank that can be stood on, facing the water', () => {
    for (const lake of lakes) {
      const { x, z, yaw } = landingAt(land, lake);
      const ahead = [Math.sin, Math.cos].map((axis) => 30 * axis((yaw! * Math.PI) / 180));
      expect(land.heightAt(x, z)).toBeGreaterThan(-0.05);
      expect(slopeAt(land, x, z)).toBeLessThan(slopeOf(30));
      expect(land.heightAt(x + ahead[0], z + ahead[1])).toBeLessThan(0);
      expect(landmarksAt(land, survey, { x, y: land.heightAt(x, z) + 1.7, z })).toHaveLength(1);
    }
  });
});
