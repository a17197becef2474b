import type { World } from '../world.ts';

/** How far every quality level draws from high enough up, in metres. */
const LOOKOUT_RANGE = 14_000;

/** How far the land is drawn, in metres. */
export function landRange({ quality, elevation, farLimit, nodes, land }: World): number {
  // From a summit, a near edge would lie far below the horizon. The far tiles that hide it are few and coarse.
  const fromAbove = Math.min(LOOKOUT_RANGE, 14 * (nodes.viewer.transform.position.y - land.seaLevel));
  return Math.min(Math.max(quality.landRange, fromAbove, elevation?.sightRange ?? 0), farLimit);
}
