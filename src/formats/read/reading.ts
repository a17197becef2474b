import type { Raster } from '../../generate/elevation/elevation.ts';
import type { ElevationSettings } from '../../params/elevation.ts';
import type { WorldFile } from '../../params/world-file.ts';

export const LARGEST_SIDE = 8193;

/** What a reader makes of a file. */
export interface Reading extends Raster {
  format: string;
  /** Whether the samples are heights in metres, or only levels. */
  inMetres: boolean;
  /** The level that white, or a sample with every bit set, has. */
  topLevel?: number;
  /** Metres between samples, if the file says. */
  cell?: { x: number; z: number };
  /** What the file left open, and what was chosen. Each is a sentence. */
  assumed: string[];
  /** The settings that this kind of file takes, with the values that were used. */
  choices?: ElevationSettings;
  /** What Vandra noted when it exported the file. */
  record?: WorldFile;
}

export const fitsLimit = ({ width, height }: { width: number; height: number }): boolean =>
  width * height <= LARGEST_SIDE ** 2;

/** Called with the size from a header, before any memory is taken for samples. */
export function checkSize(width: number, height: number): void {
  if (!(Number.isInteger(width) && Number.isInteger(height) && width >= 2 && height >= 2)) {
    throw new Error(`its size is given as ${width} × ${height}, and ground needs at least 2 × 2 whole samples`);
  }
  if (!fitsLimit({ width, height })) {
    throw new Error(`it has ${width} × ${height} samples, and the limit is ${LARGEST_SIDE}². Crop it or scale it down`);
  }
}

export async function viewOf(bytes: Blob, start = 0, end = bytes.size): Promise<DataView<ArrayBuffer>> {
  return new DataView(await bytes.slice(start, end).arrayBuffer());
}

export function flipRows({ width, height, samples }: Raster): void {
  for (let top = 0, bottom = (height - 1) * width; top < bottom; top += width, bottom -= width) {
    const row = samples.slice(top, top + width);
    samples.copyWithin(top, bottom, bottom + width).set(row, bottom);
  }
}

/** Files mark voids with values like these even where their header forgets to say so. */
export const isVoid = (value: number): boolean =>
  value === -9999 || value === -32767 || value === -32768 || value === -99999 || !(Math.abs(value) < 1e30);
