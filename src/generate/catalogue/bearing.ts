// Turns and directions from + - * / alone, because `Math.sin` and `Math.atan2` are not rounded alike in every browser.
import type { Point } from '../land/noise.ts';

/** The direction on the map of a placement's x axis. It sums the series of the cosine and the sine. */
export function axisOf(turn: number): Point {
  const angle = 2 * Math.PI * (turn - Math.round(turn));
  const sums = [0, 0, 0, 0];
  for (let power = 0, term = 1; power < 24; term *= angle / ++power) sums[power % 4] += term;
  return { x: sums[0] - sums[2], z: sums[3] - sums[1] };
}

/** The turn, from 0 to 1, that points a placement's x axis from one point toward another. */
export function turnToward(from: Point, to: Point): number {
  const [east, north] = [to.x - from.x, to.z - from.z];
  let turn = Math.abs(east) >= Math.abs(north) ? (east < 0 ? 0.5 : 0) : north < 0 ? 0.25 : 0.75;
  // Each step turns by the tangent of what is left, which cubes the error.
  for (let step = 0; step < 4; step++) {
    const { x, z } = axisOf(turn);
    turn += (east * z - north * x) / (east * x + north * z || 1) / (2 * Math.PI);
  }
  return turn - Math.floor(turn);
}

/** The point that lies `ahead` metres along a placement's x axis, and `left` metres along its z axis. */
export function offsetFrom({ x, z }: Point, turn: number, ahead: number, left = 0): Point {
  const axis = axisOf(turn);
  return { x: x + ahead * axis.x - left * axis.z, z: z + ahead * axis.z + left * axis.x };
}
