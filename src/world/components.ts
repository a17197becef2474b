import type { With } from 'miniplex';
import type { Placement } from '../generate/catalogue/placement.ts';
import type { JobOutput } from '../generate/jobs.ts';
import type { Tile, TileAddress, TileDetail } from '../generate/tiles/tile.ts';
import type { Daylight } from './daylight.ts';
import type { Walker } from './player/walker.ts';
import type { Work } from './streaming/work.ts';
import type { Transform } from './transform.ts';
import type { Wind } from './wind.ts';

/** Which parts of the world are drawn. */
export interface Parts {
  land: boolean;
  plants: boolean;
  water: boolean;
  sky: boolean;
}

/** A node of the terrain's quadtree. */
export interface TileNode {
  address: TileAddress;
  work: Work<Tile>;
  /** The latest revision of the land that its `ground` is true of, or -1 while it has none. */
  revision: number;
  /** The latest edit that reached it. */
  editedAt?: number;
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
export const GENERATED_ASSETS = [
  'patterns',
  'clouds',
  'herbs',
  'flora',
  'survey',
  'horizon',
  'landmarks',
  'regions',
  'signs',
] as const;
export type AssetName = (typeof GENERATED_ASSETS)[number];

/** A file that brings a component of its own adds it to this interface, with `declare module`. */
export interface Entity extends Partial<{ [Name in AssetName]: JobOutput<Name> }> {
  name: string;
  transform: Transform;
  /** Removing a parent removes its children. */
  parent?: Entity;
  walker?: Walker;
  /** The sun and the moon, and the colours of their sky. */
  daylight?: Daylight;
  wind?: Wind;
  lantern?: { brightness: number };
  /** Makes it solid, and drawn within the range of meshes, as a kind of the catalogue. `tint` runs from 0 to 1. */
  model?: { kind: number; tint: number };
  /** The stones that its children were made from. */
  cairns?: readonly Placement[];
  tile?: TileNode;
  /** A tile's finished ground and plants. */
  ground?: Tile;
  /** `revision` is the latest of the land that the asset is true of. */
  asset?: { name: AssetName; work: Work<JobOutput<AssetName>>; revision?: number };
}

export type TileEntity = With<Entity, 'tile'>;

/** The job behind a tile or an asset. */
export const workOf = ({ tile, asset }: Entity): Work<Tile | JobOutput<AssetName>> | undefined =>
  tile?.work ?? asset?.work;
