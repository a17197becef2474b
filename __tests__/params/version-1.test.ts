// What people saved with format version 1 must open as the same place for ever. Never regenerate these fixtures:
// docs/architecture.md says how a release changes a default instead.
import { readFileSync } from 'node:fs';
import {
  createElevation,
  createLand,
  kindName,
  parseLink,
  parseWorldFile,
  Scatter,
  type Area,
  type Edits,
  type Land,
} from '../../src/generate/index.ts';
import { findLandmarks, landmarkGrid } from '../../src/generate/viewpoints/landmarks.ts';

interface Expected {
  link: string;
  /** x, z and height. */
  heights: number[][];
  /** Each plant is its kind, x, z and scale. */
  plots: { area: Area; plants: string[] }[];
}

const read = (name: string): string => readFileSync(`__tests__/params/version-1/${name}`, 'utf8');

function expectSamePlants(land: Land, plots: Expected['plots']): void {
  const scatter = new Scatter(land);
  for (const { area, plants } of plots) {
    const standing = [...scatter.trees(area), ...scatter.undergrowth(area)];
    expect(standing.map(({ kind, x, z, scale }) => `${kindName(kind)} ${x} ${z} ${scale.toFixed(2)}`)).toEqual(plants);
  }
}

function expectSameHeights(land: Land, heights: number[][]): void {
  expect(heights.length).toBeGreaterThan(50);
  expect(heights.filter(([x, z, height]) => !(Math.abs(land.heightAt(x, z) - height) < 0.01))).toEqual([]);
}

describe.each(['default', 'alpine', 'archipelago', 'highlands', 'canyon', 'classic'])('version 1 of %s', (preset) => {
  const { link, heights, plots }: Expected = JSON.parse(read(`${preset}.expected.json`));

  function expectSamePlace(edits: Edits): void {
    const land = createLand(edits);
    expectSameHeights(land, heights);
    expectSamePlants(land, plots);
  }

  test('its link gives the same ground and trees', () => {
    const { edits, pose, problems } = parseLink(link);
    expect(problems).toEqual([]);
    expect(pose).toEqual(JSON.parse(read(`${preset}.world.json`)).pose);
    expectSamePlace(edits);
  });

  test('its world file gives the same ground and trees', () => {
    const { edits, pose } = parseWorldFile(read(`${preset}.world.json`));
    expect(pose).toEqual(parseLink(link).pose);
    expectSamePlace(edits);
  });
});

// The coast has a sea, a hole and oblong cells. The terraces lie high, and their heights are rounded to 4 m.
test.each(['coast', 'terraces'])('version 1 of an imported place, %s, has the same fit, ground and trees', (name) => {
  const { link, cellX, cellZ, rows, fit, heights, plots } = JSON.parse(read(`${name}.place.json`));
  const numbersIn = (line: string): number[] => line.split(' ').map(Number);
  const samples = Float32Array.from(rows.flatMap(numbersIn));
  const raster = { width: samples.length / rows.length, height: rows.length, samples };
  const land = createLand(parseLink(link).edits, createElevation(raster, cellX, cellZ));
  expect(land.params).toMatchObject(fit);
  expectSameHeights(land, [...heights.inside, ...heights.rim, ...heights.outside].map(numbersIn));
  expectSamePlants(land, plots);
});

test.each<{ link: string; area: Area; landmarks: string[] }>(JSON.parse(read('landmarks.expected.json')))(
  'the summits and lakes of $link have the same names and places',
  ({ link, area, landmarks }) => {
    const found = findLandmarks(createLand(parseLink(link).edits), landmarkGrid(area.x, area.z, area.width));
    expect(found.map(({ kind, name, x, z }) => `${kind} ${name} ${x} ${z}`)).toEqual(landmarks);
  },
);
