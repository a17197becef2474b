import { CANOPY_HEIGHT } from '../land/channels.ts';
import type { Pose } from '../../params/link.ts';
import { extentOf, type Elevation } from './elevation.ts';
import { groundAt, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { clamp, lerp, RADIANS, wrap } from '../scalar.ts';
import { Scatter, type Area } from '../catalogue/scatter.ts';

const CANDIDATES = 3000;
const FINALISTS = 24;
/** Rise over run at which a summit fills a picture well. */
const BEST_RISE = 0.25;
/** Where the morning sun stands, in degrees from north. A summit is flat against it. */
const SUN_BEARING = 115;

const around = (x: number, z: number, reach: number): Area => ({ x: x - reach, z: z - reach, width: 2 * reach });

/** How far the line from an eye to the summit passes above all that lies between, as a rise over run. */
function clearance(land: Land, eye: Point & { y: number }, summit: Elevation['summit']): number {
  const distance = Math.hypot(summit.x - eye.x, summit.z - eye.z);
  let least = Infinity;
  for (let share = Math.min(0.1, 15 / distance); share < 0.5; share *= 1.3) {
    const { height, forest } = groundAt(land, lerp(eye.x, summit.x, share), lerp(eye.z, summit.z, share));
    const top = height + (forest > 0.4 ? CANOPY_HEIGHT : 0);
    least = Math.min(least, (lerp(eye.y, summit.y, share) - top) / (share * distance));
  }
  return least;
}

/** Where a walk in a real place begins: on open ground at the foot of its highest point, facing it. */
export function findFoot(land: Land, elevation: Elevation, eyeHeight: number): Pose {
  const { summit } = elevation;
  const extent = extentOf(elevation);
  const water = land.seaLevel;
  const reach = clamp((1.2 * (summit.y - water)) / BEST_RISE, 700, 11_000);

  const sites = Array.from({ length: CANDIDATES }, (_, index) => {
    const radius = reach * Math.sqrt((index + 30) / CANDIDATES);
    const x = Math.round(clamp(summit.x + radius * Math.sin(index * 2.39996), -0.45 * extent.x, 0.45 * extent.x));
    const z = Math.round(clamp(summit.z + radius * Math.cos(index * 2.39996), -0.45 * extent.z, 0.45 * extent.z));
    const ground = groundAt(land, x, z);
    const y = Math.max(ground.height, water) + eyeHeight;
    const distance = Math.max(1, Math.hypot(summit.x - x, summit.z - z));
    const rise = (summit.y - y) / distance;
    const yaw = wrap(Math.atan2(summit.x - x, summit.z - z) / RADIANS, 360);
    const pose: Pose = { x, y, z, yaw, pitch: clamp((0.5 * rise) / RADIANS, 0, 12), mode: 'walk' };
    const score =
      distance / reach +
      30 * clamp(clearance(land, pose, summit), -0.1, BEST_RISE) -
      0.6 * Math.max(0, Math.cos((yaw - SUN_BEARING) * RADIANS)) -
      4 * Math.abs(rise - BEST_RISE) -
      2 * Math.max(0, ground.slope - 0.2) -
      4 * Math.max(ground.forest, ground.rock, ground.snow) -
      (ground.height < water + 0.5 ? 20 : 0);
    return { pose, score };
  });

  const scatter = new Scatter(land);
  const finalists = sites.sort((a, b) => b.score - a.score).slice(0, FINALISTS);
  for (const site of finalists) {
    const { x, z, yaw } = site.pose;
    for (const plant of [...scatter.trees(around(x, z, 240)), ...scatter.undergrowth(around(x, z, 6))]) {
      const [east, north] = [plant.x - x, plant.z - z];
      const distance = Math.hypot(east, north);
      const isInTheWay = east * Math.sin(yaw * RADIANS) + north * Math.cos(yaw * RADIANS) > 0.96 * distance;
      if (distance < 9 || isInTheWay) site.score -= Math.min(2, 800 / (distance * distance));
    }
  }
  return finalists.reduce((best, site) => (site.score > best.score ? site : best)).pose;
}
