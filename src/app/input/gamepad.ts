import type { Intent } from '../../world/player/walker.ts';
import { LONGEST_FRAME } from '../../world/systems/move-player.ts';
import { every } from '../ui/every.ts';
import type { Overlays } from '../ui/overlays.ts';
import type { Actions } from './actions.ts';
import { ACTION_BUTTONS, type PadButton } from './bindings.ts';
import { noteDevice } from './device.ts';
import { operateScreen } from './focus.ts';
import { createPadReader } from './pads.ts';
import { createSteering, type Look, type Steering } from './steering.ts';

const DEGREES_PER_SECOND = 170;
/** On a screen, a direction that is held repeats. In seconds. */
const REPEAT = { first: 0.4, then: 0.09 };
const SEARCH_SECONDS = 1;
const DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const;
const ACTION_AT = new Map<PadButton, keyof typeof ACTION_BUTTONS>(
  Object.entries(ACTION_BUTTONS).map(([name, padButton]) => [padButton, name as keyof typeof ACTION_BUTTONS]),
);

interface Needs {
  intent: Intent;
  look: Look;
  overlays: Overlays;
  actions: Actions;
}

function listPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // An insecure page has no gamepads, and a frame may be denied them.
    return [];
  }
}

/** Gives the pad's steering, and the step that reads it. Without a pad it only looks for one now and then. */
export function listenToGamepad({ intent, look, overlays, actions }: Needs): {
  steering: Steering;
  poll(seconds: number): void;
} {
  const steering = createSteering();
  const readPad = createPadReader();
  let held = new Set<PadButton>();
  let untilRepeat = 0;
  let connected = false;
  const search = every(SEARCH_SECONDS, () => (connected = listPads().some(Boolean)));
  addEventListener('gamepadconnected', () => (connected = true));

  /** Beside the walk, the panel takes the D-pad and A, and leaves the rest. */
  const isForPanel = (padButton: PadButton): boolean =>
    overlays.isOpen('panel') && (padButton === 'A' || DIRECTIONS.some((direction) => direction === padButton));

  function press(padButton: PadButton): void {
    const action = ACTION_AT.get(padButton);
    const screen = overlays.screen();
    noteDevice('gamepad');
    untilRepeat = REPEAT.first;
    const dialog = document.querySelector('dialog');
    if (dialog && padButton === 'B') dialog.close();
    else if (dialog || isForPanel(padButton)) operateScreen(padButton);
    else if (action && (!screen || action === 'map' || action === 'menu')) actions[action]();
    else if (overlays.needPointer() && padButton === 'B') actions.escape();
    else if (screen) operateScreen(padButton);
    else if (padButton === 'A') intent.jump = true;
  }

  function poll(frameSeconds: number): void {
    if (!connected) return search(frameSeconds);
    const pads = listPads();
    const seconds = Math.min(frameSeconds, LONGEST_FRAME);
    const pad = readPad(pads, seconds);
    connected = pads.some(Boolean);
    if (!pad || !document.hasFocus()) return void Object.assign(steering, createSteering());
    const { move, turn } = pad;
    const before = held;
    held = new Set(pad.held);
    if (move.push > 0 || turn.push > 0) noteDevice('gamepad');

    if (overlays.screen()) {
      const leans = [-move.down, move.down, -move.right, move.right];
      DIRECTIONS.forEach((direction, index) => leans[index] > 0.5 && held.add(direction));
    } else {
      // Scaling by the push once more gives fine aim near the middle.
      const degrees = DEGREES_PER_SECOND * seconds * turn.push;
      look(turn.right * degrees, 0.7 * turn.down * degrees);
      intent.throttle += 2 * seconds * (Number(held.has('RB')) - Number(held.has('LB')));
    }
    const repeating = DIRECTIONS.find((direction) => held.has(direction) && before.has(direction));
    if (repeating && (untilRepeat -= seconds) < 0) {
      untilRepeat = REPEAT.then;
      operateScreen(repeating);
    }
    for (const padButton of held) if (!before.has(padButton)) press(padButton);
    steering.forward = -move.down;
    steering.right = move.right;
    steering.rise = Number(held.has('A') && !isForPanel('A')) - Number(held.has('B'));
    steering.sprint = held.has('RT') || held.has('LS');
  }

  return { steering, poll };
}
