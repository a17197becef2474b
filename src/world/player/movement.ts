import type { Water } from '../../generate/land/water.ts';
import { emptyContact, touch } from '../../generate/catalogue/collider.ts';
import { clamp, lerp, RADIANS } from '../../generate/scalar.ts';
import { EYE_HEIGHT } from '../../generate/viewpoints/views.ts';
import { WORLD_EXTENT } from '../../params/link.ts';
import type { Obstacle } from './obstacles.ts';
import { gradientAt, isWalledIn, STEEPEST } from './slopes.ts';
import type { Intent, Walker } from './walker.ts';

/** What a walker moves through. */
export interface Surroundings {
  heightAt(x: number, z: number): number;
  obstaclesNear(x: number, z: number): readonly Obstacle[];
  waterLevelAt(x: number, z: number): number;
  /** Without it, no water has a current. */
  waterAt?(x: number, z: number): Water | undefined;
}

export const STEP_SECONDS = 1 / 120;

// Metres and seconds.
export const WALK_SPEED = 4;
const SWIM_SPEED = 2.4;
const GRAVITY = 20;
const JUMP_SPEED = 6.6;
const FASTEST_FALL = 60;
/** Leaving flight keeps no more speed than this, or the walker would be thrown for kilometres. */
const LEAVING_SPEED = 10;
const CEILING = 12_000;
const BODY_RADIUS = 0.35;
/** Anything lower is stepped onto. */
const STEP_HEIGHT = 0.35;
/** Ground that drops no further than this in one step is followed rather than left. */
const SNAP_DOWN = 0.15;
/** Along the face of a pit's wall, whether sprinting or not. */
const SCRAMBLE_SPEED = 2;
/** A walker who has moved this far along a wall looks again for a way round it. */
const LOOK_AGAIN = 2;
/** A floating swimmer's feet are this deep, which leaves the eye just above the water. */
export const SWIM_DEPTH = 1.35;
/** A diver or a flyer may bring the eye this close to the ground. */
export const LOWEST_EYE = 0.6;
/** How fast velocity closes on what is asked for, as a share each second. */
const GRIP = { ground: 12, air: 2, water: 3.5, flight: 6 };

/** Eases the velocity toward `speed` in the direction asked for. `free` also follows the pitch and `rise`. */
function steer(walker: Walker, intent: Intent, speed: number, grip: number, free: boolean): void {
  const { velocity } = walker;
  const [sin, cos] = [Math.sin(walker.yaw * RADIANS), Math.cos(walker.yaw * RADIANS)];
  const pitch = free ? walker.pitch * RADIANS : 0;
  const ahead = intent.forward * Math.cos(pitch);
  const up = free ? intent.forward * Math.sin(pitch) + intent.rise : 0;
  const scale = (speed * (intent.sprint ? 2 : 1)) / Math.max(1, Math.hypot(ahead, intent.right, up));
  const ease = grip * STEP_SECONDS;
  velocity.x += ((ahead * sin + intent.right * cos) * scale - velocity.x) * ease;
  velocity.z += ((ahead * cos - intent.right * sin) * scale - velocity.z) * ease;
  if (free) velocity.y += (up * scale - velocity.y) * ease;
}

/** A current carries a swimmer along, and a wader by `share` of its speed. */
function drift({ feet }: Walker, surroundings: Surroundings, share: number): void {
  const water = share > 0 ? surroundings.waterAt?.(feet.x, feet.z) : undefined;
  if (!water) return;
  feet.x += water.flowX * share * STEP_SECONDS;
  feet.z += water.flowZ * share * STEP_SECONDS;
}

/** Looking all round is slow, so the answer is kept while the walker stays near. */
function isTrapped(walker: Walker, { heightAt, waterLevelAt }: Surroundings): boolean {
  const { feet, lastWall } = walker;
  if (lastWall && Math.hypot(feet.x - lastWall.x, feet.z - lastWall.z) < LOOK_AGAIN) return lastWall.isPit;
  // A swimmer passes over whatever lies deeper.
  const isPit = isWalledIn((x, z) => Math.max(heightAt(x, z), waterLevelAt(x, z) - SWIM_DEPTH), feet);
  walker.lastWall = { x: feet.x, z: feet.z, isPit };
  return isPit;
}

/**
 * Ground that is too steep to stand on stops all climbing and pulls downhill, unless there is no other way out: then
 * the walker scrambles, slowly, until the ground eases. Says whether the ground is that steep.
 */
function meetSlope(walker: Walker, surroundings: Surroundings): boolean {
  const { feet, velocity } = walker;
  const gradient = gradientAt(surroundings.heightAt, feet.x, feet.z);
  const slope = Math.hypot(gradient.x, gradient.z);
  const climbing = velocity.x * gradient.x + velocity.z * gradient.z;
  walker.scrambling = slope > STEEPEST && (walker.scrambling || (climbing > 0 && isTrapped(walker, surroundings)));
  if (slope <= STEEPEST) return false;
  if (walker.scrambling) {
    const kept = Math.min(1, SCRAMBLE_SPEED / Math.hypot(velocity.x, velocity.z, climbing));
    velocity.x *= kept;
    velocity.z *= kept;
  } else {
    const uphill = Math.max(0, climbing / slope) + 1.5 * GRAVITY * STEP_SECONDS;
    velocity.x -= (uphill * gradient.x) / slope;
    velocity.z -= (uphill * gradient.z) / slope;
  }
  return true;
}

const contact = emptyContact();

