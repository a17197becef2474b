import { groundAt, type Ground } from '../land/ground.ts';
import type { Point } from '../land/noise.ts';
import { hashUnit } from '../random.ts';
import { smoothstep } from '../scalar.ts';
import { nameAt } from '../viewpoints/names.ts';
import { findSummits } from '../viewpoints/summits.ts';
import { isIn } from './bounds.ts';
import type { Site, StreamPoint } from './plan.ts';
import { distanceBetween } from './polyline.ts';
import { FINDING_REACH, isLevelled } from './region.ts';
import { LAST, STRIDE, TRAIL_SPACING, trailNode, type TrailGrid } from './trails/trail-grid.ts';

/** `node` is where its trail ends, if one can come near. */
export interface ChosenSite {
  site: Site;
  node?: number;
}

/** The radius that is kept clear round each, in metres. */
const CLEARINGS = { summit: 5, waterfall: 7, tarn: 0, viewpoint: 9, 'ancient tree': 15, 'stone circle': 10, hut: 8 };
type SiteKind = keyof typeof CLEARINGS;
/** Only a fall this many metres high, or a tarn of this many square metres, has a name. */
const NAMED = { fall: 6, tarn: 5000 };
/** Built places are sought among this many spots, which keep this many nodes from the border and metres from each other. */
const SEARCH = { spots: 70, border: 4, solitude: 170 };
/** A place's prospect is judged this many nodes away. */
const PROSPECT = 5;
/** A trail with nowhere else to go is worth about this many metres of level walking. */
const LOOKOUT_COST = 500;
const SALT = 0x51e5;

function siteAt(grid: TrailGrid, kind: SiteKind, point: Point, y: number, node?: number, name?: string): ChosenSite {
  const { x, z } = point;
  const stand = node === undefined ? { x, z } : grid.pointOf(node);
  name ??= nameAt(kind, Math.round(x), Math.round(z), grid.land.seed);
  return { site: { kind, name, x, y, z, radius: CLEARINGS[kind], stand }, node };
}

/** The firm node within `reach` of a point that has the least cost. */
function bestNear(grid: TrailGrid, point: Point, reach: number, cost: (node: number) => number): number | undefined {
  const firm = grid.nodesNear(point, reach).filter((node) => grid.isFirm(node));
  return firm.length > 0 ? firm.reduce((best, node) => (cost(node) < cost(best) ? node : best)) : undefined;
}

function summits(grid: TrailGrid): ChosenSite[] {
  return findSummits(grid.land, grid.area).map((top) => {
    const node = bestNear(grid, top, 30, (near) => distanceBetween(grid.pointOf(near), top) + 9 * grid.slopes[near]);
    return siteAt(grid, 'summit', top, grid.land.heightAt(top.x, top.z), node, top.name);
  });
}

/** The region's grandest fall, seen from downstream and beside its pool. */
function waterfall(grid: TrailGrid): ChosenSite[] {
  let best: { foot: StreamPoint; below: StreamPoint; grandeur: number } | undefined;
  for (const { points, falls } of grid.region.plan.streams) {
    for (const { top, foot } of falls) {
      const drop = points[top].y - points[foot].y;
      const pool = points[Math.min(points.length - 1, foot + 1)];
      const below = points[Math.min(points.length - 1, foot + 8)];
      // What goes on tumbling below has no place to be seen from.
      const grandeur = Math.sqrt(drop) * points[top].width * (1 - smoothstep(2, 9, points[foot].y - below.y) * 0.8);
      if (drop >= NAMED.fall && isIn(pool, grid.area) && grandeur > (best?.grandeur ?? 0))
        best = { foot: pool, below, grandeur };
    }
  }
  if (!best) return [];
  const { foot, below } = best;
  const cost = (node: number): number =>
    distanceBetween(grid.pointOf(node), below) + 2 * Math.abs(grid.heights[node] - below.y) + 12 * grid.slopes[node];
  return [siteAt(grid, 'waterfall', foot, foot.y, bestNear(grid, below, 26, cost))];
}

function tarns(grid: TrailGrid): ChosenSite[] {
  const named = grid.region.plan.tarns.filter((tarn) => tarn.area >= NAMED.tarn && isIn(tarn, grid.area));
  return named.map((tarn) => {
    const cost = (node: number): number =>
      distanceBetween(grid.pointOf(node), tarn) +
      25 * Math.abs(grid.heights[node] - tarn.level - 1) +
      60 * grid.slopes[node];
    return siteAt(grid, 'tarn', tarn, tarn.level, bestNear(grid, tarn, 40 + Math.sqrt(tarn.area), cost));
  });
}

/** How far the land falls away round a node, as rise over run: on average, and on its steepest side. */
function prospectOf({ heights }: TrailGrid, node: number): { mean: number; most: number } {
  const falls = [1, -1, STRIDE, -STRIDE].map(
    (step) => (heights[node] - (heights[node + PROSPECT * step] ?? heights[node])) / (PROSPECT * TRAIL_SPACING),
  );
  return { mean: falls.reduce((sum, fall) => sum + fall) / falls.length, most: Math.max(...falls) };
}

interface Spot extends Ground {
  node: number;
  prospect: ReturnType<typeof prospectOf>;
  /** Against the tree line. */
  highness: number;
}

const isTurf = ({ sand, rock, snow }: Spot): boolean => Math.max(sand, rock, snow) < 0.35;

