import type { Params } from '../../params/schema.ts';
import type { Elevation } from '../elevation/elevation.ts';
import type { Grid } from '../grid.ts';
import type { Lattice } from './noise.ts';

/** Where ground height comes from. Both methods give the same heights. */
export interface HeightSource {
  at(x: number, z: number): number;
  fill(grid: Grid): Float32Array;
}

/**
 * One row of a grid's heights, and a cursor that walks it: `while (samples.next()) samples.height += …`.
 * A single point is a grid of one sample, so a layer is written once for both. Each layer has a loop of its own,
 * which the compiler fits to it; one loop that called every layer for every sample could be fitted to none.
 */
export class Samples {
  readonly grid: Grid;
  row = 0;
  /** Where the cursor is. */
  x = 0.5;
  z = 0.5;
  /** What the layers so far have made of the row, in metres. */
  readonly heights: Float64Array;
  private column = -1;

  constructor({ x, z, spacing, size }: Grid) {
    this.grid = { x, z, spacing, size };
    this.heights = new Float64Array(size);
  }

  get height(): number {
    return this.heights[this.column];
  }

  set height(height: number) {
    this.heights[this.column] = height;
  }

  /** Moves east by one sample. Past the last it gives false, and is ready for the next layer. */
  next(): boolean {
    const { grid } = this;
    if (++this.column === grid.size) this.column = -1;
    else this.x = grid.x + this.column * grid.spacing;
    return this.column >= 0;
  }
}

export interface HeightLayer {
  /** Changes a row. A grid's rows come in order, from the south. Use only + - * / and sqrt, which all browsers round alike. */
  apply(samples: Samples): void;
  /** Set by a layer that writes every height, and reads `beneath` where it needs to. Earlier layers are then not run. */
  isOpaque?: boolean;
}

export interface LayerContext {
  params: Params;
  seed: number;
  lattice: Lattice;
  elevation?: Elevation;
  /** The land that the earlier layers make, at any point. */
  beneath: HeightSource;
}

/** Gives no layer at strength zero, so that it changes nothing and costs nothing. */
export type LayerFactory = (context: LayerContext) => HeightLayer | undefined;