/** Pushes the walker out of obstacles, which slides them round. Gives the top of any that they stand over. */
function collide({ feet }: Walker, surroundings: Surroundings): number {
  let floor = -Infinity;
  for (const obstacle of surroundings.obstaclesNear(feet.x, feet.z)) {
    const { gap, outX, outZ, top, bottom } = touch(obstacle, feet, contact);
    if (gap >= BODY_RADIUS || feet.y + EYE_HEIGHT < bottom || (obstacle.isTree && feet.y >= top)) continue;
    // One who is put down within a crag comes out on top, as its blocks would only push them into each other.
    const isEntombed = obstacle.hull !== undefined && gap < -BODY_RADIUS;
    if (isEntombed || (!obstacle.isTree && feet.y >= top - STEP_HEIGHT)) floor = Math.max(floor, top);
    else {
      feet.x += outX * (BODY_RADIUS - gap);
      feet.z += outZ * (BODY_RADIUS - gap);
    }
  }
  return floor;
}

function advance({ feet, velocity }: Walker): void {
  feet.x += velocity.x * STEP_SECONDS;
  feet.y = Math.min(feet.y + velocity.y * STEP_SECONDS, CEILING);
  feet.z += velocity.z * STEP_SECONDS;
}

function walk(walker: Walker, intent: Intent, surroundings: Surroundings): void {
  const { feet, velocity } = walker;
  const ground = surroundings.heightAt(feet.x, feet.z);
  const wading = clamp((surroundings.waterLevelAt(feet.x, feet.z) - feet.y) / SWIM_DEPTH, 0, 1);
  steer(walker, intent, WALK_SPEED * (1 - 0.5 * wading), walker.grounded ? GRIP.ground : GRIP.air, false);
  const isSteep = feet.y - ground < 0.05 && meetSlope(walker, surroundings);
  const jumps = intent.jump && walker.grounded && !isSteep;
  velocity.y = jumps ? JUMP_SPEED : Math.max(velocity.y - GRAVITY * STEP_SECONDS, -FASTEST_FALL);
  drift(walker, surroundings, wading);
  advance(walker);

  const perch = collide(walker, surroundings);
  const bed = surroundings.heightAt(feet.x, feet.z);
  const floor = Math.max(perch, bed);
  walker.grounded = feet.y <= floor || (walker.grounded && !jumps && feet.y - floor < SNAP_DOWN);
  if (walker.grounded) {
    feet.y = floor;
    velocity.y = 0;
  }
  const afloat = surroundings.waterLevelAt(feet.x, feet.z) - SWIM_DEPTH;
  if (bed < afloat && feet.y < afloat) walker.mode = 'swim';
  walker.diving = false;
  walker.scrambling &&= walker.grounded;
}

function swim(walker: Walker, intent: Intent, surroundings: Surroundings): void {
  const { feet, velocity } = walker;
  const afloat = surroundings.waterLevelAt(feet.x, feet.z) - SWIM_DEPTH;
  // Only a clear wish to go down starts a dive: a glance at the water does not.
  const dives = intent.rise < 0 || intent.forward * walker.pitch < -25;
  walker.diving = dives || (walker.diving && feet.y < afloat - 0.01);
  steer(walker, intent, SWIM_SPEED, GRIP.water, walker.diving);
  if (!walker.diving) velocity.y = feet.y < afloat ? lerp(velocity.y, SWIM_SPEED, GRIP.water * STEP_SECONDS) : 0;
  drift(walker, surroundings, 1);
  advance(walker);
  collide(walker, surroundings);
  const bed = surroundings.heightAt(feet.x, feet.z);
  // The legs come down as the water shoals, so the eye does not jump on standing up.
  const tuck = clamp(afloat - bed, 0, EYE_HEIGHT - LOWEST_EYE);
  feet.y = Math.max(Math.min(feet.y, afloat), bed - tuck);
  walker.grounded = bed >= afloat;
  if (walker.grounded) walker.mode = 'walk';
}

function fly(walker: Walker, intent: Intent, surroundings: Surroundings): void {
  const { feet } = walker;
  steer(walker, intent, walker.flySpeed, GRIP.flight, true);
  advance(walker);
  feet.y = Math.max(feet.y, surroundings.heightAt(feet.x, feet.z) + LOWEST_EYE - EYE_HEIGHT);
  walker.grounded = false;
}

const MOVES = { walk, swim, fly };

function toggleFlight(walker: Walker): void {
  const { velocity } = walker;
  const kept = Math.min(1, LEAVING_SPEED / Math.hypot(velocity.x, velocity.y, velocity.z));
  if (walker.mode === 'fly') for (const axis of ['x', 'y', 'z'] as const) velocity[axis] *= kept;
  walker.mode = walker.mode === 'fly' ? 'walk' : 'fly';
  walker.scrambling = false;
}

/** One fixed step. */
export function stepWalker(walker: Walker, intent: Intent, surroundings: Surroundings): void {
  if (intent.toggleFly) toggleFlight(walker);
  // The water may have been lowered from under a swimmer, or gone over a fall.
  if (walker.mode === 'swim' && walker.feet.y > surroundings.waterLevelAt(walker.feet.x, walker.feet.z))
    walker.mode = 'walk';
  Object.assign(walker.previous, walker.feet);
  MOVES[walker.mode](walker, intent, surroundings);
  walker.feet.x = clamp(walker.feet.x, -WORLD_EXTENT, WORLD_EXTENT);
  walker.feet.z = clamp(walker.feet.z, -WORLD_EXTENT, WORLD_EXTENT);
  intent.jump = intent.toggleFly = false;
}
