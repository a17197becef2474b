import type { Params } from '../../params/schema.ts';
import { CoverRules, emptyCover, emptySite, type Cover, type Site } from './cover.ts';
import type { Elevation } from '../elevation/elevation.ts';
import { elevationHeights } from '../elevation/heights.ts';
import { latticeHeight, proceduralHeights, type HeightSource } from './heights.ts';
import { createLattice, type Lattice } from './noise.ts';
import { seedNumber } from '../random.ts';

/** One world's ground, as functions of position. */
export interface Land {
  params: Params;
  seed: number;
  lattice: Lattice;
  /** The real place that stands at the origin, if there is one. */
  elevation?: Elevation;
  heights: HeightSource;
  rules: CoverRules;
  /** Height of the ground that feet and trunks stand on, in metres, anywhere. */
  heightAt(x: number, z: number): number;
}

export function createLand(params: Params, elevation?: Elevation): Land {
  const seed = seedNumber(params.seed);
  const lattice = createLattice(seed);
  const procedural = proceduralHeights(lattice, seed, params);
  const heights = elevation ? elevationHeights(elevation, lattice, procedural) : procedural;
  return {
    params,
    seed,
    lattice,
    elevation,
    heights,
    rules: new CoverRules(lattice, params),
    heightAt: (x, z) => latticeHeight(heights, x, z),
  };
}

export interface Ground extends Cover {
  height: number;
  /** Rise over run. */
  slope: number;
}

/**
 * The ground at one point, found without any grid, so that it is the same at every level of detail.
 * `known` spares finding a height, damp or grove that the caller has already.
 */
export function groundAt({ heights, rules }: Land, x: number, z: number, known: Partial<Site> = {}): Ground {
  const site = emptySite();
  site.height = known.height ?? heights.at(x, z);
  const east = heights.at(x + 1, z) - site.height;
  const north = heights.at(x, z + 1) - site.height;
  site.slope = Math.sqrt(east * east + north * north);
  site.hollow = 0;
  site.damp = known.damp ?? rules.damp.at(x, z);
  site.grove = known.grove ?? rules.grove.at(x, z);
  site.patch = rules.patch.at(x, z);
  const cover = emptyCover();
  rules.decide(site, cover);
  const { sand, forest, rock, snow, moisture } = cover;
  return { height: site.height, slope: site.slope, sand, forest, rock, snow, moisture };
}
