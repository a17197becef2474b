import type { Land } from '../../generate/land/land.ts';
import { EYE_HEIGHT } from '../../generate/viewpoints/views.ts';
import { WORLD_EXTENT, type Pose } from '../../params/link.ts';
import { models } from '../models.ts';
import { LOWEST_EYE, SWIM_DEPTH, type Surroundings } from '../player/movement.ts';
import { Obstacles } from '../player/obstacles.ts';
import { createWalker, poseOf } from '../player/walker.ts';
import type { World } from '../world.ts';

export function surroundingsOf({ ground, obstacles, entities, parts }: World): Surroundings {
  return {
    heightAt: ground.heightAt,
    obstaclesNear: (x, z) => (parts.plants ? obstacles.near(x, z, models(entities)) : []),
    waterLevelAt: parts.water ? ground.waterLevelAt : () => -Infinity,
    waterAt: ground.waterAt,
  };
}

/** Chooses the ground that frames read, with what is solid on it. */
export function standOn(world: World, ground: Land): void {
  world.ground = ground;
  world.obstacles = new Obstacles({ ...ground, params: world.params, catalogue: world.catalogue });
}

/** Puts the player at a pose, lifted out of the ground if need be. A jump may wait for its region to be planned. */
export function placePlayer(world: World, pose: Pose): void {
  standOn(world, world.land);
  setPose(world, pose);
}

function setPose(world: World, pose: Pose): void {
  const { heightAt, waterLevelAt } = surroundingsOf(world);
  const ground = heightAt(pose.x, pose.z);
  const waterLevel = waterLevelAt(pose.x, pose.z);
  const swims =
    pose.mode !== 'fly' && ground < waterLevel - SWIM_DEPTH && pose.y - EYE_HEIGHT < waterLevel - SWIM_DEPTH + 0.01;
  const mode = swims ? 'swim' : pose.mode === 'fly' ? 'fly' : 'walk';
  const y = Math.max(pose.y, ground + (mode === 'walk' ? EYE_HEIGHT : LOWEST_EYE));
  const { viewer } = world.nodes;
  const walker = createWalker({ ...pose, y, mode });
  walker.grounded = mode === 'walk' && y - ground < EYE_HEIGHT + 0.01;
  walker.diving = swims && y - EYE_HEIGHT < waterLevel - SWIM_DEPTH - 0.01;
  if (viewer.walker) {
    const { flySpeed, teleports, feet } = viewer.walker;
    walker.flySpeed = flySpeed;
    walker.teleports = teleports + Number(feet.x !== pose.x || feet.z !== pose.z);
  }
  world.entities.update(viewer, 'walker', walker);
  Object.assign(viewer.transform.position, { x: pose.x, y, z: pose.z });
  world.placed = true;
}

/** Puts the player on the ground or the water, facing the same way unless a `heading` is given. */
export function teleportPlayer(world: World, x: number, z: number, heading?: number): void {
  if (![x, z].every((metres) => typeof metres === 'number' && Math.abs(metres) <= WORLD_EXTENT))
    throw new RangeError(`A position must be two numbers within ${WORLD_EXTENT} m of the origin, not ${x} and ${z}.`);
  standOn(world, world.land);
  setDown(world, x, z, heading);
}

function setDown(world: World, x: number, z: number, heading?: number): void {
  const { heightAt, waterLevelAt } = surroundingsOf(world);
  const { yaw = 0, pitch = 0 } = world.nodes.viewer.walker ?? {};
  setPose(world, {
    x,
    y: Math.max(heightAt(x, z), waterLevelAt(x, z) - SWIM_DEPTH) + EYE_HEIGHT,
    z,
    yaw: heading ?? yaw,
    pitch: heading === undefined ? pitch : 0,
    mode: 'walk',
  });
}

/** After the land has changed: a player on the ground or the water stays on it, and any other is kept out of it. */
export function regroundPlayer(world: World): void {
  const { walker } = world.nodes.viewer;
  if (!walker || !world.placed) return;
  if (walker.mode === 'swim' ? !walker.diving : walker.grounded) setDown(world, walker.feet.x, walker.feet.z);
  else setPose(world, poseOf(walker));
}
