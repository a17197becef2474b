import { extentOf } from '../generate/elevation/elevation.ts';
import type { Grid } from '../generate/grid.ts';
import { createLand, type Land } from '../generate/land/land.ts';
import { resolveParams } from '../params/schema.ts';
import { USUAL_RESOLUTION, USUAL_SIZE, WIDEST, type ExportRequest } from './export-request.ts';
import type { Progress } from './progress.ts';
import { readPlace } from './heightmap.ts';

/** A square of the world, by its centre, with a sample on each edge. */
export interface Region {
  x: number;
  z: number;
  size: number;
  resolution: number;
}

const BLOCK = 256;
/** Unless more are asked for, a tiny region has at most this many samples in a metre. */
const DENSEST = 64;
/**
 * An export is the ground of `heightAt` if it is no wider than this or its samples are no further apart, in metres.
 * Any other would spend most of its time planning streams and trails that it is too coarse to show.
 */
const PLANNED = { widest: WIDEST.instances, coarsest: 2 };

/** The land that a request describes, and its region, with what is left open filled in. `omission` ends a summary. */
export async function openRegion(
  request: ExportRequest,
  progress: Progress,
): Promise<{ land: Land; region: Region; assumed: string[]; omission: string }> {
  const { edits, heightmap, at } = request;
  // Reading counts for none of the work, but shows that it goes on.
  const { elevation, info } = (heightmap && (await readPlace(heightmap, () => progress(0)))) ?? {};
  const whole = elevation && !at ? Math.max(...Object.values(extentOf(elevation))) : USUAL_SIZE;
  const size = request.size ?? Math.min(whole, WIDEST.none);
  const resolution = request.resolution ?? Math.min(USUAL_RESOLUTION, Math.floor(DENSEST * size) + 2);
  const land = createLand(resolveParams(edits, elevation?.fit), elevation, { trails: Infinity, water: Infinity });
  const isPlanned = !land.regions || size <= PLANNED.widest || size / (resolution - 1) <= PLANNED.coarsest;
  return {
    land: isPlanned ? land : land.bare,
    region: { x: 0, z: 0, ...at, size, resolution },
    assumed: info?.assumed ?? [],
    omission: isPlanned
      ? ''
      : `; too wide to have streams or trails, unless its samples are at most ${PLANNED.coarsest} m apart`,
  };
}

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
