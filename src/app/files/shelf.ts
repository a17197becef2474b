import { get, update } from 'idb-keyval';

type Shelf = { name: string; bytes: Blob }[];

const KEY = 'vandra-elevation-files';
const MOST_KEPT = 4;

/** Keeps the latest few elevation files in this browser. Gives false if its storage is blocked or full. */
export async function shelve(name: string, bytes: Blob): Promise<boolean> {
  try {
    await update<Shelf>(KEY, (shelf = []) =>
      [{ name, bytes }, ...shelf.filter((kept) => kept.name !== name)].slice(0, MOST_KEPT),
    );
    return true;
  } catch {
    return false;
  }
}

export async function takeFromShelf(name: string): Promise<Blob | undefined> {
  try {
    return (await get<Shelf>(KEY))?.find((kept) => kept.name === name)?.bytes;
  } catch {
    return undefined;
  }
}
