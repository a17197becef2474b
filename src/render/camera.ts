import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { clamp, RADIANS } from '../generate/scalar.ts';
import { landRange } from '../world/streaming/land-range.ts';
import { standInHeight } from '../world/streaming/stand-in.ts';
import type { Walker } from '../world/player/walker.ts';
import type { World } from '../world/world.ts';
import { locateCamera, northOf } from './space.ts';

/** The near plane, in metres: close enough for the ground at the feet, and further out in open air. */
const NEAREST = 0.15;
const FARTHEST_NEAR = 30;
/** Nothing grows higher than this. */
const TREETOPS = 45;
/** The eye keeps this far from the surface, so the near plane never shows both sides of the water. */
const SURFACE_GAP = 0.22;

const areaOf = ({ viewport }: Camera): number => viewport.width * viewport.height;

/** The camera that the land is streamed round: of several, the first of those with the largest viewport. */
export function mainCameraOf({ activeCamera, activeCameras }: Scene): Camera | null {
  if (!activeCameras?.length) return activeCamera;
  return activeCameras.reduce((main, camera) => (areaOf(camera) > areaOf(main) ? camera : main));
}

/** The world follows a camera that its host moves. */
export function followCamera(world: World, camera: Camera): void {
  locateCamera(camera, world.nodes.viewer.transform.position);
  world.farLimit = camera.maxZ || Infinity;
}

/** The camera follows the player. */
export function followPlayer(world: World, walker: Walker, camera: TargetCamera): void {
  const { x, y, z } = world.nodes.viewer.transform.position;
  const level = world.ground.waterLevelAt(x, z);
  // While coarse or outdated ground stands in, the eye stays above that too.
  let height = Math.max(y + world.headBob, standInHeight(world, x, z) + 0.6);
  if (world.parts.water && Math.abs(height - level) < SURFACE_GAP)
    height = level + (height < level ? -SURFACE_GAP : SURFACE_GAP);
  const north = northOf(camera.getScene());
  camera.position.set(x, height, north * z);
  camera.rotation.set(-north * walker.pitch * RADIANS, north * walker.yaw * RADIANS, 0);

  const clearance = height - Math.max(level, world.ground.heightAt(x, z)) - TREETOPS;
  camera.minZ = clamp(0.08 * clearance, NEAREST, FARTHEST_NEAR);
  camera.maxZ = Math.hypot(landRange(world), height - world.land.seaLevel + 2000);
}
