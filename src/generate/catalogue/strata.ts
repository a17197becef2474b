import { axisOf } from './bearing.ts';

/**
 * All beds of rock rise by this much for each metre east and north, in outcrops and in the pattern on cliffs alike.
 * Sixteenths keep that pattern from jumping with the shaders' anchor.
 */
export const DIP = { x: 3 / 16, z: 2 / 16 };

/** The lean that lays a placement's x axis along the beds. */
export function dipAlong(turn: number): number {
  const axis = axisOf(turn);
  return DIP.x * axis.x + DIP.z * axis.z;
}
