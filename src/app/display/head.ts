import type { Scene } from '@babylonjs/core/scene.js';
import { RADIANS } from '../../generate/scalar.ts';
import { WALK_SPEED } from '../../world/player/movement.ts';
import type { World } from '../../world/world.ts';
import type { Settings } from '../saving/settings.ts';
import { walkerOf } from '../world-state.ts';

/** At a walk, in metres: how far the head dips, and the length of one step. */
const BOB = 0.028;
const STRIDE = 1.9;
/** An upright screen gets a taller view, by at most this much, or it would show a slit of the world. */
const TALLEST = 1.4;

/** Gives the step that applies the player's field of view and head bob. */
export function moveHead(
  scene: Scene,
  world: World,
  settings: Settings,
  isPaused: () => boolean,
): (seconds: number) => void {
  const canvas = scene.getEngine().getRenderingCanvas()!;
  let walked = 0;
  let swing = 0;
  return (seconds) => {
    const upright = Math.min(TALLEST, Math.sqrt(Math.max(1, canvas.height / canvas.width)));
    scene.activeCamera!.fov = settings.fieldOfView * upright * RADIANS;

    if (isPaused()) return;
    const walker = walkerOf(world);
    const speed = settings.headBob && walker?.grounded ? Math.hypot(walker.velocity.x, walker.velocity.z) : 0;
    // A sprint takes longer steps as well as quicker ones.
    const pace = Math.sqrt(speed / WALK_SPEED);
    walked += pace * WALK_SPEED * seconds;
    swing += (pace - swing) * Math.min(1, 10 * seconds);
    world.headBob = swing < 0.01 ? 0 : BOB * swing * Math.sin((2 * Math.PI * walked) / STRIDE);
  };
}
