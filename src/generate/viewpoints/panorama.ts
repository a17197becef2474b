import { CANOPY_HEIGHT } from '../land/channels.ts';
import { emptyCover, emptySite } from '../land/cover.ts';
import type { Land } from '../land/land.ts';
import { RADIANS, smoothstep } from '../scalar.ts';
import type { Vector } from '../tree/transform-stack.ts';

/** What the eye meets along one compass bearing. Extents are in radians of the picture's height. */
export interface Sight {
  water: number;
  forest: number;
  /** Land beyond a kilometre. */
  distance: number;
  /** High land beyond the middle distance. */
  mountain: number;
  /** Rise over run to the highest far summit in sight, counting lesser hills for less; and to whatever meets the sky. */
  peak: number;
  skyline: number;
  /** Rise over run to the top of whatever stands within 150 m. */
  wall: number;
}

export const BEARINGS = 24;
/** Ground below this angle is at the viewer's feet, not in the view. */
const LOWEST_TANGENT = -0.35;

/** Looks one way from an eye, from `nearest` metres to as far as the lowest quality draws. `land` is bare. */
export function lookAlong(land: Land, { x, y: eyeHeight, z }: Vector, yaw: number, nearest = 2.5): Sight {
  const { heights, rules, params, seaLevel: waterLevel } = land;
  const site = { ...emptySite(), slope: 0, hollow: 0, patch: 0 };
  const cover = emptyCover();
  const angle = yaw * RADIANS;
  const [east, north] = [Math.sin(angle), Math.cos(angle)];
  const sight = {
    water: 0,
    forest: 0,
    distance: 0,
    mountain: 0,
    peak: 0,
    skyline: LOWEST_TANGENT,
    wall: LOWEST_TANGENT,
  };
  let skyline = LOWEST_TANGENT;
  for (let distance = nearest; distance < 4400; distance *= distance < 20 ? 1.6 : distance < 500 ? 1.3 : 1.16) {
    const [atX, atZ] = [x + east * distance, z + north * distance];
    site.height = heights.at(atX, atZ);
    if ((Math.max(site.height, waterLevel) + CANOPY_HEIGHT - eyeHeight) / distance < skyline) continue;
    site.damp = rules.damp.at(atX, atZ);
    site.grove = rules.grove.at(atX, atZ);
    rules.decide(site, cover);
    const wooded = cover.forest > 0.45;
    const tangent = (Math.max(site.height, waterLevel) + (wooded ? CANOPY_HEIGHT : 0) - eyeHeight) / distance;
    if (tangent <= skyline) continue;
    const extent = tangent - skyline;
    skyline = tangent;
    if (site.height < waterLevel) sight.water += extent;
    else if (distance > 1000) sight.distance += extent;
    if (wooded) sight.forest += extent;
    if (distance < 150) sight.wall = tangent;
    const grandeur = smoothstep(0.2, 0.7, (site.height - waterLevel + 1) / (params['land.mountains'] + 1));
    if (distance > 400) sight.mountain += extent * grandeur;
    if (distance > 900) sight.peak = Math.max(sight.peak, tangent * grandeur);
    sight.skyline = tangent;
  }
  return sight;
}

export const lookAround = (land: Land, eye: Vector): Sight[] =>
  Array.from({ length: BEARINGS }, (_, bearing) => lookAlong(land, eye, bearing * (360 / BEARINGS)));
