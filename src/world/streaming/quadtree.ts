import type { Area } from '../../generate/grid.ts';
import { TILE_CELLS, tileWidth, type TileAddress } from '../../generate/tiles/tile.ts';
import type { Entity, TileEntity } from '../components.ts';

/** The land's tiles, each of which is an entity. */
export interface Quadtree {
  /** The parent of them all in the scene graph. */
  node: Entity;
  roots: TileEntity[];
  /** The tiles that are drawn, nearest first. It is a new list whenever they change. */
  shown: TileEntity[];
  /** Where the tiles were last planned from, for what detail, and for which revision of the ground. */
  plan: { x: number; y: number; z: number; detail: string; revision: number };
  /** Whether `shown` is out of date. */
  hasChanged: boolean;
}

export function createQuadtree(node: Entity): Quadtree {
  return { node, roots: [], shown: [], plan: { x: 0, y: 0, z: 0, detail: '', revision: 0 }, hasChanged: false };
}

/** The ground that a tile is made from. Its normals read one sample beyond its border. */
export function footprintOf({ level, column, row }: TileAddress): Area {
  const width = tileWidth(level);
  const spacing = width / TILE_CELLS;
  return { x: column * width - spacing, z: row * width - spacing, width: width + 2 * spacing };
}
