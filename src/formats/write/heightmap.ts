import { encode } from 'fast-png';
import { rangeOf } from '../../generate/elevation/elevation.ts';
import type { ElevationName } from '../../params/elevation.ts';
import type { Params } from '../../params/schema.ts';
import { formatWorldFile } from '../../params/world-file.ts';
import type { OutputFile } from '../export-request.ts';
import { extensionOf } from '../extension.ts';
import { RECORD_KEYWORD, sidecarName } from '../record.ts';
import { writeGeoTiff, type PlacedRaster } from './geotiff.ts';

/** Spreads the range over all 65,536 levels. */
function quantise(samples: Float32Array, low: number, high: number): Uint16Array {
  const levels = new Uint16Array(samples.length);
  const toLevel = high > low ? 65535 / (high - low) : 0;
  for (let at = 0; at < samples.length; at++) levels[at] = (samples[at] - low) * toLevel + 0.5;
  return levels;
}

/** Writes the format that the name asks for, with its record. */
export function writeHeightmap(
  name: string,
  raster: PlacedRaster,
  params: Params,
): { files: OutputFile[]; low: number; high: number } {
  const { width, height, samples, cellX, cellZ } = raster;
  const { min: low, max: high } = rangeOf(samples);
  const scale = { cellSize: cellX, ...(cellZ !== cellX && { cellSizeNorth: cellZ }), low, high };
  const kept = ['water.level', 'cover.rock', 'cover.snow', 'forest.treeLine'] as const;
  const edits = Object.fromEntries(kept.map((parameter) => [parameter, params[parameter]]));
  const record = (elevation?: ElevationName): string => formatWorldFile({ edits, elevation });

  function files(): OutputFile[] {
    const extension = extensionOf(name);
    if (extension.startsWith('.tif')) return [{ name, parts: writeGeoTiff(raster, record()) }];
    const data = quantise(samples, low, high);
    if (extension === '.png') {
      const text = { [RECORD_KEYWORD]: record({ file: '', ...scale }) };
      return [{ name, parts: [encode({ width, height, data, depth: 16, channels: 1, text })] }];
    }
    const sidecar = record({ file: name, columns: width, rows: height, bits: 16, bigEndian: false, ...scale });
    return [
      { name, parts: [new Uint8Array(data.buffer)] },
      { name: sidecarName(name), parts: [new TextEncoder().encode(sidecar)] },
    ];
  }
  return { files: files(), low, high };
}
