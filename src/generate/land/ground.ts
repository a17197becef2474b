import type { Params } from '../../params/schema.ts';
import type { HeldSamples } from '../elevation/held-samples.ts';
import { emptyCover, emptySite, type Cover, type CoverRules, type Site } from './cover.ts';
import type { HeightSource } from './layer.ts';
import type { Lattice } from './noise.ts';
import type { Waters } from './water.ts';

/** A world's ground and water, as functions of position, before anything is planted. */
export interface Terrain extends Waters {
  params: Params;
  seed: number;
  lattice: Lattice;
  heights: HeightSource;
  rules: CoverRules;
  /** Height of the ground that feet and trunks stand on, in metres, anywhere. */
  heightAt(x: number, z: number): number;
  /** The samples of an imported place, which plans must leave as they are. */
  held?: HeldSamples;
  /** The same land before any of those. Whatever roams far asks this, which plans nothing. */
  bare: Terrain;
  /** The land as a grid of that spacing shows it: a coarse one has no trails, and a coarser one no streams. */
  forSpacing(metres: number): Terrain;
}

export interface Ground extends Cover {
  height: number;
  /** Metres above sea level. */
  altitude: number;
  /** Metres above the water here, and negative under it. */
  aboveWater: number;
  /** Rise over run. */
  slope: number;
}

/** Metres from the edge of the nearest stream, and negative within it. It is infinite beyond `FINDING_REACH` or so. */
export function fromStream({ regions }: Terrain, x: number, z: number): number {
  const streams = regions?.at(x, z).streams;
  return streams?.find(x, z) ? streams.beyondEdge : Infinity;
}

/** Scratch space for `groundAt`, which is asked thousands of times a tile. */
const site = emptySite();
const cover = emptyCover();

/**
 * The ground at one point, found without any grid, so that it is the same at every level of detail.
 * `known` spares finding a height, damp or grove that the caller has already.
 */
export function groundAt(terrain: Terrain, x: number, z: number, known: Partial<Site> = {}): Ground {
  const { heights, rules, seaLevel } = terrain;
  const height = known.height ?? heights.at(x, z);
  const east = heights.at(x + 1, z) - height;
  const north = heights.at(x, z + 1) - height;
  const region = terrain.regions?.at(x, z);
  const isBare = !region || x < region.bareUntil(x, z);
  const waterLevel = isBare ? seaLevel : terrain.waterLevelAt(x, z);
  site.height = height;
  site.waterAltitude = isBare ? 0 : region.stillLevelAt(x, z) - seaLevel;
  site.slope = Math.sqrt(east * east + north * north);
  site.hollow = 0;
  site.fromStream = isBare ? Infinity : fromStream(terrain, x, z);
  site.damp = known.damp ?? rules.damp.at(x, z);
  site.grove = known.grove ?? rules.grove.at(x, z);
  site.patch = rules.patch.at(x, z);
  rules.decide(site, cover);
  const { sand, forest, rock, snow, moisture } = cover;
  const altitude = height - seaLevel;
  return { height, altitude, aboveWater: height - waterLevel, slope: site.slope, sand, forest, rock, snow, moisture };
}