/** How well a spot suits each built place. Below 0 it does not. */
const SUITS: Partial<Record<SiteKind, (spot: Spot) => number>> = {
  // On level ground at a wood's edge, and best by water.
  hut: (spot) =>
    isTurf(spot) && spot.slope < 0.16 && spot.aboveWater > 1.5
      ? 1 - 1.5 * Math.abs(spot.forest - 0.35) + 0.6 * (1 - smoothstep(3, 14, spot.aboveWater)) - 3 * spot.slope
      : -1,
  'stone circle': (spot) =>
    isTurf(spot) && spot.slope < 0.14 && spot.aboveWater > 2 ? 0.5 - spot.forest + 8 * spot.prospect.mean : -1,
  'ancient tree': (spot) =>
    isTurf(spot) && spot.slope < 0.3 && spot.highness < 0.7 ? 1 - spot.slope - Math.abs(spot.forest - 0.3) : -1,
  viewpoint: (spot) =>
    spot.slope < 0.55 && spot.aboveWater > 25
      ? 2 * spot.prospect.mean + spot.prospect.most - 0.25 - 0.4 * spot.forest
      : -1,
};

/** Up to three huts, circles, trees and viewpoints, each on the spot that suits it best. */
function builtPlaces(grid: TrailGrid, taken: ChosenSite[]): void {
  const { land, region } = grid;
  const { params } = land;
  const random = (index: number): number =>
    hashUnit(region.plan.column, region.plan.row, land.seed + SALT + index * 0x9e37);
  const within = (roll: number): number => SEARCH.border + Math.floor(roll * (LAST + 1 - 2 * SEARCH.border));
  const spots = Array.from({ length: SEARCH.spots }, (_, index) =>
    trailNode(within(random(2 * index)), within(random(2 * index + 1))),
  )
    .filter((node) => grid.nodesNear(grid.pointOf(node), 1.5 * TRAIL_SPACING).every((near) => isClear(grid, near)))
    .map((node): Spot => {
      const { x, z } = grid.pointOf(node);
      const ground = groundAt(land, x, z);
      const [slope, aboveWater] = [grid.slopes[node], grid.aboveWater[node]];
      const highness = params['forest.cover'] > 0 ? ground.altitude / params['forest.treeLine'] : Infinity;
      return { ...ground, slope, aboveWater, node, prospect: prospectOf(grid, node), highness };
    });

  let wanted = Math.floor(3 * params['trails.places'] + random(-1));
  const kinds = (Object.keys(SUITS) as SiteKind[]).map((kind, index) => ({ kind, turn: random(-2 - index) }));
  for (const { kind } of kinds.sort((a, b) => a.turn - b.turn)) {
    const suits = SUITS[kind]!;
    const isAlone = ({ node }: Spot): boolean =>
      taken.every(({ site }) => distanceBetween(site, grid.pointOf(node)) > SEARCH.solitude);
    // No ground can be levelled over a sample of an imported place.
    const isFree = ({ x, z }: Point): boolean =>
      !land.held || !isLevelled({ kind }) || land.held.clearance(x, z) > CLEARINGS[kind];
    const [spot] = spots
      .filter((each) => suits(each) > 0 && isAlone(each) && isFree(grid.pointOf(each.node)))
      .sort((a, b) => suits(b) - suits(a));
    if (!spot || wanted-- <= 0) continue;
    taken.push(siteAt(grid, kind, grid.pointOf(spot.node), grid.heights[spot.node], approachTo(grid, kind, spot.node)));
  }
}

const isClear = (grid: TrailGrid, node: number): boolean =>
  grid.isFirm(node) && grid.fromStream[node] >= FINDING_REACH && !grid.isNearTarn(node);

/** A trail ends on a viewpoint. It stops a node short of anything that is built, a little below it, and goes round. */
function approachTo(grid: TrailGrid, kind: SiteKind, node: number): number {
  if (kind === 'viewpoint') return node;
  const { heights, tolls } = grid;
  const offLevel = (step: number): number => Math.abs(heights[node] - 0.4 - heights[node + step]);
  const [front] = [1, -1, STRIDE, -STRIDE].sort((a, b) => offLevel(a) - offLevel(b));
  for (const step of [0, 1, -1, STRIDE, -STRIDE]) if (step !== front) tolls[node + step] = Infinity;
  return node + front;
}

export function chooseSites(grid: TrailGrid): ChosenSite[] {
  const chosen = [...summits(grid), ...waterfall(grid), ...tarns(grid)];
  if (grid.land.params['trails.places'] > 0) builtPlaces(grid, chosen);
  return chosen;
}

/** A viewpoint for a trail that has nowhere else to go: the best prospect that is not too dear to reach. */
export function lookoutAmong(grid: TrailGrid, costs: Float64Array): Required<ChosenSite> {
  let [best, most] = [0, -Infinity];
  costs.forEach((cost, node) => {
    if (cost === Infinity || (cost > 0 && !grid.isFirm(node))) return;
    const merit =
      prospectOf(grid, node).mean - grid.slopes[node] / 4 - Math.abs(cost - LOOKOUT_COST) / (5 * LOOKOUT_COST);
    if (merit > most) [best, most] = [node, merit];
  });
  return { ...siteAt(grid, 'viewpoint', grid.pointOf(best), grid.heights[best], best), node: best };
}
