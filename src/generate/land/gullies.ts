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

const fraction = (value: number): number => value - Math.floor(value);

/** A parabola between crests: round gullies, sharp ribs. Where it is less than `crest`, it eases to level. */
function bowl(along: number, crest: number): number {
  const depth = 4 * along * (1 - along);
  return depth < crest ? (depth * depth * (2 * crest - depth)) / (crest * crest) : depth;
}

/** One octave: stripes laid down the slope round a pivot near each corner of a cell, and blended. */
class Stripes {
  /** The cell that was last asked about, which neighbours share, and how far east and north each pivot is moved. */
  private column = NaN;
  private row = NaN;
  private readonly shifts = new Float64Array(8);

  constructor(
    private readonly seed: number,
    private readonly width: number,
    private readonly crest: number,
  ) {}

  cut(spot: Spot, { depth }: { depth: number }): void {
    const { width, crest, shifts } = this;
    const { slopeX, slopeZ } = spot;
    const toUnit = 1 / Math.sqrt(slopeX * slopeX + slopeZ * slopeZ + GENTLE_SLOPE * GENTLE_SLOPE);
    const acrossX = slopeZ * toUnit;
    const acrossZ = -slopeX * toUnit;
    const u = spot.x / width;
    const v = spot.z / width;
    if (Math.floor(u) !== this.column || Math.floor(v) !== this.row) this.enterCell(Math.floor(u), Math.floor(v));
    const x = fraction(u);
    const z = fraction(v);
    const east = x * x * (3 - 2 * x);
    const north = z * z * (3 - 2 * z);

    // How far the spot is from one crest to the next, by each corner's stripes. A loop over them is much slower.
    const southWest = fraction((x + shifts[0] - 0.4) * acrossX + (z + shifts[1] - 0.4) * acrossZ);
    const southEast = fraction((x - 1 + shifts[2] - 0.4) * acrossX + (z + shifts[3] - 0.4) * acrossZ);
    const northWest = fraction((x + shifts[4] - 0.4) * acrossX + (z - 1 + shifts[5] - 0.4) * acrossZ);
    const northEast = fraction((x - 1 + shifts[6] - 0.4) * acrossX + (z - 1 + shifts[7] - 0.4) * acrossZ);
    const sw = (1 - east) * (1 - north) * bowl(southWest, crest);
    const se = east * (1 - north) * bowl(southEast, crest);
    const nw = (1 - east) * north * bowl(northWest, crest);
    const ne = east * north * bowl(northEast, crest);
    // The bowls' slope, softened to pass smoothly over the ribs.
    const flank =
      sw * (1 - 2 * southWest) + se * (1 - 2 * southEast) + nw * (1 - 2 * northWest) + ne * (1 - 2 * northEast);
    spot.height += depth * width * (MEAN_TROUGH - (sw + se + nw + ne)) * HEIGHT_GAIN;
    spot.slopeX -= depth * SLOPE_GAIN * flank * acrossX;
    spot.slopeZ -= depth * SLOPE_GAIN * flank * acrossZ;
  }

  /** Two bytes of a hash move each corner's pivot, by up to 0.4 of a cell each way. */
  private enterCell(column: number, row: number): void {
    this.column = column;
    this.row = row;
    for (let corner = 0; corner < 4; corner++) {
      const bits = hash(column + (corner & 1), row + (corner >> 1), this.seed);
      this.shifts[2 * corner] = (bits & 255) / 320;
      this.shifts[2 * corner + 1] = ((bits >> 8) & 255) / 320;
    }
  }
}

/**
 * Erosion that needs no neighbours, after Clay John's eroded terrain noise. Each octave of stripes follows the slope
 * that the ones before it left, so the gullies branch.
 */
export class Gullies {
  /** At the present spot, against a gully's width. It is a field for the same reason as `NoiseLayer`'s results. */
  depth = 0.5;
  private readonly octaves: Stripes[] = [];

  constructor(
    seed: number,
    private readonly strength: number,
    /** In metres. A knife edge that crosses a grid at a slant would be drawn as a saw. */
    rounding: number,
  ) {
    for (let octave = 0, width = WIDEST; octave < OCTAVES; octave++, width /= LACUNARITY)
      this.octaves.push(new Stripes(seed + octave, width, Math.min(1, (4 * rounding) / width)));
  }

  carve(spot: Spot): void {
    const steepness = spot.slopeX * spot.slopeX + spot.slopeZ * spot.slopeZ;
    // Valley floors are left alone, which also saves most of the work on them.
    const reach = steepness - LEAST_STEEPNESS;
    if (reach <= 0 || this.strength === 0) return;
    this.depth = (this.strength * DEPTH * reach) / (reach + HALF_DEPTH_STEEPNESS);
    const { octaves } = this;
    for (let octave = 0; octave < octaves.length; octave++) octaves[octave].cut(spot, this);
  }
}
