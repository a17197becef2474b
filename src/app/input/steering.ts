import { clamp } from '../../generate/scalar.ts';
import type { Intent } from '../../world/player/walker.ts';
import type { Settings } from '../saving/settings.ts';

/** What one device holds down. */
export type Steering = Pick<Intent, 'forward' | 'right' | 'rise' | 'sprint'>;

export const createSteering = (): Steering => ({ forward: 0, right: 0, rise: 0, sprint: false });

/** Adds the devices up, so that one at rest does not cancel another. */
export function steer(intent: Intent, devices: readonly Steering[]): void {
  intent.forward = intent.right = intent.rise = 0;
  intent.sprint = false;
  for (const device of devices) {
    intent.forward = clamp(intent.forward + device.forward, -1, 1);
    intent.right = clamp(intent.right + device.right, -1, 1);
    intent.rise = clamp(intent.rise + device.rise, -1, 1);
    intent.sprint ||= device.sprint;
  }
}

/** Turns the head by so many degrees to the right and down, before the player's settings. */
export type Look = (right: number, down: number) => void;

export function createLook(intent: Intent, settings: Settings): Look {
  return (right, down) => {
    intent.turn += right * settings.sensitivity;
    intent.tilt += down * settings.sensitivity * (settings.invert ? 1 : -1);
  };
}
