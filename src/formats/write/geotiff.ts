import type { Raster } from '../../generate/elevation/elevation.ts';

/** Heights in metres, and where their first sample lies, in metres east and north. */
export interface PlacedRaster extends Raster {
  west: number;
  north: number;
  cellX: number;
  cellZ: number;
}

type Tag = [number: number, type: keyof typeof TYPES, values: ArrayLike<number>];

/** TIFF's code for each type, and an array of it. Typed arrays are little-endian wherever browsers run. */
const TYPES = {
  text: [2, Uint8Array],
  short: [3, Uint16Array],
  long: [4, Uint32Array],
  double: [12, Float64Array],
} as const;

const ENTRY_BYTES = 12;
const ROWS_IN_STRIP = 16;
/** Version 1.1.0 and three keys: a projection of our own, samples at the centres of pixels, and metres. */
const GEO_KEYS = [1, 1, 0, 3, 1024, 0, 1, 32767, 1025, 0, 1, 1, 3076, 0, 1, 9001];

/**
 * An uncompressed float32 GeoTIFF, as its samples between a header and a directory. The geotiff package's writer
 * allocates a buffer for every sample.
 */
export function writeGeoTiff(
  { width, height, samples, west, north, cellX, cellZ }: PlacedRaster,
  description: string,
): Uint8Array[] {
  const firstRows = Array.from({ length: Math.ceil(height / ROWS_IN_STRIP) }, (_, strip) => strip * ROWS_IN_STRIP);
  const tags: Tag[] = [
    [256, 'long', [width]],
    [257, 'long', [height]],
    [258, 'short', [32]], // bits in a sample
    [259, 'short', [1]], // no compression
    [262, 'short', [1]], // black is zero
    [270, 'text', new TextEncoder().encode(`${description}\0`)],
    [273, 'long', firstRows.map((row) => 8 + 4 * width * row)], // where each strip starts
    [277, 'short', [1]], // one band
    [278, 'long', [ROWS_IN_STRIP]],
    [279, 'long', firstRows.map((row) => 4 * width * Math.min(ROWS_IN_STRIP, height - row))], // its length
    [339, 'short', [3]], // floating point
    [33550, 'double', [cellX, cellZ, 0]],
    [33922, 'double', [0, 0, 0, west - cellX / 2, north + cellZ / 2, 0]], // the first pixel's outer corner
    [34735, 'short', GEO_KEYS],
  ];

  const start = 8 + samples.byteLength;
  const directory = new Uint8Array(2 + tags.length * ENTRY_BYTES + 4);
  const view = new DataView(directory.buffer);
  const overflow: Uint8Array[] = [];
  let end = start + directory.length;
  view.setUint16(0, tags.length, true);
  tags.forEach(([number, type, values], index) => {
    const [code, List] = TYPES[type];
    const bytes = new Uint8Array(new List(values).buffer);
    const at = 2 + index * ENTRY_BYTES;
    view.setUint16(at, number, true);
    view.setUint16(at + 2, code, true);
    view.setUint32(at + 4, values.length, true);
    if (bytes.length <= 4) return directory.set(bytes, at + 8);
    // Longer values follow the directory, each at an even offset.
    view.setUint32(at + 8, end, true);
    overflow.push(bytes, new Uint8Array(bytes.length % 2));
    end += bytes.length + (bytes.length % 2);
  });
  const header = new Uint8Array(Uint32Array.of(0x002a4949, start).buffer);
  return [header, new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength), directory, ...overflow];
}
