import type { Intent } from '../../world/player/walker.ts';
import type { Settings } from '../saving/settings.ts';
import type { Overlays } from '../ui/overlays.ts';
import type { Actions } from './actions.ts';
import { noteDevice } from './device.ts';
import { listenToGamepad } from './gamepad.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToMouse } from './mouse.ts';
import { createLook, steer, type Steering } from './steering.ts';

interface Needs {
  canvas: HTMLCanvasElement;
  intent: Intent;
  settings: Settings;
  overlays: Overlays;
  actions: Actions;
  /** The stick and buttons on the screen, if they are shown. */
  touch?: Steering;
}

/** Gives the step that turns every device into the player's intent. */
export function listenToDevices({
  canvas,
  intent,
  settings,
  overlays,
  actions,
  touch,
}: Needs): (seconds: number) => void {
  const look = createLook(intent, settings);
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  listenToMouse(canvas, { intent, look, overlays, escape: actions.escape });
  const gamepad = listenToGamepad({ intent, look, overlays, actions });
  const devices = [listenToKeys(intent, overlays, actions), gamepad.steering, ...(touch ? [touch] : [])];
  return (seconds) => {
    gamepad.poll(seconds);
    steer(intent, overlays.screen() ? [] : devices);
    // A paused world is still drawn while a change settles.
    intent.paused = overlays.isPaused();
  };
}
