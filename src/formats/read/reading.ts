import type { Raster } from '../../generate/elevation/elevation.ts';
import { RADIANS } from '../../generate/scalar.ts';
import type { ElevationSettings } from '../../params/elevation.ts';
import type { WorldFile } from '../../params/world-file.ts';

export const LARGEST_SIDE = 8193;

/** What a reader makes of a file. */
export interface Reading extends Raster {
  format: string;
  /** Whether the samples are heights in metres, or only levels. */
  inMetres: boolean;
  /** Metres between samples, if the file says. */
  cell?: { x: number; z: number };
  /** What the file left open, and what was chosen. Each is a sentence. */
  assumed: string[];
  /** The settings that this kind of file takes, with the values that were used. */
  choices?: ElevationSettings;
  /** What Vandra noted when it exported the file. */
  record?: WorldFile;
}

/** Called with the size from a header, before any memory is taken for samples. */
export function checkSize(width: number, height: number): void {
  if (!(Number.isInteger(width) && Number.isInteger(height) && width >= 2 && height >= 2)) {
    throw new Error(`its size is given as ${width} × ${height}, and ground needs at least 2 × 2 whole samples`);
  }
  if (width * height > LARGEST_SIDE ** 2) {
    throw new Error(`it has ${width} × ${height} samples, and the limit is ${LARGEST_SIDE}². Crop it or scale it down`);
  }
}

export async function viewOf(bytes: Blob, start = 0, end = bytes.size): Promise<DataView<ArrayBuffer>> {
  return new DataView(await bytes.slice(start, end).arrayBuffer());
}

/** Metres across a cell that is given in degrees, from the usual series for the WGS 84 ellipsoid. */
export function cellInMetres(degreesEast: number, degreesNorth: number, latitude: number): { x: number; z: number } {
  const cos = (multiple: number): number => Math.cos(multiple * Math.min(89, Math.abs(latitude)) * RADIANS);
  return { x: degreesEast * (111_412.84 * cos(1) - 93.5 * cos(3)), z: degreesNorth * (111_132.92 - 559.82 * cos(2)) };
}

/** Files mark voids with values like these even where their header forgets to say so. */
export const isVoid = (value: number): boolean =>
  value === -9999 || value === -32767 || value === -32768 || value === -99999 || !(Math.abs(value) < 1e30);
