// Finding room beside trails, and resting things on the ground there.
import { fromStream, type Terrain } from '../land/ground.ts';
import type { Point } from '../land/noise.ts';
import { isIn } from '../regions/bounds.ts';
import { regionArea, type Region } from '../regions/region.ts';
import { offsetFrom } from './bearing.ts';
import type { Plot } from './family.ts';

const BEARINGS = 12;
/** Whatever is solid leaves this many metres between itself and the edge of a tread. */
const VERGE = 0.3;
/** Spots keep this far within their region, so that resting on them reads no other. */
const BORDER = 2;
/** A radius, in metres. */
const WIDE = 3;

/** Points evenly round a circle. */
export const ringRound = (centre: Point, radius: number, count: number): Point[] =>
  Array.from({ length: count }, (_, index) => offsetFrom(centre, index / count, radius));

/** Metres from the edge of the nearest trail, for a point in the region. */
export const fromTrail = ({ trails }: Region, { x, z }: Point): number =>
  trails.find(x, z) ? trails.beyondEdge : Infinity;

/** The lowest and the highest ground under the middle and the rim of something round. */
export function groundUnder(terrain: Terrain, centre: Point, radius: number): { low: number; high: number } {
  const heights = [centre, ...ringRound(centre, radius, 4)].map(({ x, z }) => terrain.heightAt(x, z));
  return { low: Math.min(...heights), high: Math.max(...heights) };
}

/** Whether something `radius` wide stands clear of lakes, streams, trails and clearings. `height` is the ground's. */
export function isOpenGround(terrain: Terrain, centre: Point, height: number, radius: number): boolean {
  const { regions } = terrain;
  if (height < terrain.waterLevelAt(centre.x, centre.z) - radius / 4) return false;
  if (!regions) return true;
  // A region knows only its own courses, and finds only near ones, so a wide thing asks all round.
  const [spots, reach] = radius > WIDE ? [ringRound(centre, radius / 2, 6), 0.62 * radius] : [[centre], radius];
  return spots.every(({ x, z }) => !regions.at(x, z).isCleared(x, z, reach) && fromStream(terrain, x, z) > 0.7 * reach);
}

/** The cheapest dry spot for something `radius` wide, off every trail, on the first of the `rings` round a point that has any. */
export function spotBeside(
  { terrain, region }: Pick<Plot, 'terrain' | 'region'>,
  centre: Point,
  rings: number[],
  radius: number,
  cost: (spot: Point) => number,
): Point | undefined {
  const { x, z, width } = regionArea(region.plan.column, region.plan.row);
  const inside = { x: x + BORDER, z: z + BORDER, width: width - 2 * BORDER };
  const isFree = (spot: Point): boolean =>
    isIn(spot, inside) &&
    fromTrail(region, spot) > radius + VERGE &&
    terrain.heightAt(spot.x, spot.z) > terrain.waterLevelAt(spot.x, spot.z);
  for (const ring of rings) {
    const free = ringRound(centre, ring, BEARINGS).filter(isFree);
    const costs = free.map(cost);
    if (free.length > 0) return free[costs.indexOf(Math.min(...costs))];
  }
  return undefined;
}

/** How far the ground under something strays from a height, which is least where it is level with it. */
export function unevenness(terrain: Terrain, spot: Point, radius: number, height: number): number {
  const { low, high } = groundUnder(terrain, spot, radius);
  return Math.max(high, height) - Math.min(low, height);
}
