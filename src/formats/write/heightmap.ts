import { encode } from 'fast-png';
import { rangeOf } from '../../generate/elevation/elevation.ts';
import { fittedIn, type ElevationName } from '../../params/elevation.ts';
import type { Params } from '../../params/schema.ts';
import { formatWorldFile } from '../../params/world-file.ts';
import type { OutputFile } from '../export-request.ts';
import { extensionOf, sidecarName } from '../file-names.ts';
import { hashOf } from '../hash.ts';
import { RECORD_KEYWORD } from '../record.ts';
import { writeGeoTiff, type PlacedRaster } from './geotiff.ts';

/** Spreads the range over all 65,536 levels. */
function quantise(samples: Float32Array, low: number, high: number): Uint16Array<ArrayBuffer> {
  const levels = new Uint16Array(samples.length);
  const toLevel = high > low ? 65535 / (high - low) : 0;
  for (let at = 0; at < samples.length; at++) levels[at] = (samples[at] - low) * toLevel + 0.5;
  return levels;
}

/** Writes the format that the name asks for, with its record. */
export async function writeHeightmap(
  name: string,
  raster: PlacedRaster,
  params: Params,
): Promise<{ files: OutputFile[]; low: number; high: number }> {
  const { width, height, samples, cellX, cellZ } = raster;
  const { min: low, max: high } = rangeOf(samples);
  const scale = {
    columns: width,
    rows: height,
    cellSize: cellX,
    ...(cellZ !== cellX && { cellSizeNorth: cellZ }),
    low,
    high,
  };
  const record = (elevation?: ElevationName): string => formatWorldFile({ edits: fittedIn(params), elevation });

  async function files(): Promise<OutputFile[]> {
    const extension = extensionOf(name);
    if (extension.startsWith('.tif')) return [{ name, parts: writeGeoTiff(raster, record()) }];
    const data = quantise(samples, low, high);
    if (extension === '.png') {
      const text = { [RECORD_KEYWORD]: record({ file: '', ...scale }) };
      return [{ name, parts: [encode({ width, height, data, depth: 16, channels: 1, text })] }];
    }
    const hash = await hashOf(new Blob([data]));
    const sidecar = record({ file: name, hash, bits: 16, bigEndian: false, ...scale });
    return [
      { name, parts: [new Uint8Array(data.buffer)] },
      { name: sidecarName(name), parts: [new TextEncoder().encode(sidecar)] },
    ];
  }
  return { files: await files(), low, high };
}
