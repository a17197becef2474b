// The way to a place on foot.
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { distanceBetween, lineLength } from '../regions/polyline.ts';
import { legsFrom, pointsOf, walksFrom } from '../regions/trails/routes.ts';
import { stepFrom, yawToward } from './eye.ts';
import type { KnownPlace } from './places.ts';

// Metres.
/** Nothing further than this in a straight line is sought. */
export const FURTHEST_WAY = 8000;
/** A walker crosses this much open country to a trail, and from it to a lake or a spot. Other places have their own. */
const OFF_TRAIL = { open: 500, toPlace: 45 };
/** The longest way that is sought, against the straight line. */
const DETOUR = { times: 3, plus: 3000 };
/** The search gives up after this many ends of trails, which is about a hundred regions. */
const MOST_ENDS = 900;

/** The shore is sought in steps of this many metres. */
const SHORE_STEP = 8;

/** The first dry ground from a lake's middle toward a point. */
function nearShore({ heights, seaLevel }: Land, lake: Point, from: Point): Point {
  for (let away = 0; away < distanceBetween(lake, from); away += SHORE_STEP) {
    const point = stepFrom(lake, yawToward(lake, from), away);
    if (heights.at(point.x, point.z) > seaLevel) return point;
  }
  return from;
}

/** The shortest line along trails between the starts of two pairs of legs, as `legsFrom` gives them. */
function joinLegs(
  land: Land,
  starts: ReturnType<typeof legsFrom>,
  ends: ReturnType<typeof legsFrom>,
): Point[] | undefined {
  const [[first]] = starts;
  const [[goal]] = ends;
  const direct = starts.find((leg) => leg.includes(goal));
  let best = direct?.slice(0, direct.indexOf(goal) + 1);
  let least = best ? lineLength(best) : DETOUR.times * distanceBetween(first, goal) + DETOUR.plus;
  let visited = 0;
  const lead = (end: Point): number => distanceBetween(end, goal);
  for (const walk of walksFrom(land, starts, least, lead)) {
    if (walk.length + lead(walk.end) >= least || ++visited > MOST_ENDS) break;
    const last = ends.find((leg) => distanceBetween(leg.at(-1)!, walk.end) === 0);
    if (!last || walk.length + lineLength(last) >= least) continue;
    [best, least] = [[...pointsOf(walk), ...last.toReversed().slice(1)], walk.length + lineLength(last)];
  }
  return best;
}

/** From a point to the nearest trail, along trails, and on to where one stands at `to`. Nothing if no trail leads there. */
export function findWay(land: Land, from: Point, to: Point | KnownPlace): Point[] | undefined {
  if (distanceBetween(from, to) > FURTHEST_WAY) return undefined;
  const goal = 'kind' in to ? (to.kind === 'lake' ? nearShore(land.bare, to, from) : (to.site?.stand ?? to)) : to;
  const starts = legsFrom(land, from, OFF_TRAIL.open);
  const ends = legsFrom(land, goal, 'kind' in to && to.kind !== 'lake' ? OFF_TRAIL.toPlace : OFF_TRAIL.open);
  const trails = starts.length > 0 && ends.length > 0 ? joinLegs(land, starts, ends) : undefined;
  return trails && [from, ...trails, goal].map(({ x, z }) => ({ x, z }));
}
