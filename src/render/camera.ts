import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { clamp, RADIANS } from '../generate/scalar.ts';
import { landRange } from '../world/streaming/land-range.ts';
import { standInHeight } from '../world/streaming/stand-in.ts';
import type { Walker } from '../world/player/walker.ts';
import type { World } from '../world/world.ts';

/** The near plane, in metres: close enough for the ground at the feet, and further out in open air. */
const NEAREST = 0.15;
const FARTHEST_NEAR = 30;
/** Nothing grows higher than this. */
const TREETOPS = 45;
/** The eye keeps this far from the surface, so the near plane never shows both sides of the water. */
const SURFACE_GAP = 0.22;

/** The world follows a camera that its host moves. */
export function followCamera(world: World, camera: Camera): void {
  camera.getViewMatrix();
  const { position } = world.nodes.viewer.transform;
  position.x = camera.globalPosition.x;
  position.y = camera.globalPosition.y;
  position.z = camera.globalPosition.z;
  world.farLimit = camera.maxZ || Infinity;
}

/** The camera follows the player. */
export function followPlayer(world: World, walker: Walker, camera: TargetCamera): void {
  const { x, y, z } = world.nodes.viewer.transform.position;
  const level = world.params['water.level'];
  // While coarse or outdated ground stands in, the eye stays above that too.
  let height = Math.max(y + world.headBob, standInHeight(world, x, z) + 0.6);
  if (world.parts.water && Math.abs(height - level) < SURFACE_GAP)
    height = level + (height < level ? -SURFACE_GAP : SURFACE_GAP);
  camera.position.set(x, height, z);
  camera.rotation.set(-walker.pitch * RADIANS, walker.yaw * RADIANS, 0);

  const clearance = height - Math.max(level, world.land.heightAt(x, z)) - TREETOPS;
  camera.minZ = clamp(0.08 * clearance, NEAREST, FARTHEST_NEAR);
  camera.maxZ = Math.hypot(landRange(world), height - level + 2000);
}
