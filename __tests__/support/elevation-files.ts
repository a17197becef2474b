// Elevation files made by routes other than the product's own writers.
import { encode } from 'fast-png';
import { writeArrayBuffer } from 'geotiff';
import type { Raster } from '../../src/generate/elevation/elevation.ts';

/** Whole metres from 100 up, with one peak north-east of the middle, so that any flip or turn shows. */
export function lopsided(width: number, height: number, peak = 1500): Raster {
  const samples = new Float32Array(width * height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [u, v] = [column / (width - 1), row / (height - 1)];
      const mountain = Math.exp(-14 * ((u - 0.7) ** 2 + (v - 0.25) ** 2));
      samples[at++] = Math.round(100 + peak * (mountain + 0.06 * u + 0.02 * v + 0.01 * Math.sin(40 * u * v)));
    }
  }
  return { width, height, samples };
}

export function pngOf({ width, height, samples }: Raster, pixel: (value: number) => number[], depth = 8): Uint8Array {
  const channels = pixel(0).length;
  const data = new (depth === 16 ? Uint16Array : Uint8Array)(samples.length * channels);
  samples.forEach((value, at) => data.set(pixel(value), at * channels));
  return encode({ width, height, data, channels, depth: depth as 8 | 16 });
}

export function terrainRgb(metres: number): number[] {
  const tenths = Math.round(10 * (metres + 10_000));
  return [tenths >> 16, (tenths >> 8) & 255, tenths & 255];
}

export function terrarium(metres: number): number[] {
  const shifted = metres + 32768;
  return [shifted >> 8, shifted & 255, Math.floor((shifted % 1) * 256)];
}

export function wordsOf({ samples }: Raster, bigEndian: boolean): Uint8Array {
  const bytes = Buffer.from(Int16Array.from(samples).buffer);
  return bigEndian ? bytes.swap16() : bytes;
}

export function esriOf(
  { width, height, samples }: Raster,
  placement = 'xllcorner 500000\nyllcorner 4100000\ncellsize 25',
): string {
  const rows = Array.from({ length: height }, (_, row) => samples.subarray(row * width, (row + 1) * width).join(' '));
  return `ncols ${width}\nnrows ${height}\n${placement}\nNODATA_value -1\n${rows.join('\n')}\n`;
}

export function tiffOf({ width, height, samples }: Raster, tags: Record<string, unknown>): Uint8Array {
  return new Uint8Array(writeArrayBuffer(samples, { width, height, ...tags }));
}

export const sourceOf = (name: string, ...parts: (Uint8Array | string)[]) => ({
  name,
  bytes: new Blob(parts as BlobPart[]),
});

export function worstDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let worst = a.length === b.length ? 0 : Infinity;
  for (let at = 0; at < a.length; at++) worst = Math.max(worst, Math.abs(a[at] - b[at]));
  return worst;
}
