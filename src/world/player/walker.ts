import type { Vector } from '../../generate/tree/transform-stack.ts';
import { EYE_HEIGHT } from '../../generate/viewpoints/views.ts';
import type { Pose } from '../../params/link.ts';

/** What the player asks for. Input devices write it, and `movePlayer` reads it. */
export interface Intent {
  /** Each from -1 to 1. `rise` is for swimming and flying. */
  forward: number;
  right: number;
  rise: number;
  sprint: boolean;
  /** While this is set the walker takes no step, and so hangs where they are. */
  paused?: boolean;
  /** The rest are requests that stay until they are acted on, so that a tap between two steps is not lost. */
  jump: boolean;
  toggleFly: boolean;
  /** Degrees clockwise, and degrees upward. */
  turn: number;
  tilt: number;
  /** Doublings of the flying speed. */
  throttle: number;
}

export function createIntent(): Intent {
  return { forward: 0, right: 0, rise: 0, sprint: false, jump: false, toggleFly: false, turn: 0, tilt: 0, throttle: 0 };
}

export interface Walker {
  /** The feet after the latest step, and after the one before. The eye is shown between them. */
  feet: Vector;
  previous: Vector;
  velocity: Vector;
  yaw: number;
  pitch: number;
  mode: Pose['mode'];
  grounded: boolean;
  /** A swimmer who chose to go under stays there. One who fell in floats up. */
  diving: boolean;
  /** Climbing out of a pit, on ground that would otherwise be too steep. */
  scrambling: boolean;
  /** Where the walker last pushed against such ground, and whether it stood all round. */
  lastWall?: { x: number; z: number; isPit: boolean };
  /** How often they have been put somewhere else, which tells a jump from a fast flight. */
  teleports: number;
  /** Metres a second. */
  flySpeed: number;
  /** Seconds that have passed and are not yet stepped. */
  spareSeconds: number;
}

export function createWalker({ x, y, z, yaw, pitch, mode }: Pose): Walker {
  const feet = { x, y: y - EYE_HEIGHT, z };
  return {
    feet,
    previous: { ...feet },
    velocity: { x: 0, y: 0, z: 0 },
    yaw,
    pitch,
    mode,
    grounded: false,
    diving: false,
    scrambling: false,
    teleports: 0,
    flySpeed: 40,
    spareSeconds: 0,
  };
}

export function poseOf({ feet, yaw, pitch, mode }: Walker): Pose {
  return { x: feet.x, y: feet.y + EYE_HEIGHT, z: feet.z, yaw, pitch, mode };
}
