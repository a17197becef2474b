// Finds the elevation file that a world stands on.
import { basename } from 'node:path';
import { isSameName, isSidecarOf } from '../formats/file-names.ts';
import { hashOf } from '../formats/hash.ts';
import { isRecord } from '../formats/record.ts';
import { asNamed, isOtherExport, type HeightmapSource } from '../formats/source.ts';
import type { ElevationName } from '../params/elevation.ts';
import type { WorldFile } from '../params/world-file.ts';
import { findIn, openHeightmap } from './heightmap.ts';

export interface FoundPlace {
  source: HeightmapSource;
  /** Every file that it is read from. */
  paths: string[];
  /** Said if it is not the file that the world was saved on. */
  doubt?: string;
}

/** Where a world came from: its folder, and its own name unless it is a link. */
interface Origin {
  folder: string;
  name?: string;
}

/** The files that could be the named one, the likeliest first. */
async function candidatesFor(
  saved: WorldFile,
  { file, hash }: ElevationName,
  { folder, name }: Origin,
): Promise<string[]> {
  // A browser numbers a second download, and not the name inside its record.
  const own = name && isRecord(saved) ? await findIn(folder, (other) => isSidecarOf(other, name)) : [];
  if (own.length > 0) return own;
  const copies = await findIn(folder, (other) => isSameName(other, basename(file)));
  const exact = copies.filter((path) => basename(path) === basename(file));
  if (hash) return [...new Set([...exact, ...copies])];
  return exact.length > 0
    ? exact
    : copies.filter((path) => basename(path).toLowerCase() === basename(file).toLowerCase());
}

async function open(path: string, saved: WorldFile, elevation: ElevationName): Promise<FoundPlace> {
  const { source, paths } = await openHeightmap(path);
  // An export may have been edited, which its reader finds out and says.
  if (isRecord(saved)) return { source: { ...source, sidecar: saved }, paths };
  const hash = elevation.hash && (await hashOf(source.bytes));
  // Under the very name, another scale is the world's own choice.
  const isOther = source.name !== basename(elevation.file) && isOtherExport(elevation, source);
  if (hash === elevation.hash && !isOther) return { source: asNamed(elevation, { ...source, hash }), paths };
  const doubt = `${source.name} is not the ${elevation.file} that this world was saved on, so it is read without that file's settings.`;
  return { source, paths, doubt };
}

/** The file that was `given`, else the one beside the world. Only a given one may differ from what the world was saved on. */
export async function findPlace(saved: WorldFile, origin: Origin, given?: string): Promise<FoundPlace | undefined> {
  const { elevation } = saved;
  if (given !== undefined) return elevation ? open(given, saved, elevation) : openHeightmap(given);
  if (!elevation) return undefined;
  const candidates = await candidatesFor(saved, elevation, origin);
  for (const path of candidates) {
    const found = await open(path, saved, elevation);
    if (!found.doubt) return found;
  }
  const lack =
    candidates.length > 0 ? `and ${candidates[0]} has other contents` : `which is not in the folder "${origin.folder}"`;
  throw new Error(`This world stands on the elevation file ${elevation.file}, ${lack}. Give it with --heightmap.`);
}
