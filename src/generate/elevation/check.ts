import { quoted } from '../../params/checks.ts';
import { CELL_SIZES, HIGHEST } from '../../params/elevation.ts';
import type { Raster } from './elevation.ts';

/** A caller's raster, with its samples as floats. Throws, naming the cause, if it cannot be ground. */
export function checkRaster(raster: Raster): Raster {
  const { width, height, samples } = Object(raster) as Partial<Raster>;
  if (!isCount(width) || !isCount(height)) {
    throw new RangeError(
      `A raster's width and height must be whole numbers from 2 up, not ${quoted(width)} and ${quoted(height)}.`,
    );
  }
  if (typeof samples !== 'object' || samples?.length === undefined) {
    throw new TypeError(`A raster's samples must be a Float32Array, not ${quoted(samples)}.`);
  }
  if (samples.length !== width * height) {
    throw new RangeError(`A raster of ${width} × ${height} needs ${width * height} samples, not ${samples.length}.`);
  }
  let hasData = false;
  for (let at = 0; at < samples.length; at++) {
    const sample = samples[at];
    if (typeof sample !== 'number' || Math.abs(sample) > HIGHEST) {
      throw new RangeError(
        `The sample at row ${Math.floor(at / width)}, column ${at % width} must be a height within ${HIGHEST} m of sea level, or NaN for a gap, not ${quoted(sample)}.`,
      );
    }
    hasData ||= sample === sample;
  }
  if (!hasData) throw new RangeError('A raster needs at least one height, and all its samples are NaN.');
  return { width, height, samples: samples instanceof Float32Array ? samples : Float32Array.from(samples) };
}

const isCount = (value?: number): value is number => Number.isInteger(value) && value! >= 2;

export const isCellSize = (metres: unknown): boolean =>
  typeof metres === 'number' && metres >= CELL_SIZES[0] && metres <= CELL_SIZES[1];

export function checkCells(cellX: number, cellZ: number): void {
  if (isCellSize(cellX) && isCellSize(cellZ)) return;
  throw new RangeError(
    `The distances between samples must both be from ${CELL_SIZES.join(' to ')} m, not ${quoted(cellX)} and ${quoted(cellZ)}.`,
  );
}
