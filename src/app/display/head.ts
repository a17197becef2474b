import { RADIANS } from '../../generate/scalar.ts';
import { WALK_SPEED } from '../../world/player/movement.ts';
import type { Game } from '../game.ts';

/** At a walk, in metres: how far the head dips, and the length of one step. */
const BOB = 0.028;
const STRIDE = 1.9;
/** An upright screen gets a taller view, by at most this much, or it would show a slit of the world. */
const TALLEST = 1.4;

/** Gives the step that applies the player's field of view and head bob. */
export function moveHead({ scene, canvas, world, settings }: Game): (seconds: number) => void {
  let walked = 0;
  let swing = 0;
  return (seconds) => {
    const upright = Math.min(TALLEST, Math.sqrt(Math.max(1, canvas.height / canvas.width)));
    scene.activeCamera!.fov = settings.fieldOfView * upright * RADIANS;

    const { walker } = world.nodes.viewer;
    const speed = settings.headBob && walker?.grounded ? Math.hypot(walker.velocity.x, walker.velocity.z) : 0;
    // A sprint takes longer steps as well as quicker ones.
    const pace = Math.sqrt(speed / WALK_SPEED);
    walked += pace * WALK_SPEED * seconds;
    swing += (pace - swing) * Math.min(1, 10 * seconds);
    world.headBob = swing < 0.01 ? 0 : BOB * swing * Math.sin((2 * Math.PI * walked) / STRIDE);
  };
}
