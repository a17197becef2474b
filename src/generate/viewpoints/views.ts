import type { Pose, ViewName } from '../../params/link.ts';
import { findFoot } from '../elevation/start.ts';
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { EYE_HEIGHT } from './eye.ts';
import { findSites, rankViews, settleView } from './land-views.ts';
import { findNearestView, showsTree } from './nearest-view.ts';
import { findPlannedView, isPlannedView } from './planned-views.ts';
import { findTrailhead } from './trailhead.ts';
import { RECIPES } from './view-recipes.ts';

export { EYE_HEIGHT };

/** A pose on the bare land, as high above the real ground. */
const onRealGround = (land: Land, pose: Pose): Pose => ({
  ...pose,
  y: pose.y + (land.heightAt(pose.x, pose.z) - land.bare.heightAt(pose.x, pose.z)),
});

/**
 * Searches some kilometres round `from` for the best view of one kind. `start` is where a walk begins.
 * A land that lacks the kind gives what `otherwise` does, or without that some place to stand.
 */
export function findView(
  land: Land,
  name: ViewName | 'start',
  from: Point = { x: 0, z: 0 },
  otherwise?: () => Pose,
): Pose {
  if (isPlannedView(name)) return findPlannedView(land, name, from) ?? otherwise?.() ?? findView(land, 'shore', from);
  if (name === 'start' && land.elevation) return onRealGround(land, findFoot(land.bare, land.elevation, EYE_HEIGHT));
  const trailhead = name === 'start' && findTrailhead(land, from);
  if (trailhead) return trailhead;
  const sites = findSites(land.bare, RECIPES[name], from);
  if (otherwise && !RECIPES[name].suits(sites[0], sites[0].aboveWater, land.bare)) return otherwise();
  const poses = rankViews(land.bare, name, sites, from);
  for (const pose of poses) {
    const settled = settleView(land, name, pose);
    // Where trees are few, a trail may have taken the only one that the bare land had to show.
    if (settled && name === 'tree' && land.regions && !showsTree(land, settled))
      return findNearestView(land, name, settled) ?? settled;
    if (settled) return settled;
  }
  return onRealGround(land, poses[0]);
}
