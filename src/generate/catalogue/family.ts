import type { Params } from '../../params/schema.ts';
import type { Terrain } from '../land/ground.ts';
import type { Point } from '../land/noise.ts';
import type { Region } from '../regions/region.ts';
import type { Shape } from '../tree/shape.ts';
import type { ScatterRule, Tier } from './candidate.ts';
import type { Collider } from './collider.ts';
import type { Placement } from './placement.ts';

/** Tiles that list their plants one by one reach at least this far, in metres. Only the `trees` tier is planted beyond. */
export const NEAR_RANGE = 200;

/** Where a kind's fire burns and where its smoke rises, along its own axes. */
export type Hearth = Record<'fire' | 'chimney', [x: number, y: number, z: number]>;

/** One shape that is planted many times. */
export interface KindRow {
  /** Variants of one thing are numbered from 1, as in `oak 2`. */
  name: string;
  build(): Shape;
  /** A `tree` has bark, leaves and a reduced mesh. `wood` has bark alone. What is `built` has its colours in its vertices. */
  surface: 'tree' | 'wood' | 'rock' | 'built';
  /** The species whose bark and leaf pictures it wears. Rock has none. */
  species?: string;
  /** As `#rrggbb`. A placement's tint picks between the two colours of leaves. */
  colours: { body: string; leaves?: [typical: string, accent: string] };
  /** Without one it is walked through. */
  collider?: Collider;
  /** For what is too low to be worth a place in the shadow maps. */
  castsNoShadow?: boolean;
  /** Only a landmark's is drawn. */
  hearth?: Hearth;
  /** It stays at its own height, where others follow the ground as a coarse tile draws it. */
  keepsHeight?: boolean;
  /** Whether it is drawn as an impostor beyond the range of meshes. If not, it ends there. */
  hasImpostor: boolean;
  /** It is never drawn further away than this, in metres. A quality level may end it sooner. */
  range: number;
  /** Given where its size matters more than for a boulder: it ends at this many metres times its scale. */
  rangePerScale?: number;
  /** Whether its mesh is drawn for an eye under water, and in the mirror and the refraction. */
  showsUnderWater: boolean;
  showsInWaterPasses: boolean;
}

/** A landmark is a mesh at any distance. It must be listed with the `trees` or the `crags` tier. */
export const isLandmark = ({ hasImpostor, range }: KindRow): boolean => !hasImpostor && range > NEAR_RANGE;

const PROP = { hasImpostor: false, range: NEAR_RANGE, showsUnderWater: true, showsInWaterPasses: true };

export function rockKind(name: string, build: () => Shape, params: Params): KindRow {
  return { ...PROP, name, build, surface: 'rock', colours: { body: params['colour.rock'] } };
}

export function builtKind(name: string, build: () => Shape): KindRow {
  return { ...PROP, name, build, surface: 'built', colours: { body: '#ffffff' } };
}

/** The part of one region that is being furnished. */
export interface Plot {
  terrain: Terrain;
  region: Region;
  /** Whether anything within `reach` metres of a point could stand in it. */
  isNear(point: Point, reach: number): boolean;
}

/** Gives what a region's plan puts on a plot. Whatever falls outside the plot or the region is dropped. */
export type Furnisher = (plot: Plot, firstKind: number) => Placement[];

/** Kinds that are placed together. */
export interface Family {
  /** Their number and names never depend on the parameters. */
  kinds(params: Params): KindRow[];
  /** Its kinds are numbered from `firstKind`. A world that plants none of them gets no rule, and pays nothing. */
  scatter?(terrain: Terrain, firstKind: number, variantsOf: (name: string) => number[]): ScatterRule[];
  /** What stands where streams, trails and places say, by the tier that it is listed with. */
  furnish?: Partial<Record<Tier, Furnisher>>;
}
