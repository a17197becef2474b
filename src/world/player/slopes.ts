import type { Point } from '../../generate/land/noise.ts';
import { RADIANS } from '../../generate/scalar.ts';

type HeightAt = (x: number, z: number) => number;

/** Rise over run of the steepest ground that can be stood on. */
export const STEEPEST = Math.tan(50 * RADIANS);
/** Walls further off than this many metres make a valley, not a pit. */
const WIDEST_PIT = 200;
const BEARINGS = 16;

/** Rise over run toward the east and the north, across the width of a stance. */
export function gradientAt(heightAt: HeightAt, x: number, z: number): Point {
  return {
    x: 2 * (heightAt(x + 0.25, z) - heightAt(x - 0.25, z)),
    z: 2 * (heightAt(x, z + 0.25) - heightAt(x, z - 0.25)),
  };
}

/** Whether walking straight on from a point soon means gaining height on ground that is too steep. */
function meetsWall(heightAt: HeightAt, from: Point, bearing: number): boolean {
  let last = heightAt(from.x, from.z);
  for (let away = 0.5; away < WIDEST_PIT; away += 0.5 + away / 50) {
    const [x, z] = [from.x + away * Math.sin(bearing), from.z + away * Math.cos(bearing)];
    const height = heightAt(x, z);
    const gradient = height > last && gradientAt(heightAt, x, z);
    if (gradient && Math.hypot(gradient.x, gradient.z) > STEEPEST) return true;
    last = height;
  }
  return false;
}

/**
 * Whether there is a wall in every direction. A winding gorge counts too, which does no harm, whereas a search for a
 * path would find some that no walker could keep to.
 */
export function isWalledIn(heightAt: HeightAt, at: Point): boolean {
  for (let bearing = 0; bearing < BEARINGS; bearing++)
    if (!meetsWall(heightAt, at, (2 * Math.PI * bearing) / BEARINGS)) return false;
  return true;
}
