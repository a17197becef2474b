// Where a walk begins: on a trail that leads into a fine view, and on to a waterfall and a summit.
import type { Pose } from '../../params/link.ts';
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import type { PlaceKind, RegionPlan } from '../regions/plan.ts';
import { distanceBetween } from '../regions/polyline.ts';
import { legsFrom, walksFrom } from '../regions/trails/routes.ts';
import { findSites, scoutViews } from './land-views.ts';
import { SPACING } from './lattice-search.ts';
import { lookAlong } from './panorama.ts';
import { rankShots } from './shots.ts';
import { shotsOfTrails, type Shot } from './stances.ts';
import { SUBJECTS } from './subjects.ts';
import { findSummits } from './summits.ts';
import { RECIPES } from './view-recipes.ts';

/** The bare land is scouted from this many spots, and the regions of the best are planned this many at a time. */
const [SCOUTED, BATCH] = [70, 3];
/** The search gives up its promises after so many batches. */
const MOST_BATCHES = 7;
const PROMISED: PlaceKind[] = ['waterfall', 'summit'];
/** They lie within this many metres by trail. */
const LONGEST_WALK = 6000;
const FINALISTS = 14;
/** A view with no lake in it costs this share of a promise. */
const DRY_VIEW = 0.5;
/** A start that has not led to them within this many ends of trails is given up, as another is quicker to check. */
const MOST_ENDS = 90;
const CLOSE_ENDS = 8;
/** Summits are sought in a square this many metres wide, and a metre nearer to one is worth this many of walking. */
const [SUMMIT_SEARCH, EAGERNESS] = [6400, 3];

const keyOf = ({ x, z }: Point): string => `${x} ${z}`;

/** The shots on the trails of a few regions at a time, those with the finest scenery first. */
function* scenicTrails(land: Land, from: Point, batch: number): Generator<Shot[]> {
  const { bare } = land;
  const seen = new Set<RegionPlan>();
  let shots: Shot[] = [];
  for (const { pose } of scoutViews(bare, 'start', findSites(bare, RECIPES.start, from, SCOUTED), from)) {
    const { plan } = land.regions!.at(pose.x, pose.z);
    if (seen.has(plan)) continue;
    shots.push(...shotsOfTrails(land, plan));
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

/**
 * How many of the wanted kinds of place the trails lead to. Falls are common, so the search heads for the nearest
 * summits, which the bare land shows, and stops planning when it has met all. It adds the ends that it passes to `passed`.
 */
function countReached(land: Land, start: Point, wanted: PlaceKind[], passed: Set<string>): number {
  const missing = new Set(wanted);
  const [x, z] = [start.x, start.z].map((metres) => SPACING * Math.round(metres / SPACING) - SUMMIT_SEARCH / 2);
  const summits = findSummits(land, { x, z, width: SUMMIT_SEARCH });
  const lead = (end: Point): number =>
    missing.has('summit') ? EAGERNESS * Math.min(SUMMIT_SEARCH, ...summits.map((top) => distanceBetween(top, end))) : 0;
  for (const { sites, end } of walksFrom(land, legsFrom(land, start, 1), LONGEST_WALK, lead)) {
    for (const { kind } of sites) missing.delete(kind);
    if (missing.size === 0) break;
    if (passed.add(keyOf(end)).size > MOST_ENDS) break;
  }
  return wanted.length - missing.size;
}

const seesLake = ({ bare }: Land, eye: Pose): boolean =>
  [-24, -12, 0, 12, 24].filter((turn) => lookAlong(bare, eye, eye.yaw + turn).water > 0).length >= 2;

/** Nothing if the land has no trails. One that lacks falls or summits gives the start that leads to most. */
export function findTrailhead(land: Land, from: Point): Pose | undefined {
  if (!land.regions || land.params['trails.density'] === 0) return undefined;
  const wanted = PROMISED.filter((kind) => kind !== 'waterfall' || land.params['streams.density'] > 0);
  const fruitless = new Set<string>();
  let best: { pose?: Pose; reached: number } = { reached: -1 };
  let batches = 0;
  for (const shots of scenicTrails(land, from, BATCH)) {
    for (const { pose } of rankShots(land, SUBJECTS.start, shots, FINALISTS)) {
      if (legsFrom(land, pose, 1).some((leg) => fruitless.has(keyOf(leg.at(-1)!)))) continue;
      const isDry = !seesLake(land, pose);
      if (isDry && best.reached >= wanted.length - DRY_VIEW) continue;
      const passed = new Set<string>();
      const kept = countReached(land, pose, wanted, passed);
      // A search that was given up rules out only the starts close by.
      const ruledOut = [...passed].slice(0, passed.size > MOST_ENDS ? CLOSE_ENDS : undefined);
      if (kept < wanted.length) for (const end of ruledOut) fruitless.add(end);
      const reached = kept - (isDry ? DRY_VIEW : 0);
      if (reached === wanted.length) return pose;
      if (reached > best.reached) best = { pose, reached };
    }
    if (++batches >= MOST_BATCHES) break;
  }
  return best.pose;
}
