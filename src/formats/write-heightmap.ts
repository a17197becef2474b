import { encode } from 'fast-png';
import { rangeOf, type Raster } from '../generate/elevation';
import type { Params } from '../params/schema';
import type { ElevationName } from '../params/elevation';
import { formatWorldFile } from '../params/world-file';
import { RECORD_KEYWORD } from './read/png';
import { extensionOf, sidecarName } from './read/reading';
import { writeGeoTiff } from './write-geotiff';

/** A finished file, in pieces that need not be joined to be saved. */
export interface OutputFile {
  name: string;
  parts: Uint8Array[];
}

/** Heights in metres, and where their first sample lies. */
export interface PlacedRaster extends Raster {
  west: number;
  north: number;
  cellX: number;
  cellZ: number;
}

/** Spreads the range over all 65,536 levels. */
function quantise(samples: Float32Array, low: number, high: number): Uint16Array {
  const levels = new Uint16Array(samples.length);
  const toLevel = high > low ? 65535 / (high - low) : 0;
  for (let at = 0; at < samples.length; at++) levels[at] = (samples[at] - low) * toLevel + 0.5;
  return levels;
}

/**
 * Writes the format that the name asks for. The scale is recorded as a world file that names the heightmap: inside a
 * PNG or a GeoTIFF, and beside a RAW file, which must hold nothing but samples.
 */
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
    if (extension.startsWith('.tif')) return [{ name, parts: writeGeoTiff(raster, raster, record()) }];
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
