// The latest few elevation files, kept in this browser so that a reload or a link finds its ground.
import { get, update } from 'idb-keyval';
import type { ElevationName } from '../../params/elevation.ts';
import { hashInWorker } from '../../workers/files.ts';

export interface CachedFile {
  name: string;
  bytes: Blob;
  /** A file that 0.1.0 kept has none. */
  hash?: string;
  /** Whether it was kept by 0.1.0, whose links and worlds mean this very file by its name. */
  ownsName?: boolean;
}

const KEY = 'vandra-elevation-files';
const MOST_KEPT = 4;

/** Those that storage would not take. They last for this visit, so that Undo can come back to them. */
let unstored: CachedFile[] = [];

/** Storage may be blocked. */
async function listFiles(): Promise<CachedFile[]> {
  try {
    return [...unstored, ...((await get<CachedFile[]>(KEY)) ?? [])];
  } catch {
    return unstored;
  }
}

/** Gives false if storage is blocked or full. */
export async function cacheFile({ name, bytes, hash }: CachedFile, signal: AbortSignal): Promise<boolean> {
  try {
    // Without this, a file that 0.1.0 kept would be kept twice, and push another out.
    const old = (await listFiles()).find((kept) => !kept.hash && kept.name === name && kept.bytes.size === bytes.size);
    const isOld = old !== undefined && (await hashInWorker(old.bytes, signal)) === hash;
    const isSame = (kept: CachedFile): boolean => kept.name === name && (kept.hash ? kept.hash === hash : isOld);
    await update<CachedFile[]>(KEY, (files = []) => {
      const ownsName = isOld || files.find(isSame)?.ownsName;
      return [{ name, bytes, hash, ownsName }, ...files.filter((kept) => !isSame(kept))].slice(0, MOST_KEPT);
    });
    return true;
  } catch {
    unstored = [{ name, bytes, hash }, ...unstored.filter((kept) => kept.hash !== hash)].slice(0, MOST_KEPT);
    return false;
  }
}

/** Finds a file by its hash. Without one the name must do, unless that would be a guess among several files. */
export async function findCached({ file, hash }: ElevationName, signal: AbortSignal): Promise<CachedFile | undefined> {
  const files = await listFiles();
  if (!hash) {
    const named = files.filter(({ name }) => name === file);
    return new Set(named.map((kept) => kept.hash)).size === 1
      ? named[0]
      : named.find((kept) => kept.ownsName || !kept.hash);
  }
  const known = files.find((kept) => kept.hash === hash);
  if (known) return known;
  for (const old of files.filter((kept) => !kept.hash)) {
    if ((await hashInWorker(old.bytes, signal).catch(() => undefined)) === hash) return { ...old, hash };
  }
  return undefined;
}
