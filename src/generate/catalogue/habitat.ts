// What the rules for trees, boulders and logs share.
import type { Ground, Terrain } from '../land/ground.ts';
import type { Point } from '../land/noise.ts';
import type { Candidate, ScatterGrid } from './candidate.ts';

export const UNDERGROWTH: ScatterGrid = { tier: 'undergrowth', cell: 9, gap: 2, salt: 0x2000 };
/** How a cell's roll is shared out there. Boulders count up from 0 and bushes down; dead wood has the rest. */
export const HIGHEST_ROLL = { boulder: 0.45, bush: 0.465, log: 0.5, windfall: 0.525, stump: 0.59 };

/** A tree below this scale is a sapling, which is listed and drawn as undergrowth is. None is above the largest. */
export const SAPLING_SCALE = 0.38;
export const LARGEST_SCALE = 1.9;

/** Nothing loose or low stays on a slope steeper than this, as rise over run. */
export const STEEPEST_REST = 0.9;
/** Trees stand this many metres above the water at least. */
export const DRY_MARGIN = 0.5;
/** The last stragglers stand at this share of the tree line. */
const HIGHEST_TREES = 1.12;
const STEEPEST_SOIL = 1.1;
/** Just short of 0.5, where sand, rock or snow begins to show. */
const MOST_BARE = 0.48;

/** Whether a height is between the water and the last trees. */
export const isInTreeBelt = ({ params }: Terrain, aboveWater: number, altitude: number): boolean =>
  aboveWater > DRY_MARGIN && altitude < params['forest.treeLine'] * HIGHEST_TREES;

export const hasSoil = ({ aboveWater, slope, sand, rock, snow }: Ground): boolean =>
  aboveWater > DRY_MARGIN && slope < STEEPEST_SOIL && Math.max(sand, rock, snow) < MOST_BARE;

export const isFertile = (terrain: Terrain, ground: Ground): boolean =>
  isInTreeBelt(terrain, ground.aboveWater, ground.altitude) && hasSoil(ground);

/** The ground falls no more than this within a metre of a trunk. */
export const DEEPEST_DROP = 1.1;

/** The wall of a gorge or a cutting begins abruptly, and the slope looks only east and north. */
export function isByWall({ regions, heights }: Terrain, { x, z }: Point, { height }: Ground): boolean {
  const region = regions?.at(x, z);
  if (!region || !(region.streams.find(x, z) || region.trails.find(x, z))) return false;
  return Math.max(Math.abs(heights.at(x - 1, z) - height), Math.abs(heights.at(x, z - 1) - height)) > DEEPEST_DROP;
}

/** Whether a candidate lies on the floor of a wood. The noises are asked first, which spares most the ground. */
export function isUnderTrees(terrain: Terrain, candidate: Candidate): boolean {
  const { rules } = terrain;
  const { x, z } = candidate;
  if (rules.woodland(rules.damp.at(x, z), rules.grove.at(x, z)) < 0.45) return false;
  const ground = candidate.ground();
  return ground.forest > 0.45 && isFertile(terrain, ground);
}
