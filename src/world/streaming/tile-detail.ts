import { NEAR_PLANT_LEVEL, tileWidth, type TileDetail } from '../../generate/tiles/tile.ts';
import type { Quality } from '../../params/quality.ts';
import type { TileNode } from '../components.ts';

export const ROOT_LEVEL = 6;
/** Tiles from this level up are so wide that a walker seldom comes a step nearer to one. */
const WIDE_LEVEL = 3;
/** A tile gets its trees, and a finest tile its exact ground, this many metres before they are needed. */
const TREE_LEAD = 150;
const GROUND_LEAD = 12;

/** How far off a tile counts as being, if that is further than its level needs. Each step costs one more build. */
function remoteness(level: number, distance: number, { splitDistance, grassRange }: Quality): number | undefined {
  const usual = splitDistance * tileWidth(level);
  // No coarser tile takes over from a root, so it has steps all the way out.
  if (level === ROOT_LEVEL) return distance < 1.25 * usual ? undefined : distance - (distance % (usual / 4));
  // Only feet and grass need the finest tiles to be exact, and on a mountain that takes half of all triangles.
  const exact = grassRange + GROUND_LEAD;
  const steps = level === 0 ? [2 * exact, exact] : level < WIDE_LEVEL ? [2 * usual] : [2 * usual, 1.35 * usual];
  return steps.find((step) => distance >= step);
}

/** Leaves out of a tile what cannot be seen from here, but nothing that it had `before`: that would only cost a job. */
export function detailFor(
  { address: { level }, distance, split }: TileNode,
  quality: Quality,
  before?: TileDetail,
): TileDetail {
  const { splitDistance, errorAngle, treeRange } = quality;
  const nearest = before ? Math.min(distance, before.seenFrom ?? 0) : distance;
  // Trees are most of a wide tile's cost. One that only stands in for its children can wait for them.
  const wooded = before?.treeRange || level <= NEAR_PLANT_LEVEL || (!split && distance < treeRange + TREE_LEAD);
  const seenFrom = nearest === before?.seenFrom ? nearest : remoteness(level, nearest, quality);
  return { splitDistance, errorAngle, treeRange: wooded ? treeRange : 0, seenFrom };
}
