import fc from 'fast-check';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import type { Area } from '../../src/generate/grid.ts';
import type { Land } from '../../src/generate/land/land.ts';
import type { Stream } from '../../src/generate/regions/plan.ts';
import { EXTREME_WORLDS } from '../support/extreme-worlds.ts';
import { check, landOf, range } from '../support/lands.ts';
import { anyCorner, anyWorld, distance, distanceToLine, isWithin } from '../support/planned.ts';
import { thinned } from '../support/sweep.ts';

/** What is wrong with the streams of an area, in words. */
function faultsOf(land: Land, area: Area, streams: Stream[]): string[] {
  const faults: string[] = [];
  for (const stream of streams) {
    const { points } = stream;
    const others = streams.filter((other) => other !== stream);
    points.forEach((point, at) => {
      const fault = (what: string) => faults.push(`${what} at ${point.x}, ${point.z}, point ${at} of ${points.length}`);
      const [before, after] = [points[at - 1], points[at + 1]];
      if (!Object.values(point).every(Number.isFinite)) fault('is not finite');
      if (before && point.y > before.y) fault('rises');
      if (!isWithin(point, area)) return;
      if (!after) {
        const isMouth = Math.abs(land.stillLevelAt(point.x, point.z) - point.y) < 1e-6;
        const joins = others.some((other) => other.points.some((at) => at.y === point.y && distance(at, point) < 0.01));
        if (!isMouth && !joins) fault('ends in no other water');
      }
      if (!before || !after) return;
      if (land.heights.at(point.x, point.z) >= point.y) fault('is under the ground');

      for (const side of [-1, 1]) {
        const reach = (side * (point.width / 2 + 0.7)) / distance(before, after);
        const [x, z] = [point.x - reach * (after.z - before.z), point.z + reach * (after.x - before.x)];
        // A bank may be other water, and beside a drop, or inside a bend, it holds the water a little downstream.
        const { y } = points[Math.min(points.length - 1, at + Math.ceil(point.width / 4))];
        if (Math.max(land.heights.at(x, z), land.waterLevelAt(x, z)) < y - 0.05) fault('hangs above its bank');
      }
    });
  }
  return faults;
}

function tarnFaults(land: Land, area: Area): string[] {
  const size = area.width / 4;
  const grid = { ...area, spacing: 4, size };
  const heights = land.heights.fill(grid);
  const pointAt = (at: number): [number, number] => [area.x + 4 * (at % size), area.z + 4 * Math.floor(at / size)];
  const levels = range(size * size).map((at) => land.stillLevelAt(...pointAt(at)));
  return range(size * (size - 1)).flatMap((at) =>
    [at + 1, at + size].flatMap((next) => {
      if (levels[at] === levels[next] || next % size < at % size) return [];
      // Halving finds where the tarn's water would end.
      let [inside, outside] = (levels[at] > levels[next] ? [at, next] : [next, at]).map(pointAt);
      const level = Math.max(levels[at], levels[next]);
      if (Math.min(heights[at], heights[next]) > level + 3) return [];
      for (let step = 0; step < 6; step++) {
        const middle: [number, number] = [(inside[0] + outside[0]) / 2, (inside[1] + outside[1]) / 2];
        if (land.stillLevelAt(...middle) === level) inside = middle;
        else outside = middle;
      }
      const [x, z] = outside;
      if (Math.max(land.heights.at(x, z), land.waterLevelAt(x, z)) > level - 0.05) return [];
      return [`a tarn hangs above its rim at ${x}, ${z}`];
    }),
  );
}

test('a stream never rises, lies in its bed, has banks, and ends in other water', () => {
  let points = 0;
  check(
    40,
    fc.property(anyWorld, anyCorner, (edits, area) => {
      const land = landOf(edits);
      const streams = land.streams(area);
      points += streams.flatMap((stream) => stream.points).length;
      expect(faultsOf(land, area, streams)).toEqual([]);
    }),
  );
  expect(points).toBeGreaterThan(3000);
});

test.each(thinned(Object.keys(EXTREME_WORLDS), 4))('that holds too in the world of %s', (name) => {
  const land = landOf({ ...EXTREME_WORLDS[name], version: 2, 'streams.density': 0.8 });
  const area = { x: -500, z: -500, width: 1000 };
  expect(faultsOf(land, area, land.streams(area))).toEqual([]);
});

