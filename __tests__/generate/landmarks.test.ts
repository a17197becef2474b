import fc from 'fast-check';
import { groundAt, type Land } from '../../src/generate/land/land.ts';
import { findLandmarks, landmarkGrid, stackCairn } from '../../src/generate/viewpoints/landmarks.ts';
import { paintMap } from '../../src/generate/map.ts';
import { FIELDS, type Edits } from '../../src/params/schema.ts';
import { anyValuesOf } from '../support/fields.ts';
import { check, landOf, PRESETS } from '../support/lands.ts';

const landmarksOf = (land: Land) => findLandmarks(land, landmarkGrid(-8192, -8192, 16384));
const ring = (x: number, z: number, radius: number): [number, number][] =>
  Array.from({ length: 16 }, (_, at) => [x + radius * Math.cos(at / 2.5), z + radius * Math.sin(at / 2.5)]);

test.each(PRESETS)('in %s, summits are tops and lakes are open water', (preset) => {
  const land = landOf({ preset });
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
  const land = landOf({});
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
