import { EYE_HEIGHT } from '../../generate/views';
import type { Pose } from '../../params/link';
import { SWIM_DEPTH, type Surroundings } from '../movement';
import { createWalker } from '../walker';
import type { World } from '../world';

export function surroundingsOf({ land, obstacles, params, parts }: World): Surroundings {
  return {
    heightAt: land.heightAt,
    obstaclesNear: (x, z) => (parts.plants ? obstacles.near(x, z) : []),
    waterLevel: parts.water ? params['water.level'] : -Infinity,
  };
}

/** Puts the player at a pose, lifted out of the ground if need be. */
export function placePlayer(world: World, pose: Pose): void {
  const { heightAt, waterLevel } = surroundingsOf(world);
  const ground = heightAt(pose.x, pose.z);
  const swims =
    pose.mode !== 'fly' && ground < waterLevel - SWIM_DEPTH && pose.y - EYE_HEIGHT < waterLevel - SWIM_DEPTH + 0.01;
  const mode = swims ? 'swim' : pose.mode === 'fly' ? 'fly' : 'walk';
  const y = Math.max(pose.y, ground + (mode === 'walk' ? EYE_HEIGHT : 0.6));
  const { viewer } = world.nodes;
  const walker = { ...createWalker({ ...pose, y, mode }), grounded: mode === 'walk' && y - ground < EYE_HEIGHT + 0.01 };
  world.entities.update(viewer, 'walker', { ...walker, flySpeed: viewer.walker?.flySpeed ?? walker.flySpeed });
  Object.assign(viewer.transform.position, { x: pose.x, y, z: pose.z });
  world.placed = true;
}

/** Puts the player on the ground or the water, facing the same way. */
export function teleportPlayer(world: World, x: number, z: number): void {
  const { heightAt, waterLevel } = surroundingsOf(world);
  const { yaw = 0, pitch = 0 } = world.nodes.viewer.walker ?? {};
  placePlayer(world, {
    x,
    y: Math.max(heightAt(x, z), waterLevel - SWIM_DEPTH) + EYE_HEIGHT,
    z,
    yaw,
    pitch,
    mode: 'walk',
  });
}
