import fc from 'fast-check';
import type { Area } from '../../src/generate/grid.ts';
import type { Point } from '../../src/generate/land/noise.ts';
import type { Edits } from '../../src/params/schema.ts';
import { endsOf } from './extremes.ts';
import { PRESETS } from './lands.ts';

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);
export const isWithin = ({ x, z }: Point, area: Area): boolean =>
  x >= area.x && z >= area.z && x < area.x + area.width && z < area.z + area.width;

/** By brute force, to the line through the points. */
export function distanceToLine(point: Point, line: readonly Point[]): number {
  let least = Infinity;
  for (let at = 1; at < line.length; at++) {
    const [a, b] = [line[at - 1], line[at]];
    if (Math.abs(a.x - point.x) > least + 9) continue;
    const along = ((point.x - a.x) * (b.x - a.x) + (point.z - a.z) * (b.z - a.z)) / distance(a, b) ** 2;
    const share = Math.min(1, Math.max(0, along));
    least = Math.min(least, distance(point, { x: a.x + share * (b.x - a.x), z: a.z + share * (b.z - a.z) }));
  }
  return least;
}

const extremes = endsOf((name) => /^(land|terrain|streams|trails)\./.test(name) || name === 'water.level');

/** Any seed and preset, half the time with a parameter of the land at one of its ends. */
export const anyWorld: fc.Arbitrary<Edits> = fc
  .tuple(
    fc.nat(99_999),
    fc.constantFrom(...PRESETS.filter((preset) => preset !== 'classic')),
    fc.oneof(fc.constant({}), fc.constantFrom(...extremes)),
  )
  .map(([seed, preset, extreme]) => ({ seed: String(seed), preset, ...extreme }));

/** Round a corner where four regions meet: near the origin, or 1,000 km out. */
export const anyCorner: fc.Arbitrary<Area> = fc
  .tuple(fc.constantFrom(0, 1302, -1302), fc.constantFrom(0, 1302, -1302), fc.nat(8), fc.nat(8))
  .map(([farX, farZ, x, z]) => ({ x: 768 * (farX + x - 4) - 600, z: 768 * (farZ + z - 4) - 600, width: 1200 }));
