import type { Terrain } from '../../land/ground.ts';
import type { Segment } from '../../tree/grow.ts';
import { meshSkeleton } from '../../tree/mesh.ts';
import type { Shape } from '../../tree/shape.ts';
import { TransformStack } from '../../tree/transform-stack.ts';
import type { Candidate } from '../candidate.ts';
import { NEAR_RANGE, type Family } from '../family.ts';
import { DRY_MARGIN, HIGHEST_ROLL, isFertile, STEEPEST_REST, UNDERGROWTH } from '../habitat.ts';
import type { Placement } from '../placement.ts';

/** Sizes at scale 1, in metres. */
const LOG_RADIUS = 0.3;
const LOG_LENGTH = 5;
/** No bush grows on a beach, so driftwood can have some of their rolls. */
const LOWEST_ROLL = 0.46;

/** A fallen trunk along the x axis, with broken ends and a stub or two. */
export function buildLog(): Shape {
  const ahead = { x: 0, y: 1, z: 0 };
  const piece = (length: number, from: number, to: number, next?: Segment, children: Segment[] = []): Segment => ({
    depth: 0,
    offset: 0,
    turn: ahead,
    length,
    apothem: from * LOG_RADIUS,
    endApothem: to * LOG_RADIUS,
    next,
    children,
    leaves: [],
  });
  const stub = (offset: number, z: number): Segment => ({
    ...piece(0.65, 0.35, 0.2, piece(0.1, 0.2, 0)),
    offset,
    turn: { x: -0.64, y: 0.48, z },
  });
  const tip = piece(0.35, 0.7, 0);
  const log = piece(
    0.08,
    0,
    1.1,
    piece(1, 1.1, 0.95, piece(LOG_LENGTH - 1.43, 0.95, 0.7, tip, [stub(0.9, 0.6), stub(2.3, -0.6)])),
  );

  const stack = new TransformStack();
  stack.advance(0.6 * LOG_RADIUS);
  stack.turn({ x: 1, y: 0, z: 0 });
  stack.advance(-LOG_LENGTH / 2);
  return meshSkeleton(log, { droop: 0, leafShape: 'oval', thickness: LOG_RADIUS }, stack);
}

/** Driftwood on wet sand, and fallen trunks in woods. */
function placeLog(terrain: Terrain, candidate: Candidate, kind: number): Placement | undefined {
  const { x, z, roll } = candidate;
  if (roll <= LOWEST_ROLL || roll > HIGHEST_ROLL.log) return undefined;
  const ground = candidate.ground();
  const isWashedUp = ground.aboveWater > 0 && ground.aboveWater < DRY_MARGIN && ground.sand > 0.7;
  const hasFallen = roll > HIGHEST_ROLL.bush && ground.forest > 0.45 && isFertile(terrain, ground);
  if (ground.slope > STEEPEST_REST || !(isWashedUp || hasFallen)) return undefined;

  // It rests on its two ends, or in the ground where they would lift its middle.
  const log = candidate.plant(kind, ground.height, 0.8 + 0.4 * candidate.random(4));
  const reachX = (Math.cos(2 * Math.PI * log.turn) * LOG_LENGTH) / 2;
  const reachZ = (-Math.sin(2 * Math.PI * log.turn) * LOG_LENGTH) / 2;
  const head = terrain.heightAt(x + reachX, z + reachZ);
  const foot = terrain.heightAt(x - reachX, z - reachZ);
  log.y = Math.min(ground.height, (head + foot) / 2);
  log.lean = (head - foot) / LOG_LENGTH;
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
      collider: { shape: 'lying', radius: LOG_RADIUS, height: 1.6 * LOG_RADIUS, length: LOG_LENGTH },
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
