import type { With } from 'miniplex';
import type { JobOutput } from '../generate/jobs.ts';
import type { Tile, TileAddress, TileDetail } from '../generate/tiles/tile.ts';
import type { Vector } from '../generate/tree/transform-stack.ts';
import type { Walker } from './player/walker.ts';
import type { Work } from './streaming/work.ts';

/** A position relative to the parent's. Removing a parent removes its children. */
export interface Transform {
  position: Vector;
  parent?: Entity;
}

/** A node of the terrain's quadtree. */
export interface TileNode {
  address: TileAddress;
  work: Work<Tile>;
  /** The revision of the land that its `ground` shows, or -1 while it has none. */
  revision: number;
  /** From the viewer to its nearest point, in metres. */
  distance: number;
  /** Whether the plan wants it at all, and whether it wants its children in its place. */
  wanted: boolean;
  split: boolean;
  /** Whether it is one of the tiles that are drawn, which cover the land exactly once. */
  shown: boolean;
  /** What it was last asked for with. */
  detail?: TileDetail;
  children: TileEntity[];
}

/** Data that workers make for the whole world. Each arrives as the component of its name. */
export const GENERATED_ASSETS = ['patterns', 'clouds', 'flora', 'survey', 'horizon', 'landmarks'] as const;
export type AssetName = (typeof GENERATED_ASSETS)[number];

export interface Entity extends Partial<{ [Name in AssetName]: JobOutput<Name> }> {
  name: string;
  transform: Transform;
  walker?: Walker;
  tile?: TileNode;
  /** A tile's finished ground and plants. */
  ground?: Tile;
  /** `revision` is that of the land which the asset was last made from. */
  asset?: { name: AssetName; work: Work<JobOutput<AssetName>>; revision?: number };
}

export type TileEntity = With<Entity, 'tile'>;

/** The job behind a tile or an asset. */
export const workOf = ({ tile, asset }: Entity): Work<Tile | JobOutput<AssetName>> | undefined =>
  tile?.work ?? asset?.work;
