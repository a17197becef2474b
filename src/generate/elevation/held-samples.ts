import type { Point } from '../land/noise.ts';
import { clamp, smoothstep } from '../scalar.ts';
import { extentOf, type Elevation } from './elevation.ts';

/** Samples that are closer than this many metres leave no room for a stream's bed between them. */
const FINEST_CARVED = 8;
/** Worked ground returns to a sample's height over at least and at most this many metres. */
export const RETURN = { least: 1.2, most: 10 };
/** Round a dense file, earthworks fade out over this many metres. */
const DENSE_RETURN = 30;

/** How far a position lies outside the metre of the walker's lattice that holds `sample`. */
const beyondCell = (position: number, sample: number): number =>
  Math.max(0, Math.floor(sample) - position, position - Math.ceil(sample));

/** The ground of an imported place that nothing may reshape: each of its samples, or all of a dense file. */
export class HeldSamples {
  readonly isDense: boolean;
  /** The sample that `clearance` last found. */
  readonly nearest: Point = { x: 0.5, z: 0.5 };
  /** No sample's influence reaches further, so that neighbours never overlap. */
  readonly reach: number;
  private readonly half: Point;

  constructor(private readonly elevation: Elevation) {
    const cell = Math.min(elevation.cellX, elevation.cellZ);
    const extent = extentOf(elevation);
    this.half = { x: extent.x / 2, z: extent.z / 2 };
    this.isDense = cell < FINEST_CARVED;
    this.reach = this.isDense ? DENSE_RETURN : Math.min(RETURN.most, cell / 2 - 1);
  }

  /** Metres to the nearest held ground. That includes the lattice cell round a sample, which `heightAt` reads. */
  clearance(x: number, z: number): number {
    const { half, nearest } = this;
    const { cellX, cellZ } = this.elevation;
    nearest.x = clamp(x, -half.x, half.x);
    nearest.z = clamp(z, -half.z, half.z);
    if (!this.isDense) {
      nearest.x = Math.round((nearest.x + half.x) / cellX) * cellX - half.x;
      nearest.z = Math.round((nearest.z + half.z) / cellZ) * cellZ - half.z;
    }
    const east = beyondCell(x, nearest.x);
    const north = beyondCell(z, nearest.z);
    return Math.sqrt(east * east + north * north);
  }

  /** The share of an earthwork that is done at a `clearance`. It is whole by where the work proper is, `toWorks` on. */
  freedom(clearance: number, toWorks = Infinity): number {
    const span = this.isDense ? this.reach : clamp(clearance + toWorks, RETURN.least, this.reach);
    return smoothstep(0, span, clearance);
  }

  /** The samples in a rectangle of a file that is not dense. */
  *within(west: number, south: number, east: number, north: number): Generator<Point> {
    const { half } = this;
    const { cellX, cellZ, width, height } = this.elevation;
    const firstColumn = Math.max(0, Math.ceil((west + half.x) / cellX));
    for (let row = Math.max(0, Math.ceil((south + half.z) / cellZ)); row < height; row++) {
      const z = row * cellZ - half.z;
      if (z > north) return;
      for (let column = firstColumn; column < width && column * cellX - half.x <= east; column++)
        yield { x: column * cellX - half.x, z };
    }
  }
}
