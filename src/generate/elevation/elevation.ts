import type { ElevationName } from '../../params/elevation.ts';
import type { Edits } from '../../params/schema.ts';

/** A rectangle of heights, row by row from the north-west corner. NaN stands where there is no data. */
export interface Raster {
  width: number;
  height: number;
  samples: Float32Array;
}

/** Every `stride`th sample of a file, starting `column` and `row` strides from its north-west corner. */
export interface Patch extends Raster {
  stride: number;
  column: number;
  row: number;
}

/** A real place, centred on the origin. It is plain data, so it travels to workers as it is. */
export interface Elevation {
  /** How a link or a saved world refers to it. */
  name?: ElevationName;
  /** Samples in the whole file, and the metres between them. */
  width: number;
  height: number;
  cellX: number;
  cellZ: number;
  /** All of the file on the main thread; in a job, only the window that the job reads. */
  patch: Patch;
  /** All of the file, small and blurred. The land beyond its edge starts from this. */
  overview: Patch;
  summit: { x: number; y: number; z: number };
  /** How far land must be drawn for that summit to show from its foot, in metres. */
  sightRange: number;
  /** Parameters that suit this place. They override the preset, and edits override them. */
  fit: Edits & { 'water.level': number };
}

export function rangeOf(samples: Float32Array): { min: number; max: number; missing: number } {
  let min = Infinity;
  let max = -Infinity;
  let missing = 0;
  for (let at = 0; at < samples.length; at++) {
    const sample = samples[at];
    if (sample < min) min = sample;
    if (sample > max) max = sample;
    if (sample !== sample) missing++;
  }
  return { min, max, missing };
}

/** Metres from the first sample to the last, west to east and south to north. */
export function extentOf({ width, height, cellX, cellZ }: Pick<Elevation, 'width' | 'height' | 'cellX' | 'cellZ'>): {
  x: number;
  z: number;
} {
  return { x: (width - 1) * cellX, z: (height - 1) * cellZ };
}
