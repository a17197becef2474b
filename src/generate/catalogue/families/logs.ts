import type { Terrain } from '../../land/ground.ts';
import { lerp } from '../../scalar.ts';
import type { Candidate } from '../candidate.ts';
import { NEAR_RANGE, type Family } from '../family.ts';
import { DRY_MARGIN, HIGHEST_ROLL, isUnderTrees, STEEPEST_REST, UNDERGROWTH } from '../habitat.ts';
import type { Placement } from '../placement.ts';
import { buildLog, LOG } from '../shapes/deadwood.ts';

/** No bush grows on a beach, so driftwood can have some of their rolls. */
const LOWEST_ROLL = 0.46;

/** Driftwood on wet sand, and fallen trunks in woods. A wood with layers has more of those, and larger. */
function placeLog(terrain: Terrain, candidate: Candidate, kind: number): Placement | undefined {
  const { x, z, roll } = candidate;
  const isWindfall = roll > HIGHEST_ROLL.log;
  const highestRoll = lerp(HIGHEST_ROLL.log, HIGHEST_ROLL.windfall, terrain.params['forest.layers']);
  if (roll <= LOWEST_ROLL || roll > highestRoll) return undefined;
  const hasFallen = roll > HIGHEST_ROLL.bush && isUnderTrees(terrain, candidate);
  if (isWindfall && !hasFallen) return undefined;
  const ground = candidate.ground();
  const isWashedUp = ground.aboveWater > 0 && ground.aboveWater < DRY_MARGIN && ground.sand > 0.7;
  if (ground.slope > STEEPEST_REST || !(isWashedUp || hasFallen)) return undefined;

  // It rests on its two ends, or in the ground where they would lift its middle.
  const log = candidate.plant(kind, ground.height, (isWindfall ? 1.2 : 0.8) + 0.4 * candidate.random(4));
  // A high tint is dry wood, on which no moss grows.
  log.tint = isWashedUp ? 1 : 0.45 + 0.35 * log.tint;
  const reachX = (Math.cos(2 * Math.PI * log.turn) * LOG.length) / 2;
  const reachZ = (-Math.sin(2 * Math.PI * log.turn) * LOG.length) / 2;
  const head = terrain.heightAt(x + reachX, z + reachZ);
  const foot = terrain.heightAt(x - reachX, z - reachZ);
  log.y = Math.min(ground.height, (head + foot) / 2);
  log.lean = (head - foot) / LOG.length;
  return log;
}

export const logs: Family = {
  kinds: (params) => [
    {
      name: 'log',
      build: buildLog,
      surface: 'wood',
      species: 'oak',
      colours: { body: params['species.oak.barkColour'] as string },
      collider: { shape: 'lying', radius: LOG.radius, height: 1.6 * LOG.radius, length: LOG.length },
      hasImpostor: false,
      range: NEAR_RANGE,
      showsUnderWater: false,
      showsInWaterPasses: false,
    },
  ],
  scatter(terrain, firstKind) {
    if (terrain.params['forest.cover'] === 0) return [];
    return [{ grid: UNDERGROWTH, place: (candidate) => placeLog(terrain, candidate, firstKind) }];
  },
};
