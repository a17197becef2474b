import { extentOf, type Elevation } from './elevation.ts';
import type { Grid } from '../grid.ts';
import type { JobInput, JobName } from '../jobs.ts';
import { clamp } from '../scalar.ts';
import { hasPlants, TILE_CELLS, tileWidth } from '../tiles/tile.ts';

/** No window has more samples than this along a side. */
const WIDEST_WINDOW = 2100;
/** Normals, plants and fallen logs read this many metres beyond their grid, besides one spacing. */
const OVERHANG = 4;

/**
 * The part of a place that answers for a grid, with samples no further apart than `finest` metres where the file has
 * them. Cutting at a stride gives any level of a pyramid from the one copy, without storing the levels.
 */
function cutWindow(elevation: Elevation, { x, z, spacing, size }: Grid, finest = spacing): Elevation {
  const { width, height, cellX, cellZ, patch } = elevation;
  const extent = extentOf(elevation);
  const margin = spacing + OVERHANG;
  const span = (size - 1) * spacing + 2 * margin;
  const widest = Math.max(Math.min(width, span / cellX), Math.min(height, span / cellZ));
  let stride = 1;
  while (2 * stride * Math.max(cellX, cellZ) <= finest || widest / stride > WIDEST_WINDOW) stride *= 2;

  /** The cubic needs one more sample before a position, and two after. */
  function strides(start: number, cell: number, count: number): [first: number, length: number] {
    const within = (metres: number): number => Math.floor(clamp(metres / cell, 0, count - 1) / stride);
    const first = Math.max(0, within(start) - 1);
    return [first, Math.min(Math.ceil((count - 1) / stride), within(start + span) + 2) - first + 1];
  }
  const [column, columns] = strides(x - margin + extent.x / 2, cellX, width);
  const [row, rows] = strides(extent.z / 2 - (z - margin + span), cellZ, height);

  const samples = new Float32Array(columns * rows);
  for (let y = 0, out = 0; y < rows; y++) {
    const start = Math.min((row + y) * stride, height - 1) * width;
    for (let at = column; at < column + columns; at++)
      samples[out++] = patch.samples[start + Math.min(at * stride, width - 1)];
  }
  return { ...elevation, patch: { stride, column, row, width: columns, height: rows, samples } };
}

/** What a job reads of a place. Static hosts have no shared memory, so this much is sent with the job. */
export function windowForJob(elevation: Elevation, input: JobInput<JobName>): Elevation | undefined {
  if (input === null) return undefined;
  // The search for landmarks climbs from its samples to the very top, and stands a cairn there.
  if ('spacing' in input) return cutWindow(elevation, input, 'readsBetween' in input ? 0 : input.spacing);
  if ('address' in input) {
    const { level, column, row } = input.address;
    const width = tileWidth(level);
    const grid = { x: column * width, z: row * width, spacing: width / TILE_CELLS, size: TILE_CELLS + 1 };
    // Trees are placed by the finest ground, so that every level of detail has the same ones.
    return cutWindow(elevation, grid, level === 0 || hasPlants(level, input.detail) ? 0 : grid.spacing);
  }
  // Searches roam, and get the whole place.
  const reach = Math.max(...Object.values(extentOf(elevation)));
  return cutWindow(elevation, { x: -reach / 2, z: -reach / 2, spacing: reach, size: 2 }, 0);
}
