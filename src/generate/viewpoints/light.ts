// How the light falls on a picture.
import type { Pose } from '../../params/link.ts';
import type { Placement } from '../catalogue/placement.ts';
import type { Land } from '../land/land.ts';
import { clamp, RADIANS, smoothstep } from '../scalar.ts';
import { aimLights, createLights } from '../sun.ts';
import type { Vector } from '../tree/transform-stack.ts';

export const towardLight = ({ params }: Land): Vector => aimLights(createLights(), params.hour).toLight;

/** Pictures have most form with a high light to one side, and most colour facing a low one. */
export function lighting(yaw: number, { x, y, z }: Vector): number {
  const turn = yaw * RADIANS - Math.atan2(x, z);
  return y < 0.25
    ? 1.3 * Math.cos(Math.abs(Math.atan2(Math.sin(turn), Math.cos(turn))) - 0.35)
    : 0.7 * Math.abs(Math.sin(turn)) - 0.55 * Math.cos(turn);
}

/** From 0 to 1: how well the light clears the land, as seen from an eye, and how squarely it meets the ground there. */
export function sunshine({ heights }: Land, x: number, y: number, z: number, toLight: Vector): number {
  let clearance = 1;
  for (let reach = 20; reach < 6000; reach *= 1.5) {
    clearance = Math.min(
      clearance,
      (y + toLight.y * reach - heights.at(x + toLight.x * reach, z + toLight.z * reach)) / reach,
    );
  }
  const slope =
    (heights.at(x + 10 * toLight.x, z + 10 * toLight.z) - heights.at(x - 10 * toLight.x, z - 10 * toLight.z)) / 20;
  return smoothstep(0, 0.7 * toLight.y, clearance) * (1 - clamp(2.5 * slope, 0, 0.8));
}

/** A typical crown's height and radius, and how far ahead the foreground lies, in metres. */
const [CROWN_HEIGHT, CROWN_RADIUS, FOREGROUND] = [10, 5, 8];
/** One tree's shadow on the foreground costs this much of a mountain's. */
export const SHADE_WEIGHT = 0.3;

/** From 0 to 1: how much of a tree's shadow falls on the ground just ahead of an eye. */
export function shadeAhead(tree: Placement, { x, z, yaw }: Pose, toLight: Vector): number {
  const length = CROWN_HEIGHT / Math.max(0.3, toLight.y);
  const east = tree.x - toLight.x * length - x - FOREGROUND * Math.sin(yaw * RADIANS);
  const north = tree.z - toLight.z * length - z - FOREGROUND * Math.cos(yaw * RADIANS);
  return 1 - smoothstep(CROWN_RADIUS, 2 * CROWN_RADIUS, Math.hypot(east, north));
}
