// Where the file that a link or a saved world refers to may be: under the player, on the server, or in this browser.
import { isFileOf, isOtherExport, type HeightmapSource } from '../../formats/source.ts';
import { formatElevationEntries, type ElevationName } from '../../params/elevation.ts';
import { hashInWorker } from '../../workers/files.ts';
import { findCached } from './elevation-cache.ts';

/** What the command line writes into the page about its `--heightmap`. */
export type Served = Omit<HeightmapSource, 'bytes'>;

const spelling = (name: ElevationName): string => JSON.stringify(formatElevationEntries(name).sort());
export const isSameGround = (a: ElevationName, b: ElevationName): boolean => spelling(a) === spelling(b);

export async function fetchServed(served: Served): Promise<HeightmapSource | undefined> {
  try {
    const reply = await fetch('heightmap');
    return reply.ok ? { ...served, bytes: await reply.blob() } : undefined;
  } catch {
    return undefined;
  }
}

export async function findFile(
  name: ElevationName,
  { present, served }: { present?: HeightmapSource; served?: Served },
  signal: AbortSignal,
): Promise<HeightmapSource | undefined> {
  const isNamed = (source: Served): boolean => (name.hash ? isFileOf(name, source) : source.name === name.file);
  if (present && name.hash && isNamed(present)) return present;
  const fetched = served && isNamed(served) ? await fetchServed(served) : undefined;
  if (fetched) return fetched;
  const cached = await findCached(name, signal);
  // The file underfoot still has its record, which a kept one has not.
  return present && isNamed(present) && (!cached || cached.hash === present.hash) ? present : cached;
}

/** The one among the user's files that a link refers to. */
export async function pickNamed(
  name: ElevationName,
  sources: HeightmapSource[],
  signal: AbortSignal,
): Promise<HeightmapSource | undefined> {
  for (const source of sources) {
    const hash = name.hash && (await hashInWorker(source.bytes, signal));
    if (isFileOf(name, { ...source, hash }) && !isOtherExport(name, source)) return { ...source, hash };
  }
  return undefined;
}

/** A chosen file is only a path to the disk, and cannot be read again once it is moved. Without room for a copy, it must do. */
export const copyOf = (bytes: Blob): Promise<Blob> | Blob =>
  bytes instanceof File ? new Response(bytes.stream()).blob().catch(() => bytes) : bytes;
