import type { Point } from '../land/noise.ts';

/** One planted thing. */
export interface Placement {
  x: number;
  y: number;
  z: number;
  /** Its row in the catalogue. */
  kind: number;
  /** Clockwise from above, in whole turns. */
  turn: number;
  scale: number;
  /** From 0 to 1; picks its colour between its species' two. */
  tint: number;
  /** Rise over run along its own x axis: a tree leans that way, and a log follows the ground. */
  lean: number;
}

/** Upright, and at its own size. */
export function standing(kind: number, { x, z }: Point, y: number, turn: number): Placement {
  return { x, y, z, kind, turn, scale: 1, tint: 0, lean: 0 };
}

/** The matrix that places a plant, in the order that Babylon and glTF share, relative to an origin on the map. */
export function writePlacementMatrix(
  plant: Placement,
  originX: number,
  originZ: number,
  out: Float32Array,
  at: number,
): void {
  const { scale, lean } = plant;
  const cos = Math.cos(2 * Math.PI * plant.turn);
  const sin = Math.sin(2 * Math.PI * plant.turn);
  const upright = scale / Math.sqrt(1 + lean * lean);
  const tipped = upright * lean;
  out[at] = cos * upright;
  out[at + 1] = tipped;
  out[at + 2] = -sin * upright;
  out[at + 4] = -cos * tipped;
  out[at + 5] = upright;
  out[at + 6] = sin * tipped;
  out[at + 8] = sin * scale;
  out[at + 10] = cos * scale;
  out[at + 3] = out[at + 7] = out[at + 9] = out[at + 11] = 0;
  out[at + 12] = plant.x - originX;
  out[at + 13] = plant.y;
  out[at + 14] = plant.z - originZ;
  out[at + 15] = 1;
}
