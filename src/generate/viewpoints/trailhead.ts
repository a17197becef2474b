// Where a walk begins: on a trail that leads into a fine view, and on to a waterfall and a summit.
import type { Pose } from '../../params/link.ts';
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import type { PlaceKind, RegionPlan } from '../regions/plan.ts';
import { legsFrom, walksFrom } from '../regions/trails/routes.ts';
import { findSites, scoutViews } from './land-views.ts';
import { rankShots } from './shots.ts';
import { SUBJECTS, type Shot } from './subjects.ts';
import { RECIPES } from './view-recipes.ts';

/** The bare land is scouted from this many spots, and the regions of the best are planned this many at a time. */
const [SCOUTED, BATCH] = [70, 3];
/** The search gives up its promises after so many batches. */
const MOST_BATCHES = 5;
const PROMISED: PlaceKind[] = ['waterfall', 'summit'];
/** They lie within this many metres by trail. */
const LONGEST_WALK = 6000;
const FINALISTS = 14;

/** The shots on the trails of a few regions at a time, those with the finest scenery first. */
function* scenicTrails(land: Land, from: Point, batch: number): Generator<Shot[]> {
  const { bare } = land;
  const seen = new Set<RegionPlan>();
  let shots: Shot[] = [];
  for (const { pose } of scoutViews(bare, 'start', findSites(bare, RECIPES.start, from, SCOUTED), from)) {
    const { plan } = land.regions!.at(pose.x, pose.z);
    if (seen.has(plan)) continue;
    shots.push(...SUBJECTS.trail.shots(land, plan));
    if (seen.add(plan).size % batch > 0) continue;
    yield shots;
    shots = [];
  }
  yield shots;
}

export function shotsOnScenicTrails(land: Land, from: Point): Shot[] {
  const [shots] = scenicTrails(land, from, 2 * BATCH);
  return shots;
}

/** How many of the promised kinds of place the trails lead to. It stops planning when it has met them all. */
function promisesKept(land: Land, start: Point, wanted: PlaceKind[]): number {
  const missing = new Set(wanted);
  for (const { sites } of walksFrom(land, legsFrom(land, start, 1), LONGEST_WALK)) {
    for (const { kind } of sites) missing.delete(kind);
    if (missing.size === 0) break;
  }
  return wanted.length - missing.size;
}

/** Nothing if the land has no trails. One that lacks falls or summits gives the start that leads to most. */
export function findTrailhead(land: Land, from: Point): Pose | undefined {
  if (!land.regions || land.params['trails.density'] === 0) return undefined;
  const wanted = PROMISED.filter((kind) => kind !== 'waterfall' || land.params['streams.density'] > 0);
  let best: { pose?: Pose; kept: number } = { kept: -1 };
  let batches = 0;
  for (const shots of scenicTrails(land, from, BATCH)) {
    for (const { pose } of rankShots(land, SUBJECTS.trail, shots, FINALISTS)) {
      const kept = promisesKept(land, pose, wanted);
      if (kept === wanted.length) return pose;
      if (kept > best.kept) best = { pose, kept };
    }
    if (++batches >= MOST_BATCHES) break;
  }
  return best.pose;
}
