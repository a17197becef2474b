import type { TileEntity } from '../components.ts';
import { removeEntity, type Entities } from '../entities.ts';
import type { Quadtree } from './quadtree.ts';
import { isPending } from './work.ts';

/** The newest revision of the land that a tile's children can draw all of, or -1. */
function childrenRevision({ tile }: TileEntity): number {
  if (tile.children.length < 4) return -1;
  return Math.min(...tile.children.map((child) => Math.max(child.tile.revision, childrenRevision(child))));
}

/** Shows a tile or its children: the finer if that is wanted and complete, and the newer after an edit. */
function show(entity: TileEntity, shown: TileEntity[], range: number): void {
  const { tile } = entity;
  const finer = childrenRevision(entity);
  // A tile that takes over from its children may still be waiting for its trees.
  const prefersChildren = tile.split || (tile.wanted && isPending(tile.work));
  if (!entity.ground || finer > tile.revision || (prefersChildren && finer === tile.revision)) {
    for (const child of tile.children) show(child, shown, range);
  } else if (!tile.wanted || tile.distance <= range) {
    tile.shown = true;
    shown.push(entity);
  }
}

/** Removes the tiles that are neither wanted nor standing in for one. Says whether any of these remain in use. */
function prune(entities: Entities, tiles: TileEntity[]): boolean {
  let inUse = false;
  for (let index = tiles.length - 1; index >= 0; index--) {
    const { tile } = tiles[index];
    if (prune(entities, tile.children) || tile.shown || tile.wanted) inUse = true;
    else removeEntity(entities, tiles.splice(index, 1)[0]);
  }
  return inUse;
}

/** Swaps tiles only when all their replacements have arrived, so the land never has a hole or an overlap. */
export function retireTiles(entities: Entities, tiles: Quadtree, range: number): void {
  if (!tiles.hasChanged) return;
  tiles.hasChanged = false;
  for (const { tile } of tiles.shown) tile.shown = false;
  const shown: TileEntity[] = [];
  for (const root of tiles.roots) if (root.tile.wanted) show(root, shown, range);
  tiles.shown = shown.sort((a, b) => a.tile.distance - b.tile.distance);
  prune(entities, tiles.roots);
}
