import type { Params } from '../../params/schema.ts';
import { createCatalogue, type Catalogue } from '../catalogue/kinds.ts';
import type { Elevation } from '../elevation/elevation.ts';
import { seedNumber } from '../random.ts';
import { CoverRules } from './cover.ts';
import type { Terrain } from './ground.ts';
import { latticeHeight, stackLayers } from './heights.ts';
import { createLattice } from './noise.ts';
import { createWaters } from './water.ts';

export { groundAt, type Ground } from './ground.ts';

/** One world's ground and water, and the kinds of thing that stand on it. */
export interface Land extends Terrain {
  /** The real place that stands at the origin, if there is one. */
  elevation?: Elevation;
  catalogue: Catalogue;
}

export function createLand(params: Params, elevation?: Elevation): Land {
  const seed = seedNumber(params.seed);
  const lattice = createLattice(seed);
  const heights = stackLayers({ params, seed, lattice, elevation });
  const heightAt = (x: number, z: number): number => latticeHeight(heights, x, z);
  return {
    params,
    seed,
    lattice,
    elevation,
    heights,
    heightAt,
    ...createWaters(params, heightAt),
    rules: new CoverRules(lattice, params),
    catalogue: createCatalogue(params),
  };
}
