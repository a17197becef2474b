import type { ActionName } from './actions.ts';

/** Keys by physical position, so that any layout has them in the same place. */
export const MOVE_KEYS = {
  forward: [
    ['KeyW', 'ArrowUp'],
    ['KeyS', 'ArrowDown'],
  ],
  right: [
    ['KeyD', 'ArrowRight'],
    ['KeyA', 'ArrowLeft'],
  ],
  rise: [['Space'], ['KeyC']],
} as const;
export const SPRINT_KEYS = ['ShiftLeft', 'ShiftRight'];

export const ACTION_KEYS = {
  fly: 'KeyF',
  lantern: 'KeyL',
  style: 'KeyT',
  photo: 'KeyO',
  map: 'KeyM',
  panel: 'KeyP',
  workshop: 'KeyB',
  inspector: 'KeyI',
  stats: 'KeyN',
  help: 'KeyH',
  goBack: 'Backspace',
  escape: 'Escape',
} satisfies Partial<Record<ActionName, string>>;

/** The standard gamepad's buttons, in order, by their names on an Xbox pad. */
// prettier-ignore
export const PAD_BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS', 'Up', 'Down', 'Left', 'Right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

export const ACTION_BUTTONS = {
  fly: 'Y',
  lantern: 'X',
  photo: 'Up',
  style: 'Down',
  goBack: 'Left',
  map: 'View',
  menu: 'Menu',
} satisfies Partial<Record<ActionName, PadButton>>;
