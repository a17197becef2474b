import type { Params } from '../../params/schema.ts';
import type { Terrain } from '../land/ground.ts';
import type { Shape } from '../tree/shape.ts';
import type { ScatterRule } from './candidate.ts';
import type { Collider } from './collider.ts';

/** Tiles that list their plants one by one reach at least this far, in metres. Only the `trees` tier is planted beyond. */
export const NEAR_RANGE = 200;

/** One shape that is planted many times. */
export interface KindRow {
  /** Variants of one thing are numbered from 1, as in `oak 2`. */
  name: string;
  build(): Shape;
  /** A `tree` has bark, leaves and a reduced mesh. `wood` has bark alone. */
  surface: 'tree' | 'wood' | 'rock';
  /** The species whose bark and leaf pictures it wears. Rock has none. */
  species?: string;
  /** As `#rrggbb`. A placement's tint picks between the two colours of leaves. */
  colours: { body: string; leaves?: [typical: string, accent: string] };
  /** Without one it is walked through. */
  collider?: Collider;
  /** Whether it is drawn as an impostor beyond the range of meshes. If not, it ends there. */
  hasImpostor: boolean;
  /** It is never drawn further away than this, in metres. A quality level may end it sooner. */
  range: number;
  /** Whether its mesh is drawn for an eye under water, and in the mirror and the refraction. */
  showsUnderWater: boolean;
  showsInWaterPasses: boolean;
}

/** Kinds that are scattered together. */
export interface Family {
  /** Their number and names never depend on the parameters. */
  kinds(params: Params): KindRow[];
  /** Its kinds are numbered from `firstKind`. A world that plants none of them gets no rule, and pays nothing. */
  scatter(terrain: Terrain, firstKind: number): ScatterRule[];
}
