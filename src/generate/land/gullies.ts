import type { Point } from './noise.ts';
import { hash } from '../random.ts';

/** A point on the land, with its height and the height's change for each metre east and north. */
export interface Spot extends Point {
  height: number;
  slopeX: number;
  slopeZ: number;
}

const OCTAVES = 4;
/** Distance between the largest gullies, in metres. */
const WIDEST = 620;
const LACUNARITY = 2.3;
/** Depth of a gully against its width. */
const DEPTH = 0.175;
/** On ground flatter than this the downhill direction is unsteady, so the stripes widen and fade away. */
const GENTLE_SLOPE = 0.24;

/**
 * Erosion that needs no neighbours, after Clay John's eroded terrain noise. Stripes are laid down the slope round
 * scattered pivots and blended. Each octave follows the slope that the ones before it left, so the gullies branch.
 */
export class Gullies {
  constructor(
    private readonly seed: number,
    private readonly strength: number,
  ) {}

  carve(spot: Spot): void {
    const steepness = spot.slopeX * spot.slopeX + spot.slopeZ * spot.slopeZ;
    // Valley floors are left alone, which also saves most of the work on them.
    const reach = steepness - 0.004;
    if (reach <= 0 || this.strength === 0) return;
    const depth = (this.strength * DEPTH * reach) / (reach + 0.13);

    for (let octave = 0, width = WIDEST; octave < OCTAVES; octave++, width /= LACUNARITY) {
      const { slopeX, slopeZ } = spot;
      const toUnit = 1 / Math.sqrt(slopeX * slopeX + slopeZ * slopeZ + GENTLE_SLOPE * GENTLE_SLOPE);
      const acrossX = slopeZ * toUnit;
      const acrossZ = -slopeX * toUnit;
      const u = spot.x / width;
      const v = spot.z / width;
      const column = Math.floor(u);
      const row = Math.floor(v);
      const x = u - column;
      const z = v - row;
      const east = x * x * (3 - 2 * x);
      const north = z * z * (3 - 2 * z);

      let trough = 0;
      let flank = 0;
      for (let corner = 0; corner < 4; corner++) {
        const right = corner & 1;
        const up = corner >> 1;
        const bits = hash(column + right, row + up, this.seed + octave);
        const phase =
          (x - right + (bits & 255) / 320 - 0.4) * acrossX + (z - up + ((bits >> 8) & 255) / 320 - 0.4) * acrossZ;
        const along = phase - Math.floor(phase);
        const weight = (right ? east : 1 - east) * (up ? north : 1 - north);
        // A parabola between crests: round gullies, sharp ribs. Its slope is softened to pass smoothly over them.
        const bowl = 4 * along * (1 - along);
        trough += weight * bowl;
        flank += weight * bowl * (1 - 2 * along);
      }
      spot.height += depth * width * (0.62 - trough) * 1.35;
      spot.slopeX -= depth * 7 * flank * acrossX;
      spot.slopeZ -= depth * 7 * flank * acrossZ;
    }
  }
}
