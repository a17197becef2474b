import fc from 'fast-check';
import type { Point } from '../../src/generate/land/noise.ts';
import { check, landOf, range, slopeAt, slopeOf } from '../support/lands.ts';
import { anyCorner, anyWorld, distance, isWithin } from '../support/planned.ts';
import { sweep } from '../support/sweep.ts';

const keyOf = ({ x, z }: Point) => `${x} ${z}`;

test('a trail lies on dry ground, at its own height, and goes on over every border', () => {
  let [points, astray] = [0, 0];
  check(
    32,
    fc.property(anyWorld, anyCorner, (edits, area) => {
      const land = landOf(edits);
      const trails = land.trails(area);
      const ends = trails.flatMap((trail) => [trail.points[0], trail.points.at(-1)!]);
      for (const end of ends.filter((point) => isWithin(point, area) && (point.x % 768 === 0 || point.z % 768 === 0)))
        expect(ends.filter((other) => keyOf(other) === keyOf(end)).map(({ y }) => y)).toEqual([end.y, end.y]);

      for (const { points: line, crossings } of trails) {
        const isCrossing = (point: Point) =>
          crossings.some(({ from, to }) => distance(from, point) + distance(point, to) < distance(from, to) + 1);
        for (const point of line.filter((each) => isWithin(each, area) && !isCrossing(each))) {
          if (land.waterAt(point.x, point.z)) throw new Error(`A trail is under water at ${keyOf(point)}.`);
          points++;
          if (Math.abs(land.heightAt(point.x, point.z) - point.y) > 0.25) astray++;
        }
      }
    }),
  );
  expect(points).toBeGreaterThan(5000);
  // Where two benches overlap, at a hairpin or a fork, the ground can only be at one of their heights.
  expect(astray / points).toBeLessThan(0.002);
});

test.each(sweep(['31'], ['31', '4096', 'fell']))(
  'in the default world of seed %s, trails are everywhere, easy and eventful',
  (seed) => {
    const land = landOf({ seed });
    const width = sweep(3072, 5376);
    const area = { x: -width / 2, z: -width / 2, width };
    const round = { x: area.x - 400, z: area.z - 400, width: width + 800 };
    const trails = land.trails(round);
    const [onTrails, onStreams] = [trails, land.streams(round)].map((courses) =>
      courses.flatMap(({ points }) => points.filter((_, at) => at % 8 === 0)),
    );
    const spots = range(900)
      .map((index) => ({
        x: area.x + width * ((index * 0.7548777) % 1),
        z: area.z + width * ((index * 0.5698403) % 1),
      }))
      .filter(({ x, z }) => !land.waterAt(x, z) && slopeAt(land, x, z) < slopeOf(50));
    const shareOf = (holds: (spot: Point) => boolean) => spots.filter(holds).length / spots.length;
    const isByLake = ({ x, z }: Point) =>
      range(8).some((turn) => land.waterAt(x + 299 * Math.sin(turn * 0.785), z + 299 * Math.cos(turn * 0.785)));
    expect(shareOf((spot) => onTrails.some((point) => distance(point, spot) < 400))).toBeGreaterThan(0.9);
    expect(shareOf((spot) => onStreams.some((point) => distance(point, spot) < 300) || isByLake(spot))).toBeGreaterThan(
      0.5,
    );

    let [length, steep] = [0, 0];
    const meeting = new Map<string, number>();
    for (const { points } of trails) {
      for (const end of [points[0], points.at(-1)!].filter((point) => isWithin(point, area)))
        meeting.set(keyOf(end), (meeting.get(keyOf(end)) ?? 0) + 1);
      points.forEach((point, at) => {
        if (at === 0 || !isWithin(point, area)) return;
        const before = points[at - 1];
        const run = distance(before, point);
        length += run;
        if (Math.abs(land.heightAt(point.x, point.z) - land.heightAt(before.x, before.z)) > run * slopeOf(25))
          steep += run;
      });
    }
    const forks = [...meeting.values()].filter((count) => count > 2).length;
    const crossings = trails.flatMap((trail) => trail.crossings).filter(({ from }) => isWithin(from, area)).length;
    const places = [...land.regions!.within(area)]
      .flatMap(({ plan }) => plan.sites)
      .filter(({ stand }) => meeting.has(keyOf(stand)));
    expect(steep / length).toBeLessThan(0.03);
    expect(length / (forks + crossings + places.length)).toBeLessThan(400);
  },
);

test('places are named, dry and apart, and a hut stands on level ground', () => {
  const kinds = new Set<string>();
  check(
    24,
    fc.property(anyWorld, anyCorner, (edits, area) => {
      const land = landOf(edits);
      const places = land.places(area);
      for (const { kind, name, x, z } of places) {
        kinds.add(kind);
        expect(name).toMatch(/^[A-Z][A-Za-z ]+$/);
        expect([kind, land.waterAt(x, z) !== undefined]).toEqual([kind, ['lake', 'tarn', 'waterfall'].includes(kind)]);
        if (kind !== 'hut') continue;
        const floor = range(8).map((turn) => land.heightAt(x + 4 * Math.sin(turn), z + 4 * Math.cos(turn)));
        expect(Math.max(...floor) - Math.min(...floor)).toBeLessThan(0.05);
        expect(places.filter((other) => other.kind !== 'summit' && distance(other, { x, z }) < 30)).toHaveLength(1);
      }
    }),
  );
  expect(kinds.size).toBeGreaterThan(4);
});
