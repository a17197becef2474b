// A region is indexed in small squares, row by row from its south-west corner.
import type { Point } from '../land/noise.ts';
import { clamp } from '../scalar.ts';
import type { Bounds } from './bounds.ts';
import { REGION_WIDTH } from './plan.ts';

/** A bucket's width in metres, and how many lie along a side. */
export const BUCKET = 8;
export const BUCKETS = REGION_WIDTH / BUCKET;

/** The bucket of a position within a region. The region's own borders count as inside. */
export const bucketAt = (east: number, north: number): number =>
  clamp(Math.floor(north / BUCKET), 0, BUCKETS - 1) * BUCKETS + clamp(Math.floor(east / BUCKET), 0, BUCKETS - 1);

/** The columns and rows of the buckets within `reach` metres of a box, if the region at `corner` has any. */
export function bucketsRound({ x, z }: Point, box: Bounds, reach: number): Bounds | undefined {
  const west = Math.max(0, Math.floor((box.west - reach - x) / BUCKET));
  const east = Math.min(BUCKETS - 1, Math.floor((box.east + reach - x) / BUCKET));
  const south = Math.max(0, Math.floor((box.south - reach - z) / BUCKET));
  const north = Math.min(BUCKETS - 1, Math.floor((box.north + reach - z) / BUCKET));
  return west <= east && south <= north ? { west, east, south, north } : undefined;
}

/** For each bucket, how many from it eastward lie outside all the `boxes`, and pass `isFree`. */
export function countFreeRuns(boxes: Bounds[], isFree: (bucket: number) => boolean): Uint8Array {
  const runs = new Uint8Array(BUCKETS * BUCKETS).fill(1);
  for (const { west, east, south, north } of boxes)
    for (let row = south; row <= north; row++) runs.fill(0, row * BUCKETS + west, row * BUCKETS + east + 1);
  for (let bucket = runs.length - 1; bucket >= 0; bucket--) {
    if (runs[bucket] === 0 || !isFree(bucket)) runs[bucket] = 0;
    else if ((bucket + 1) % BUCKETS > 0) runs[bucket] += runs[bucket + 1];
  }
  return runs;
}
