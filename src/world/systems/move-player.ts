import { clamp, lerp, wrap } from '../../generate/scalar.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import { EYE_HEIGHT } from '../../generate/viewpoints/views.ts';
import { query, type Entities } from '../entities.ts';
import { LOWEST_EYE, STEP_SECONDS, stepWalker, type Surroundings } from '../player/movement.ts';
import type { Intent, Walker } from '../player/walker.ts';

/** A longer frame counts as this long, so the player does not leap after a stall. */
export const LONGEST_FRAME = 0.25;
/** The slowest and the fastest, in metres a second. */
export const FLY_SPEEDS = [2, 600] as const;

/** Steps the walker at a fixed rate, so any frame rate gives the same path, and puts `eye` between the last two steps. */
export function movePlayer(
  walker: Walker,
  eye: Vector,
  intent: Intent,
  surroundings: Surroundings,
  seconds: number,
): void {
  walker.yaw = wrap(walker.yaw + intent.turn, 360);
  walker.pitch = clamp(walker.pitch + intent.tilt, -89, 89);
  if (walker.mode === 'fly') walker.flySpeed = clamp(walker.flySpeed * 2 ** intent.throttle, ...FLY_SPEEDS);
  intent.turn = intent.tilt = intent.throttle = 0;

  if (seconds > 0 && !intent.paused) walker.spareSeconds += Math.min(seconds, LONGEST_FRAME);
  // The margin keeps rounding from putting a step off to the next frame.
  for (; walker.spareSeconds >= STEP_SECONDS - 1e-9; walker.spareSeconds -= STEP_SECONDS)
    stepWalker(walker, intent, surroundings);

  const share = clamp(walker.spareSeconds / STEP_SECONDS, 0, 1);
  eye.x = lerp(walker.previous.x, walker.feet.x, share);
  eye.z = lerp(walker.previous.z, walker.feet.z, share);
  // In fast flight a ridge can stand between two steps.
  const lowest = surroundings.heightAt(eye.x, eye.z) + LOWEST_EYE;
  eye.y = Math.max(lerp(walker.previous.y, walker.feet.y, share) + EYE_HEIGHT, lowest);
}

const players = query('walker');

/** A player's transform stands at the eye and turns with the body. The pitch is the head's alone, in `walker`. */
export function movePlayers(entities: Entities, intent: Intent, surroundings: Surroundings, seconds: number): void {
  for (const { walker, transform } of players(entities)) {
    movePlayer(walker, transform.position, intent, surroundings, seconds);
    transform.rotation.yaw = walker.yaw;
  }
}
