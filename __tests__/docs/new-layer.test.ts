import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { LAYERS } from '../../src/generate/land/layers.ts';
import { NoiseLayer } from '../../src/generate/land/noise.ts';
import { buildTile } from '../../src/generate/tiles/tile.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { landOf, largestGap, range } from '../support/lands.ts';
import { dunes } from './examples/dunes.ts';

const before = landOf().bare;
// The one line of the list.
(LAYERS as unknown[]).push(dunes);
const whole = landOf({ 'cover.sand': 1 });
const land = whole.bare;

function expectedAt({ x, z }: { x: number; z: number }): number {
  const noise = new NoiseLayer(before.lattice, 90, 17);
  noise.sample(x, z);
  return before.heightAt(x, z) + 10 * Math.abs(noise.value);
}

test('a new layer shapes the ground that is walked, drawn and planted', () => {
  const points = range(129).map((step) => ({ x: 128 + step, z: 256 + step }));
  const expected = points.map(expectedAt);
  const { heights } = buildTile(land, { level: 0, column: 1, row: 2 }, QUALITIES.low).survey;
  const drawn = range(129).map((step) => heights[130 * step]);
  const [walked, unshaped] = [land, before].map(({ heightAt }) => points.map(({ x, z }) => heightAt(x, z)));
  expect(walked).toEqual(expected);
  expect(largestGap(drawn, expected)).toBeLessThan(1e-4);
  expect(largestGap(unshaped, expected)).toBeGreaterThan(1);

  const trees = new Scatter(land).trees({ x: 0, z: 0, width: 600 });
  expect(trees.length).toBeGreaterThan(10);
  expect(trees.map(({ y }) => y)).toEqual(trees.map(expectedAt));
});

test('trails are laid over the new ground', () => {
  const points = whole.trails({ x: 0, z: 0, width: 768 }).flatMap((trail) => trail.points);
  const gaps = points.map((point) => Math.abs(point.y - expectedAt(point))).sort((a, b) => a - b);
  expect(gaps[gaps.length >> 1]).toBeLessThan(0.5);
});

test('at strength zero it changes nothing', () => {
  const grid = { x: -500, z: -500, spacing: 50, size: 20 };
  expect(landOf({ 'cover.sand': 0 }).heights.fill(grid)).toEqual(before.heights.fill(grid));
});
