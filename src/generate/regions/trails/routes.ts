import FlatQueue from 'flatqueue';
import type { Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import type { CoursePoint, Site } from '../plan.ts';
import { lineLength } from '../polyline.ts';

/** A walk along trails, up to one of their ends. */
export interface Walk {
  end: CoursePoint;
  /** In metres, on the map. */
  length: number;
  /** The places whose trails end here. */
  sites: Site[];
  /** Its last trail, in the direction walked, and the walk before that. */
  leg: CoursePoint[];
  before?: Walk;
}

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.z === b.z;

/** The trails that meet at an end, each turned to lead away from it, and the places there. */
export function junctionAt({ regions }: Terrain, end: Point): { legs: CoursePoint[][]; sites: Site[] } {
  // An end on a border has trails in two regions.
  const plans = [...(regions?.within({ x: end.x - 1, z: end.z - 1, width: 2 }) ?? [])].map(({ plan }) => plan);
  const legs = plans
    .flatMap(({ trails }) => trails)
    .flatMap(({ points }) =>
      isSame(points[0], end) ? [points] : isSame(points.at(-1)!, end) ? [points.toReversed()] : [],
    );
  return { legs, sites: plans.flatMap(({ sites }) => sites).filter(({ stand }) => isSame(stand, end)) };
}

/**
 * The shortest walk to each end of a trail that can be reached within `longest` metres, nearest first. Each of `starts`
 * is a first leg, and no walk comes back through where those begin. `lead` draws the search toward a goal, as in A*.
 */
export function* walksFrom(
  land: Terrain,
  starts: CoursePoint[][],
  longest: number,
  lead: (end: Point) => number = () => 0,
): Generator<Walk> {
  const open = new FlatQueue<Omit<Walk, 'sites'>>();
  const keyOf = ({ x, z }: Point): string => `${x} ${z}`;
  const seen = new Set(starts.filter((leg) => leg.length > 1).map((leg) => keyOf(leg[0])));
  function extend(leg: CoursePoint[], before?: Walk): void {
    const [end, length] = [leg.at(-1)!, (before?.length ?? 0) + lineLength(leg)];
    if (length <= longest && !seen.has(keyOf(end))) open.push({ end, length, leg, before }, length + lead(end));
  }
  for (const leg of starts) extend(leg);
  for (let next = open.pop(); next; next = open.pop()) {
    if (seen.has(keyOf(next.end))) continue;
    seen.add(keyOf(next.end));
    const { legs, sites } = junctionAt(land, next.end);
    const walk = { ...next, sites };
    yield walk;
    for (const leg of legs) extend(leg, walk);
  }
}

/** Every point of a walk, from its start. */
export const pointsOf = ({ leg, before }: Walk): CoursePoint[] =>
  before ? [...pointsOf(before), ...leg.slice(1)] : leg;

/** The ways from the nearest point of a trail within `reach` metres to that trail's ends, as starts for `walksFrom`. */
export function legsFrom({ regions }: Terrain, { x, z }: Point, reach: number): CoursePoint[][] {
  let [nearest, index, least]: [CoursePoint[] | undefined, number, number] = [undefined, 0, reach * reach];
  for (const { plan } of regions?.within({ x: x - reach, z: z - reach, width: 2 * reach }) ?? []) {
    for (const { points } of plan.trails) {
      for (let at = 1; at < points.length - 1; at++) {
        const squared = (points[at].x - x) * (points[at].x - x) + (points[at].z - z) * (points[at].z - z);
        if (squared < least) [nearest, index, least] = [points, at, squared];
      }
    }
  }
  return nearest ? [nearest.slice(index), nearest.slice(0, index + 1).reverse()] : [];
}
