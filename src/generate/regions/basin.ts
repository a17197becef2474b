import { lerp } from '../scalar.ts';
import type { Basin } from './plan.ts';

export const RIM = 1;
export const OUTSIDE = 2;

/** From 0 in a tarn's hollow, through `RIM`, to `OUTSIDE`. */
export function rimShare(basin: Basin, x: number, z: number): number {
  const { columns, rings } = basin;
  const east = (x - basin.x) / basin.spacing;
  const north = (z - basin.z) / basin.spacing;
  if (east < 0 || north < 0 || east >= columns - 1 || north >= basin.rows - 1) return OUTSIDE;
  const column = Math.floor(east);
  const row = Math.floor(north);
  const at = row * columns + column;
  const south = lerp(rings[at], rings[at + 1], east - column);
  return lerp(south, lerp(rings[at + columns], rings[at + columns + 1], east - column), north - row);
}
