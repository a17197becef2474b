import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isPrjOf, isRawName, isSidecarOf } from '../formats/file-names.ts';
import { parseSidecar } from '../formats/record.ts';
import type { HeightmapSource } from '../formats/source.ts';
import { parseElevationSettings, type ElevationSettings } from '../params/elevation.ts';
import { openFile, parseFile } from './disk.ts';

/** The options that say how to read an elevation file. */
export interface ReadingOptions extends Pick<ElevationSettings, 'encoding' | 'columns' | 'bits' | 'heightUnit'> {
  cellSize?: number[];
  range?: number[];
  byteOrder?: 'little' | 'big';
  firstRow?: 'north' | 'south';
  waterLevel?: number;
}

const OPTION_NAMES = {
  ...{ columns: '--columns', bits: '--bits', cellSize: '--cell-size', cellSizeNorth: '--cell-size' },
  ...{ low: '--range', high: '--range', 'water.level': '--water-level' },
};

export function settingsOf(options: ReadingOptions): ElevationSettings {
  const { encoding, columns, bits, heightUnit, cellSize, range, byteOrder, firstRow, waterLevel } = options;
  const settings = {
    ...{
      encoding,
      columns,
      bits,
      bigEndian: byteOrder && byteOrder === 'big',
      southFirst: firstRow && firstRow === 'south',
    },
    ...{ cellSize: cellSize?.[0], cellSizeNorth: cellSize?.[1], heightUnit, low: range?.[0], high: range?.[1] },
    'water.level': waterLevel,
  };
  return parseElevationSettings(settings, OPTION_NAMES);
}

/** The paths of the files in a folder whose names pass a test. A folder that cannot be listed has none. */
export async function findIn(folder: string, test: (name: string) => boolean): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter(test).map((name) => join(folder, name));
}

/** The file at `path`, with the record or the `.prj` that lies beside it. `paths` are all that were opened. */
export async function openHeightmap(path: string): Promise<{ source: HeightmapSource; paths: string[] }> {
  const name = basename(path);
  const source = { name, bytes: await openFile(path) };
  const isCompanion = isRawName(name) ? isSidecarOf : isPrjOf;
  const [beside] = await findIn(dirname(path), (other) => other !== name && isCompanion(name, other));
  if (!beside) return { source, paths: [path] };
  const companion = isRawName(name)
    ? { sidecar: await parseFile(beside, parseSidecar) }
    : { prj: await parseFile(beside, String) };
  return { source: { ...source, ...companion }, paths: [path, beside] };
}
