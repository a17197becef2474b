import type { Grid } from '../generate/grid';
import type { Land } from '../generate/land';
import type { PlacedRaster } from './write-heightmap';

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** A square of the world, by its centre, with a sample on each edge. */
export interface Region {
  x: number;
  z: number;
  size: number;
  resolution: number;
}

const BLOCK = 256;

export function gridOf({ x, z, size, resolution }: Region): Grid {
  return { x: x - size / 2, z: z - size / 2, spacing: size / (resolution - 1), size: resolution };
}

/**
 * Visits a grid in small squares, so that working memory does not grow with it and progress can be told.
 * `column` and `row` place each square in the grid. Squares overlap where the size is not a multiple of theirs.
 */
export function forEachBlock(
  grid: Grid,
  progress: Progress,
  visit: (block: Grid, column: number, row: number) => void,
): void {
  const { spacing } = grid;
  const across = Math.ceil(grid.size / BLOCK);
  const size = Math.ceil(grid.size / across);
  for (let block = 0; block < across * across; block++) {
    const [column, row] = [block % across, Math.floor(block / across)].map((index) =>
      Math.min(index * size, grid.size - size),
    );
    visit({ x: grid.x + column * spacing, z: grid.z + row * spacing, spacing, size }, column, row);
    progress((block + 1) / (across * across));
  }
}

/** The ground's heights over a region, with the first row north as files have it. */
export function sampleRegion(land: Land, region: Region, progress: Progress): PlacedRaster {
  const grid = gridOf(region);
  const { size, spacing } = grid;
  const samples = new Float32Array(size * size);
  forEachBlock(grid, progress, (block, column, row) => {
    const heights = land.heights.fill(block);
    for (let line = 0; line < block.size; line++) {
      samples.set(
        heights.subarray(line * block.size, (line + 1) * block.size),
        (size - 1 - row - line) * size + column,
      );
    }
  });
  return {
    width: size,
    height: size,
    samples,
    west: grid.x,
    north: grid.z + region.size,
    cellX: spacing,
    cellZ: spacing,
  };
}
