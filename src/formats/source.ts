import { settingsIn, type ElevationName, type ElevationSettings } from '../params/elevation.ts';
import type { WorldFile } from '../params/world-file.ts';
import { isSameName } from './file-names.ts';

/** An elevation file, not yet read, with what came beside it. */
export interface HeightmapSource {
  name: string;
  bytes: Blob;
  /** Of the bytes, if it is known already. */
  hash?: string;
  settings?: ElevationSettings;
  /** The record that was exported beside a file that has no room for one. */
  sidecar?: WorldFile;
  /** The text of the `.prj` file beside an ESRI ASCII grid. */
  prj?: string;
}

/** Whether a file, whose hash is known, is the one that a link or a saved world refers to. */
export const isFileOf = ({ file, hash }: ElevationName, source: Pick<HeightmapSource, 'name' | 'hash'>): boolean =>
  hash ? hash === source.hash : isSameName(file, source.name);

/** Whether a name has the scale in an export's record. Without a hash, only that tells two exports apart. */
export const hasScaleOf = (name: ElevationSettings, { elevation }: WorldFile): boolean =>
  (['rows', 'cellSize', 'low', 'high'] as const).every((key) => Math.abs(name[key]! - elevation![key]!) < 0.001);

/** Whether a link without a hash was made with another record than this file's. One that counts the rows had a record. */
export const isOtherExport = (name: ElevationName, { sidecar }: Pick<HeightmapSource, 'sidecar'>): boolean =>
  !name.hash && name.rows !== undefined && sidecar?.elevation !== undefined && !hasScaleOf(name, sidecar);

/** How to read that file, so as to stand on the ground that the link was made on. */
export function asNamed(name: ElevationName, source: HeightmapSource): HeightmapSource {
  // A hash is written with all that the files beside it said. A format's name can matter too, so it gets its old one.
  const found = name.hash ? { name: name.file, bytes: source.bytes, hash: source.hash } : source;
  return { ...found, settings: settingsIn(name) };
}
