// What the rules for trees, boulders and logs share.
import type { Ground, Terrain } from '../land/ground.ts';
import type { ScatterGrid } from './candidate.ts';

export const UNDERGROWTH: ScatterGrid = { tier: 'undergrowth', cell: 9, gap: 2, salt: 0x2000 };
/** How a cell's roll is shared out there. Boulders count up from 0 and bushes down; logs have the rest up to theirs. */
export const HIGHEST_ROLL = { boulder: 0.45, bush: 0.465, log: 0.5 };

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

export const isFertile = (terrain: Terrain, { aboveWater, altitude, slope, sand, rock, snow }: Ground): boolean =>
  isInTreeBelt(terrain, aboveWater, altitude) && slope < STEEPEST_SOIL && Math.max(sand, rock, snow) < MOST_BARE;