test('a tarn is held by its rim, and nothing grows in any water or on a trail', () => {
  let [tarns, trees] = [0, 0];
  check(
    16,
    fc.property(anyWorld, anyCorner, (edits, area) => {
      const land = landOf({ 'streams.tarns': 1, ...edits });
      expect(tarnFaults(land, area)).toEqual([]);
      const trails = land.trails(area);
      const planted = new Scatter(land).trees(area).filter(({ kind }) => land.catalogue.kinds[kind].surface === 'tree');
      expect(planted.filter(({ x, z }) => land.waterAt(x, z))).toEqual([]);
      const sample = planted.filter((_, index) => index % 5 === 0);
      expect(sample.filter((tree) => trails.some(({ points }) => distanceToLine(tree, points) < 1.5))).toEqual([]);
      tarns += [...(land.regions?.within(area) ?? [])].flatMap(({ plan }) => plan.tarns).length;
      trees += sample.length;
    }),
  );
  expect(Math.min(tarns, trees / 100)).toBeGreaterThan(1);
});

test('the current runs downstream, faster where the water falls, and still water has none', () => {
  const land = landOf({ seed: '22' });
  const area = { x: -1500, z: -1500, width: 3000 };
  const speeds = { level: [] as number[], steep: [] as number[] };
  for (const { points } of land.streams(area)) {
    for (let at = 20; at < points.length - 10; at += 7) {
      const [point, next] = [points[at], points[at + 1]];
      const water = land.waterAt((point.x + next.x) / 2, (point.z + next.z) / 2);
      if (!water || point.y - next.y > 3) continue;
      const downstream = (water.flowX * (next.x - point.x) + water.flowZ * (next.z - point.z)) / distance(point, next);
      expect(water.level).toBeCloseTo((point.y + next.y) / 2, 1);
      expect(downstream).toBeGreaterThan(0.2);
      speeds[points[at - 2].y - points[at + 2].y > 1 ? 'steep' : 'level'].push(downstream);
    }
  }
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(speeds.steep)).toBeGreaterThan(1.8 * mean(speeds.level));
  const tarn = land.places({ x: -3000, z: -3000, width: 6000 }).find(({ kind }) => kind === 'tarn')!;
  expect(land.waterAt(tarn.x, tarn.z)).toEqual({ level: expect.any(Number), flowX: 0, flowZ: 0 });
  expect(land.waterAt(tarn.x, tarn.z)!.level).toBeGreaterThan(land.seaLevel);
});

test('everything is the same in any order of asking', () => {
  const describe = (land: Land, area: Area) => ({
    streams: land.streams(area),
    trails: land.trails(area),
    places: land.places(area),
    heights: land.heights.fill({ x: area.x + 400, z: area.z + 400, spacing: 4, size: 100 }),
  });
  check(
    8,
    fc.property(
      anyWorld,
      anyCorner,
      fc.array(fc.tuple(fc.nat(4000), fc.nat(4000)), { minLength: 3, maxLength: 5 }),
      (edits, area, visits) => {
        const roamed = landOf(edits);
        for (const [east, north] of visits) roamed.heightAt(area.x + east - 1400, area.z + north - 1400);
        expect(JSON.stringify(describe(roamed, area))).toBe(JSON.stringify(describe(landOf(edits), area)));
      },
    ),
  );
});

test('neighbouring regions carve the same ground along their border', () => {
  check(
    24,
    fc.property(anyWorld, anyCorner, (edits, { x, z }) => {
      const { at } = landOf(edits).forSpacing(16).heights;
      const steps = range(1200).flatMap((along) => [
        at(x + 600, z + along) - at(x + 600 - 1e-4, z + along),
        at(x + along, z + 600) - at(x + along, z + 600 - 1e-4),
      ]);
      expect(Math.max(...steps.map(Math.abs))).toBeLessThan(0.01);
    }),
  );
});

test('version 1 and classic have none of it', () => {
  const area = { x: -2000, z: -2000, width: 4000 };
  for (const land of [landOf({ version: 1 }), landOf({ preset: 'classic' })]) {
    expect([land.streams(area), land.trails(area)]).toEqual([[], []]);
    expect(land.places(area).filter(({ kind }) => kind !== 'summit' && kind !== 'lake')).toEqual([]);
  }
});
