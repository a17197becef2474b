// Where an eye can stand, and what it sees of the things near it.
import type { Pose } from '../../params/link.ts';
import { speciesOf } from '../../params/species.ts';
import { reachOf, solidsOf } from '../catalogue/collider.ts';
import type { Placement } from '../catalogue/placement.ts';
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { distanceBetween } from '../regions/polyline.ts';
import { clamp, lerp, RADIANS, smoothstep, wrap } from '../scalar.ts';
import type { Vector } from '../tree/transform-stack.ts';

export const EYE_HEIGHT = 1.7;
/** Half of a wide picture, less a margin, in degrees. */
const HALF_FRAME = { width: 40, height: 26 };
/** Grass hides what is less than this many metres above the ground before it. */
const GRASS = 0.2;
/** As rise over run. */
const STEEPEST_STANCE = 0.9;

export const average = <Item>(items: Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0) / items.length;

export const yawToward = (from: Point, to: Point): number =>
  wrap(Math.atan2(to.x - from.x, to.z - from.z) / RADIANS, 360);
export const pitchToward = (from: Vector, to: Vector): number =>
  Math.atan2(to.y - from.y, distanceBetween(from, to)) / RADIANS;

export const stepFrom = ({ x, z }: Point, yaw: number, metres: number): Point => ({
  x: x + metres * Math.sin(yaw * RADIANS),
  z: z + metres * Math.cos(yaw * RADIANS),
});

/** Degrees to either side of the middle of a picture. */
export const offCentre = ({ x, z, yaw }: Pose, point: Point): number =>
  Math.abs(wrap(Math.atan2(point.x - x, point.z - z) / RADIANS - yaw + 180, 360) - 180);

export const isInFrame = (pose: Pose, point: Vector): boolean =>
  offCentre(pose, point) < HALF_FRAME.width && Math.abs(pitchToward(pose, point) - pose.pitch) < HALF_FRAME.height;

/** Dry, not too steep to stand on, and outside whatever is built. */
export function isFooting(land: Land, point: Point): boolean {
  const { x, z } = point;
  const sites = land.regions?.at(x, z).plan.sites ?? [];
  const built = sites.filter(({ kind }) => kind === 'hut' || kind === 'stone circle' || kind === 'ancient tree');
  const { heightAt } = land;
  const slope = Math.hypot(heightAt(x + 1, z) - heightAt(x - 1, z), heightAt(x, z + 1) - heightAt(x, z - 1)) / 2;
  return (
    slope < STEEPEST_STANCE && !land.waterAt(x, z) && built.every((site) => distanceBetween(site, point) > site.radius)
  );
}

/** Whether the ground leaves a line of sight open. */
export function isInSight({ heights }: Land, eye: Vector, point: Vector): boolean {
  const steps = clamp(Math.round(distanceBetween(eye, point) / 2), 3, 14);
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    const ground = heights.at(lerp(eye.x, point.x, share), lerp(eye.z, point.z, share));
    if (ground + GRASS * (1 - share) > lerp(eye.y, point.y, share) + GRASS / 2) return false;
  }
  return true;
}

/** What hides things of a plant or a rock, as an upright cylinder. */
export interface Bulk extends Point {
  radius: number;
  bottom: number;
  top: number;
}

export function bulksOf({ catalogue, params }: Land, plant: Placement): Bulk[] {
  const { x, y, z, kind, scale } = plant;
  const { surface, species, collider } = catalogue.kinds[kind];
  if (collider?.shape === 'blocks') return solidsOf(collider, plant).map((solid) => ({ ...solid, bottom: -Infinity }));
  const [radius, tall] =
    collider?.shape === 'boxes'
      ? [reachOf(collider), Math.max(...collider.boxes.map((box) => box.ys[1]))]
      : [collider?.radius ?? 0, collider?.height ?? 0];
  const solid = { x, z, radius: radius * scale, bottom: y, top: y + tall * scale };
  if (surface !== 'tree' || !species) return [solid];
  const { height, crownBase, boughLength } = speciesOf(params, species);
  const top = y + height * scale;
  return [solid, { x, z, radius: boughLength * scale, bottom: lerp(y, top, 0.7 * crownBase), top }];
}

/** From 0 to 1: how much of a line passes some bulks. Crowns are thin at their edges. */
export function clearShare(bulks: Bulk[], from: Vector, to: Vector): number {
  const [east, north] = [to.x - from.x, to.z - from.z];
  let clear = 1;
  for (const { x, z, radius, bottom, top } of bulks) {
    const share = clamp(((x - from.x) * east + (z - from.z) * north) / (east * east + north * north), 0, 1);
    const [offEast, offNorth] = [from.x + share * east - x, from.z + share * north - z];
    const squared = offEast * offEast + offNorth * offNorth;
    const y = lerp(from.y, to.y, share);
    if (squared < radius * radius && y > bottom && y < top)
      clear *= smoothstep(0.5 * radius, radius, Math.sqrt(squared));
  }
  return clear;
}
