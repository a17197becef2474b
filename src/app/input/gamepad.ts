import { LONGEST_FRAME } from '../../world/systems/move-player.ts';
import { ACTIONS } from './actions.ts';
import type { Game } from '../game.ts';
import { every } from '../ui/every.ts';
import { ACTION_BUTTONS, PAD_BUTTONS, type PadButton } from './bindings.ts';
import { operateScreen } from './focus.ts';
import { createSteering, look, noteDevice, type Steering } from './steering.ts';

/** A worn stick rests this far from its middle. */
const DEAD_ZONE = 0.18;
const DEGREES_PER_SECOND = 170;
/** On a screen, a direction that is held repeats. In seconds. */
const REPEAT = { first: 0.4, then: 0.09 };
const SEARCH_SECONDS = 1;
const DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const;
const ACTION_AT = new Map<PadButton, keyof typeof ACTION_BUTTONS>(
  Object.entries(ACTION_BUTTONS).map(([name, padButton]) => [padButton, name as keyof typeof ACTION_BUTTONS]),
);

function findPad(): Gamepad | undefined {
  try {
    return navigator.getGamepads().find((pad) => pad?.connected) ?? undefined;
  } catch {
    // An insecure page has no gamepads, and a frame may be denied them.
    return undefined;
  }
}

function stickOf({ axes }: Gamepad, first: number): { right: number; down: number; push: number } {
  const [right = 0, down = 0] = axes.slice(first);
  const length = Math.hypot(right, down);
  const push = Math.min(1, Math.max(0, length - DEAD_ZONE) / (1 - DEAD_ZONE));
  return { right: push && (right / length) * push, down: push && (down / length) * push, push };
}

/** Gives the pad's steering, and the step that reads it. Without a pad it only looks for one now and then. */
export function listenToGamepad(game: Game): { steering: Steering; poll(seconds: number): void } {
  const { overlays, intent } = game;
  const steering = createSteering();
  let held = new Set<PadButton>();
  let untilRepeat = 0;
  let connected = false;
  const search = every(SEARCH_SECONDS, () => (connected = findPad() !== undefined));
  addEventListener('gamepadconnected', () => (connected = true));

  /** Beside the walk, the panel takes the D-pad and A, and leaves the rest. */
  const isForPanel = (padButton: PadButton): boolean =>
    overlays.isOpen('panel') && (padButton === 'A' || DIRECTIONS.some((direction) => direction === padButton));

  function press(padButton: PadButton): void {
    const action = ACTION_AT.get(padButton);
    const screen = overlays.screen();
    untilRepeat = REPEAT.first;
    const dialog = document.querySelector('dialog');
    if (dialog && padButton === 'B') dialog.close();
    else if (dialog || isForPanel(padButton)) operateScreen(padButton);
    else if (action && (!screen || action === 'map' || action === 'menu')) ACTIONS[action](game);
    else if (overlays.needPointer() && padButton === 'B') ACTIONS.back(game);
    else if (screen) operateScreen(padButton);
    else if (padButton === 'A') intent.jump = true;
  }

  function poll(frameSeconds: number): void {
    if (!connected) return search(frameSeconds);
    const pad = findPad();
    connected = pad !== undefined;
    if (!pad || !document.hasFocus()) return void Object.assign(steering, createSteering());
    const seconds = Math.min(frameSeconds, LONGEST_FRAME);
    const [move, turn] = [stickOf(pad, 0), stickOf(pad, 2)];
    const before = held;
    held = new Set(PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed));
    if (held.size > 0 || move.push > 0 || turn.push > 0) noteDevice('gamepad');

    if (overlays.screen()) {
      const leans = [-move.down, move.down, -move.right, move.right];
      DIRECTIONS.forEach((direction, index) => leans[index] > 0.5 && held.add(direction));
    } else {
      // Scaling by the push once more gives fine aim near the middle.
      const degrees = DEGREES_PER_SECOND * seconds * turn.push;
      look(game, turn.right * degrees, 0.7 * turn.down * degrees);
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
