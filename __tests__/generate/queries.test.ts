import { createLand, type Course } from '../../src/generate/index.ts';

const AREA = { x: -100, z: 200, width: 900 };
const land = createLand({ seed: '7' });

test('what a caller does to an answer changes neither the next answer nor the ground', () => {
  const ask = () => [land.streams(AREA), land.trails(AREA), land.places(AREA)] as const;
  const ground = () => land.heights.fill({ ...AREA, spacing: 6, size: 150 });
  const [before, heights] = [JSON.stringify(ask()), ground()];
  const [streams, trails, places] = ask();
  expect(Math.min(streams.length, trails.length, places.length)).toBeGreaterThan(0);
  for (const { points } of [...streams, ...trails]) for (const point of points.reverse()) point.y += 50;
  for (const place of places) place.name = '';
  expect([JSON.stringify(ask()) === before, ground()]).toEqual([true, heights]);
});

test('an area holds the whole courses and the places of its quarters, each once', () => {
  const quarters = [0, 1, 2, 3].map((at) => ({ x: AREA.x + 450 * (at & 1), z: AREA.z + 450 * (at >> 1), width: 450 }));
  const listed = (all: (Course | object)[]): string[] => all.map((one) => JSON.stringify(one)).sort();
  for (const find of [land.streams, land.trails, land.places])
    expect([...new Set(listed(quarters.flatMap((area): object[] => find(area))))]).toEqual(listed(find(AREA)));
});

test('a grid is the ground of heightAt up to 8 m, then loses its trails, and past 16 m is bare', () => {
  const withoutTrails = createLand({ seed: '7', 'trails.density': 0, 'trails.places': 0 });
  const sources = [land, withoutTrails, land.bare];
  const matches = [8, 16, 17].map((spacing) => {
    const heights = land.heights.fill({ ...AREA, spacing, size: 50 });
    const isOf = ({ heightAt }: typeof land): boolean =>
      heights.every(
        (height, at) =>
          Math.abs(height - heightAt(AREA.x + spacing * (at % 50), AREA.z + spacing * Math.floor(at / 50))) < 1e-3,
      );
    return sources.findIndex(isOf);
  });
  expect(matches).toEqual([0, 1, 2]);
});
