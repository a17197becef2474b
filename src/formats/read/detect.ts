import { extensionOf } from '../file-names.ts';
import type { Progress } from '../progress.ts';
import type { HeightmapSource } from '../source.ts';
import { looksLikeEsriAscii, readEsriAscii } from './esri-ascii.ts';
import { readPng } from './png.ts';
import { readHgt, readRaw } from './raw.ts';
import type { Reading } from './reading.ts';
import { readTiff } from './tiff/tiff.ts';

/** Files that people take for elevation, by their first bytes. */
const MISTAKES: Record<string, string> = {
  'PK\x03\x04': 'it is a ZIP archive. Unpack it first',
  '\x1f\x8b\x08': 'it is compressed with gzip. Unpack it first',
  '\xff\xd8\xff':
    'it is a JPEG, whose losses would show as blocks in the ground. Use the PNG or GeoTIFF that it came from',
  'version https://git-lfs': 'it is a Git LFS pointer, not the file itself',
};

/** Formats with a header are known by it, whatever their name. Those without are known by their extension. */
export async function readAnyFormat(source: HeightmapSource, progress: Progress): Promise<Reading> {
  const { name, bytes, settings = {} } = source;
  if (bytes.size === 0) throw new Error('it is empty');
  const head = bytes.slice(0, 256);
  const start = String.fromCharCode(...new Uint8Array(await head.arrayBuffer()));
  const extension = extensionOf(name);
  if (start.startsWith('\x89PNG')) return readPng(bytes, settings);
  if (['II*\0', 'MM\0*', 'II+\0', 'MM\0+'].includes(start.slice(0, 4))) return readTiff(bytes, settings, progress);
  if (looksLikeEsriAscii(await head.text())) return readEsriAscii(source, progress);
  if (extension === '.hgt') return readHgt(bytes, name);
  if (extension === '.r16') return readRaw(bytes, { bits: 16, ...settings });
  if (extension === '.r32') return readRaw(bytes, { bits: 32, ...settings });
  if (extension === '.raw') return readRaw(bytes, settings);
  const mistake = Object.entries(MISTAKES).find(([signature]) => start.startsWith(signature));
  if (extension === '.asc' && !mistake)
    throw new Error('it does not start with an ESRI ASCII header (ncols, nrows, cellsize) in UTF-8');
  throw new Error(
    mistake?.[1] ??
      'it is not a PNG, a GeoTIFF or an ESRI ASCII grid, and its name does not end in .raw, .r16, .r32 or .hgt',
  );
}
