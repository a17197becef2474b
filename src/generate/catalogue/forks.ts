import type { Point } from '../land/noise.ts';
import type { CoursePoint, RegionPlan } from '../regions/plan.ts';
import { turnToward } from './bearing.ts';
import type { Plot } from './family.ts';
import { fromTrail, spotBeside, unevenness } from './footing.ts';
import { ARM, POST } from './shapes/wayside.ts';

/** Where three or more trails meet. Each leg leads away from it. */
export interface Fork extends Point {
  y: number;
  legs: CoursePoint[][];
}

/** `y` is its foot. An arm's `height` is above that, and it points along its `leg`. */
export interface Signpost extends Point {
  y: number;
  arms: { leg: CoursePoint[]; turn: number; height: number }[];
}

/** A post stands on the first of these circles round its fork that has room, and no further than the last. In metres. */
export const POST_RINGS = [1.9, 2.6, 3.4, 4.5];
/** An arm points to this point of its leg, by which branches that set off together have parted. */
const AIM = 6;

export function forksOf({ trails }: RegionPlan): Fork[] {
  const ends = new Map<string, [line: CoursePoint[], isLast: boolean][]>();
  for (const { points } of trails) {
    for (const isLast of [false, true]) {
      const { x, z } = points.at(isLast ? -1 : 0)!;
      ends.set(`${x} ${z}`, [...(ends.get(`${x} ${z}`) ?? []), [points, isLast]]);
    }
  }
  return [...ends.values()]
    .filter((lines) => lines.length > 2)
    .map((lines) => lines.map(([points, isLast]) => (isLast ? points.toReversed() : points)))
    .map((legs) => ({ ...legs[0][0], legs }));
}

/** It stands level with the fork, in the widest gap between the branches. */
export function signpostAt(plot: Pick<Plot, 'terrain' | 'region'>, fork: Fork): Signpost | undefined {
  const { terrain, region } = plot;
  const cost = (spot: Point): number => 2 * unevenness(terrain, spot, 0.3, fork.y) - fromTrail(region, spot);
  const spot = spotBeside(plot, fork, POST_RINGS, 0.35, cost);
  if (!spot) return undefined;
  const arms = fork.legs.map((leg, index) => ({
    leg,
    turn: turnToward(fork, leg[Math.min(AIM, leg.length - 1)]),
    height: POST.height - (index + 1) * (ARM.height + 0.03),
  }));
  return { ...spot, y: terrain.heightAt(spot.x, spot.z), arms };
}
