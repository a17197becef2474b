import type { Terrain } from '../../land/ground.ts';
import { lerp } from '../../scalar.ts';
import type { Candidate } from '../candidate.ts';
import { NEAR_RANGE, type Family } from '../family.ts';
import { HIGHEST_ROLL, isByWall, isUnderTrees, STEEPEST_REST, UNDERGROWTH } from '../habitat.ts';
import type { Placement } from '../placement.ts';
import { buildStump, STUMP } from '../shapes/deadwood.ts';

function placeStump(terrain: Terrain, candidate: Candidate, kind: number): Placement | undefined {
  const highestRoll = lerp(HIGHEST_ROLL.windfall, HIGHEST_ROLL.stump, terrain.params['forest.layers']);
  if (candidate.roll <= HIGHEST_ROLL.windfall || candidate.roll > highestRoll) return undefined;
  if (!isUnderTrees(terrain, candidate)) return undefined;
  const ground = candidate.ground();
  if (ground.slope > STEEPEST_REST || isByWall(terrain, candidate, ground)) return undefined;
  const stump = candidate.plant(kind, ground.height, 0.7 + 0.8 * candidate.random(4));
  // A low tint is damp wood, which is mossy.
  stump.tint *= 0.5;
  return stump;
}

export const stumps: Family = {
  kinds: (params) => [
    {
      name: 'stump',
      build: buildStump,
      surface: 'wood',
      species: 'oak',
      colours: { body: params['species.oak.barkColour'] as string },
      collider: { shape: 'upright', radius: 1.3 * STUMP.radius, height: STUMP.height },
      hasImpostor: false,
      range: NEAR_RANGE,
      showsUnderWater: false,
      showsInWaterPasses: false,
    },
  ],
  scatter(terrain, firstKind) {
    if (terrain.params['forest.cover'] === 0 || terrain.params['forest.layers'] === 0) return [];
    return [{ grid: UNDERGROWTH, place: (candidate) => placeStump(terrain, candidate, firstKind) }];
  },
};
