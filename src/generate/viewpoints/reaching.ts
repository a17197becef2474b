// Where a place is reached, and where a visitor to it is set down.
import { groundAt, type Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { lerp, RADIANS, wrap } from '../scalar.ts';
import type { Vector } from '../tree/transform-stack.ts';
import { distanceBetween } from '../regions/polyline.ts';
import { EYE_HEIGHT, yawToward } from './eye.ts';
import type { LandmarkSurvey } from './landmark-survey.ts';
import type { Landmark } from './landmarks.ts';
import { BEARINGS, lookAround } from './panorama.ts';
import type { KnownPlace } from './places.ts';
import { scenery } from './view-recipes.ts';

// Metres.
const SUMMIT_REACH = 25;
/** A planned place is reached from this far outside its clearing, or from where its trail ends. */
const SITE_REACH = 12;
/** A lake is reached from this far inland, and from half as far above it. */
const SHORE_REACH = 16;
/** Coves too small for the survey's samples are joined to the lake by a straight line of at most this length. */
const DEEPEST_COVE = 320;
const FURTHEST_SHORE = 3000;
/** A visitor stands this far from the water, and would go this much further for ground that is less steep by 1 in 1. */
const [BANK, PRICE_OF_SLOPE] = [3, 2000];

const isWet = (land: Land, x: number, z: number): boolean => land.heights.at(x, z) < land.waterLevelAt(x, z);

/** Whether there is nothing but water from the shore by `eye` to a point. */
function isOpenWater(land: Land, eye: Point, { x, z }: Point): boolean {
  const away = Math.hypot(x - eye.x, z - eye.z);
  for (let along = SHORE_REACH; along < away; along += SHORE_REACH)
    if (!isWet(land, lerp(eye.x, x, along / away), lerp(eye.z, z, along / away))) return false;
  return true;
}

function lakeAt(land: Land, { all, lakes: { grid, owners } }: LandmarkSurvey, eye: Vector): Landmark | undefined {
  if (eye.y - land.waterLevelAt(eye.x, eye.z) > SHORE_REACH / 2) return undefined;
  const within = (offset: number): number[] =>
    Array.from({ length: grid.size }, (_, index) => index).filter(
      (index) => Math.abs(index * grid.spacing - offset) < DEEPEST_COVE,
    );
  const columns = within(eye.x - grid.x);
  const samples = within(eye.z - grid.z).flatMap((row) =>
    columns.flatMap((column) => {
      const lake = all[owners[row * grid.size + column]];
      const [x, z] = [grid.x + column * grid.spacing, grid.z + row * grid.spacing];
      return lake ? [{ lake, x, z, away: Math.hypot(x - eye.x, z - eye.z) }] : [];
    }),
  );
  return samples.sort((a, b) => a.away - b.away).find((sample) => isOpenWater(land, eye, sample))?.lake;
}

/** The summit whose cairn is at hand, and the lake whose water or shore the eye is at. */
export function landmarksAt(land: Land, survey: LandmarkSurvey, eye: Vector): Landmark[] {
  const above = eye.y - land.waterLevelAt(eye.x, eye.z);
  const lake = lakeAt(land, survey, eye);
  return survey.all.filter((landmark) => {
    const { kind, x, z, size } = landmark;
    if (kind === 'lake') return landmark === lake;
    return Math.hypot(x - eye.x, z - eye.z) < SUMMIT_REACH && Math.abs(above - size) < SUMMIT_REACH;
  });
}

/** The planned places that the eye is at. A tarn is reached anywhere along its shore. `ground` has that spot's plans, or none. */
export function sitesAt(ground: Land, places: KnownPlace[], eye: Vector): KnownPlace[] {
  const tarn = ground.regions?.at(eye.x, eye.z).tarnAt(eye.x, eye.z);
  return places.filter((place) => {
    const { y, radius, stand } = place.site!;
    if (tarn && distanceBetween(tarn, place) === 0 && eye.y - y < SHORE_REACH / 2) return true;
    const isNear = distanceBetween(eye, place) < radius + SITE_REACH || distanceBetween(eye, stand) < SITE_REACH;
    return isNear && Math.abs(eye.y - y) < SUMMIT_REACH;
  });
}

function finestBearing(land: Land, { x, z }: Point): number {
  const sights = lookAround(land, { x, y: land.heightAt(x, z) + EYE_HEIGHT, z });
  const scores = sights.map((_, at) => scenery([-2, -1, 0, 1, 2].map((turn) => sights[wrap(at + turn, BEARINGS)])));
  return (scores.indexOf(Math.max(...scores)) * 360) / BEARINGS;
}

/**
 * A summit's top; a gentle bank near a lake's middle, facing the water; or where a planned place's trail ends, facing
 * the place or its view. `land` is bare.
 */
export function landingAt(land: Land, place: KnownPlace): Point & { yaw?: number } {
  const { kind, x, z, site } = place;
  if (site)
    return { ...site.stand, yaw: kind === 'viewpoint' ? finestBearing(land, place) : yawToward(site.stand, place) };
  let best = { x, z, yaw: undefined as number | undefined, cost: Infinity };
  for (let bearing = 0; kind === 'lake' && bearing < 360; bearing += 10) {
    const [east, north] = [Math.sin(bearing * RADIANS), Math.cos(bearing * RADIANS)];
    const isWetAt = (away: number): boolean => isWet(land, x + east * away, z + north * away);
    let away = 0;
    for (const step of [16, 1]) while (away < FURTHEST_SHORE && isWetAt(away + step)) away += step;
    const bank = { x: x + east * (away + BANK), z: z + north * (away + BANK) };
    const cost = away + PRICE_OF_SLOPE * groundAt(land, bank.x, bank.z).slope;
    if (cost < best.cost && !isWetAt(away + BANK)) best = { ...bank, yaw: wrap(bearing + 180, 360), cost };
  }
  return { x: best.x, z: best.z, yaw: best.yaw };
}
