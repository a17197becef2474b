// What people saved with format version 1 must open as the same place for ever. Never regenerate these fixtures:
// docs/architecture.md says how a release changes a default instead.
import { readFileSync } from 'node:fs';
import {
  createLand,
  kindName,
  parseLink,
  parseWorldFile,
  Scatter,
  type Area,
  type Edits,
} from '../../src/generate/index.ts';

interface Expected {
  link: string;
  /** x, z and height. */
  heights: number[][];
  /** Each plant is its kind, x, z and scale. */
  plots: { area: Area; plants: string[] }[];
}

const read = (name: string): string => readFileSync(`__tests__/params/version-1/${name}`, 'utf8');

describe.each(['default', 'alpine', 'archipelago', 'highlands', 'canyon', 'classic'])('version 1 of %s', (preset) => {
  const { link, heights, plots }: Expected = JSON.parse(read(`${preset}.expected.json`));

  function expectSamePlace(edits: Edits): void {
    const land = createLand(edits);
    expect(heights.length).toBeGreaterThan(50);
    expect(heights.filter(([x, z, height]) => !(Math.abs(land.heightAt(x, z) - height) < 0.01))).toEqual([]);
    const scatter = new Scatter(land);
    for (const { area, plants } of plots) {
      const standing = [...scatter.trees(area), ...scatter.undergrowth(area)];
      expect(standing.map(({ kind, x, z, scale }) => `${kindName(kind)} ${x} ${z} ${scale.toFixed(2)}`)).toEqual(
        plants,
      );
    }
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
