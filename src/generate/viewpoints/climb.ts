import type { Point } from '../land/noise.ts';

/** Takes ever shorter steps toward higher values of `merit`. */
export function climb(start: Point, firstStep: number, merit: (x: number, z: number) => number): Point {
  let { x, z } = start;
  let best = merit(x, z);
  for (let step = firstStep, moves = 0; step >= 1 && moves < 40; moves++) {
    const [fromX, fromZ] = [x, z];
    for (const [east, north] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const value = merit(fromX + east * step, fromZ + north * step);
      if (value > best) [best, x, z] = [value, fromX + east * step, fromZ + north * step];
    }
    if (x === fromX && z === fromZ) step /= 2;
  }
  return { x, z };
}
