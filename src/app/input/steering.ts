import { clamp } from '../../generate/scalar.ts';
import type { Intent } from '../../world/player/walker.ts';
import type { Game } from '../game.ts';

/** What one device holds down. */
export type Steering = Pick<Intent, 'forward' | 'right' | 'rise' | 'sprint'>;

export const createSteering = (): Steering => ({ forward: 0, right: 0, rise: 0, sprint: false });

/** Adds the devices up, so that one at rest does not cancel another. */
export function steer({ intent, overlays }: Game, devices: readonly Steering[]): void {
  intent.forward = intent.right = intent.rise = 0;
  intent.sprint = false;
  if (overlays.screen()) return;
  for (const device of devices) {
    intent.forward = clamp(intent.forward + device.forward, -1, 1);
    intent.right = clamp(intent.right + device.right, -1, 1);
    intent.rise = clamp(intent.rise + device.rise, -1, 1);
    intent.sprint ||= device.sprint;
  }
}

/** Turns the head by so many degrees to the right and down, before the player's settings. */
export function look({ intent, settings }: Game, right: number, down: number): void {
  intent.turn += right * settings.sensitivity;
  intent.tilt += down * settings.sensitivity * (settings.invert ? 1 : -1);
}

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The style sheets show the controls of the device that was used last. */
export function noteDevice(device: Device): void {
  if (deviceInUse() !== device) document.body.dataset.device = device;
}

export const deviceInUse = (): Device => document.body.dataset.device as Device;
