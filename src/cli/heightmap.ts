import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { HeightmapSource } from '../formats/heightmap.ts';
import { parseRecord, sidecarName } from '../formats/record.ts';
import type { ElevationSettings } from '../params/elevation.ts';
import { openFile, parseFile } from './disk.ts';

/** The options that say how to read an elevation file. */
export interface ReadingOptions extends Pick<ElevationSettings, 'encoding' | 'columns' | 'bits'> {
  cellSize?: number[];
  range?: number[];
  byteOrder?: 'little' | 'big';
}

export function settingsOf({ encoding, columns, bits, cellSize, range, byteOrder }: ReadingOptions): ElevationSettings {
  const settings = {
    ...{ encoding, columns, bits, bigEndian: byteOrder && byteOrder === 'big' },
    ...{ cellSize: cellSize?.[0], cellSizeNorth: cellSize?.[1], low: range?.[0], high: range?.[1] },
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** The file at `path`, with its record if it has one beside it. The options override the `saved` settings. */
export async function openHeightmap(
  path: string,
  options: ReadingOptions,
  saved: ElevationSettings = {},
): Promise<HeightmapSource> {
  const bytes = await openFile(path);
  const beside = sidecarName(path);
  const sidecar = /\.(r16|raw)$/i.test(path) && existsSync(beside) ? await parseFile(beside, parseRecord) : undefined;
  return { name: basename(path), bytes, settings: { ...saved, ...settingsOf(options) }, sidecar };
}
