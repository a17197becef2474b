import type { With } from 'miniplex';
import type { JobOutput } from '../generate/jobs';
import type { Tile, TileAddress, TileDetail } from '../generate/tile';
import type { Vector } from '../generate/tree/transform-stack';
import type { Walker } from './walker';
import type { Work } from './work';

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
export const SUPPLIES = ['patterns', 'clouds', 'flora', 'survey', 'horizon', 'landmarks'] as const;
export type SupplyName = (typeof SUPPLIES)[number];

export interface Entity extends Partial<{ [Name in SupplyName]: JobOutput<Name> }> {
  name: string;
  transform: Transform;
  walker?: Walker;
  tile?: TileNode;
  /** A tile's finished ground and plants. */
  ground?: Tile;
  /** `revision` is that of the land which the supply was last made from. */
  supply?: { name: SupplyName; work: Work<JobOutput<SupplyName>>; revision?: number };
}

export type TileEntity = With<Entity, 'tile'>;

/** The job behind a tile or a supply. */
export const workOf = ({ tile, supply }: Entity): Work<Tile | JobOutput<SupplyName>> | undefined =>
  tile?.work ?? supply?.work;
