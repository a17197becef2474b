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
/** Squares of slopes: gullies begin at the first, and have half their depth this much further on. */
const LEAST_STEEPNESS = 0.004;
const HALF_DEPTH_STEEPNESS = 0.13;
/** About the mean of a stripe's profile, so that ribs rise as much as gullies sink. */
const MEAN_TROUGH = 0.62;
/** How strongly a stripe changes the height, and the slope that steers the next octave. */
const HEIGHT_GAIN = 1.35;
const SLOPE_GAIN = 7;

/**
 * Erosion that needs no neighbours, after Clay John's eroded terrain noise. Stripes are laid down the slope round
 * scattered pivots and blended. Each octave follows the slope that the ones before it left, so the gullies branch.
 */
export class Gullies {
  /** For each octave, the cell that was last asked about, and the shifts of its four pivots. Neighbours share a cell. */
  private readonly cells = new Float64Array(2 * OCTAVES).fill(NaN);
  private readonly shifts = new Float64Array(8 * OCTAVES);

  constructor(
    private readonly seed: number,
    private readonly strength: number,
  ) {}

  carve(spot: Spot): void {
    const steepness = spot.slopeX * spot.slopeX + spot.slopeZ * spot.slopeZ;
    // Valley floors are left alone, which also saves most of the work on them.
    const reach = steepness - LEAST_STEEPNESS;
    if (reach <= 0 || this.strength === 0) return;
    const depth = (this.strength * DEPTH * reach) / (reach + HALF_DEPTH_STEEPNESS);
    const { cells, shifts } = this;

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

      if (cells[2 * octave] !== column || cells[2 * octave + 1] !== row) this.enterCell(octave, column, row);
      let trough = 0;
      let flank = 0;
      for (let corner = 0; corner < 4; corner++) {
        const right = corner & 1;
        const up = corner >> 1;
        const at = 8 * octave + 2 * corner;
        const phase = (x - right + shifts[at] - 0.4) * acrossX + (z - up + shifts[at + 1] - 0.4) * acrossZ;
        const along = phase - Math.floor(phase);
        const weight = (right ? east : 1 - east) * (up ? north : 1 - north);
        // A parabola between crests: round gullies, sharp ribs. Its slope is softened to pass smoothly over them.
        const bowl = 4 * along * (1 - along);
        trough += weight * bowl;
        flank += weight * bowl * (1 - 2 * along);
      }
      spot.height += depth * width * (MEAN_TROUGH - trough) * HEIGHT_GAIN;
      spot.slopeX -= depth * SLOPE_GAIN * flank * acrossX;
      spot.slopeZ -= depth * SLOPE_GAIN * flank * acrossZ;
    }
  }

  /** Two bytes of a hash move each corner's pivot, by up to 0.4 of a cell each way. */
  private enterCell(octave: number, column: number, row: number): void {
    this.cells[2 * octave] = column;
    this.cells[2 * octave + 1] = row;
    for (let corner = 0; corner < 4; corner++) {
      const bits = hash(column + (corner & 1), row + (corner >> 1), this.seed + octave);
      this.shifts[8 * octave + 2 * corner] = (bits & 255) / 320;
      this.shifts[8 * octave + 2 * corner + 1] = ((bits >> 8) & 255) / 320;
    }
  }
}
