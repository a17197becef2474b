import type { Samples } from './layer.ts';

/** A finest tile's grid, with its apron, has this many samples along a side. */
const WIDEST = 131;

/**
 * Keeps two numbers for each sample of the last small grid of whole metres. A tile's plants stand on the samples that it
 * has just surveyed, so a costly layer need not work them out again. Whole heights could not be kept instead, because
 * a grid rounds the plain noise otherwise than a point does.
 */
export class LastGrid {
  /** A pair for each sample. One that has not been worked out starts with NaN. */
  pairs = new Float64Array();
  private x = NaN;
  private z = NaN;

  /** Where in `pairs` a row's first sample is, with the others after it, or -1 if the row is not kept. */
  startOf({ grid, row, z }: Samples): number {
    if (grid.size === 1) {
      const east = grid.x - this.x;
      const north = z - this.z;
      const isKept = east >= 0 && east < WIDEST && north >= 0 && north < WIDEST;
      return isKept && Number.isInteger(grid.x) && Number.isInteger(z) ? 2 * (north * WIDEST + east) : -1;
    }
    if (grid.spacing !== 1 || grid.size > WIDEST || !Number.isInteger(grid.x) || !Number.isInteger(grid.z)) return -1;
    if (row === 0) {
      if (this.pairs.length === 0) this.pairs = new Float64Array(2 * WIDEST * WIDEST);
      this.pairs.fill(NaN);
      this.x = grid.x;
      this.z = grid.z;
    }
    return 2 * row * WIDEST;
  }
}
