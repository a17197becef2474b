import type { Intent } from '../../world/player/walker.ts';
import type { Overlays } from '../ui/overlays.ts';
import type { Actions } from './actions.ts';
import { ACTION_KEYS, MOVE_KEYS, SPRINT_KEYS } from './bindings.ts';
import { noteDevice } from './device.ts';
import { createSteering, type Steering } from './steering.ts';

const MOVING: readonly string[] = [...Object.values(MOVE_KEYS).flat(2), ...SPRINT_KEYS];
const ACTION_AT = new Map(Object.entries(ACTION_KEYS).map(([name, code]) => [code, name as keyof typeof ACTION_KEYS]));

/** Letters choose from a list, except in the panel, which is used while walking. */
const TEXT_FIELDS =
  'input:not([type=range], [type=checkbox]), textarea, select:not(body > .panel *), [contenteditable]';
/** Where Backspace is surely meant for a field that has just lost the focus. */
const FORMS = '.panel, #babylon-inspector-container';
/** Where Space and the arrows have work of their own. */
const CONTROLS = 'section, #babylon-inspector-container';

const comesFrom = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export const isTyping = (event: Event): boolean => comesFrom(event, TEXT_FIELDS);

/** Steers by the keys that are held, and runs an action when its key goes down. */
export function listenToKeys(intent: Intent, overlays: Overlays, actions: Actions): Steering {
  const steering = createSteering();
  const held = new Set<string>();
  const isHeld = (codes: readonly string[]): boolean => codes.some((code) => held.has(code));

  function update(): void {
    for (const axis of ['forward', 'right', 'rise'] as const)
      steering[axis] = Number(isHeld(MOVE_KEYS[axis][0])) - Number(isHeld(MOVE_KEYS[axis][1]));
    steering.sprint = isHeld(SPRINT_KEYS);
  }
  // A key that comes up elsewhere is never reported, so every way of leaving lets go of all.
  function release(): void {
    held.clear();
    update();
  }
  function hold(event: KeyboardEvent): void {
    const { code } = event;
    if (overlays.screen() === 'title' && !SPRINT_KEYS.includes(code)) overlays.resume();
    else if (!code.startsWith('Key') && !SPRINT_KEYS.includes(code) && comesFrom(event, CONTROLS)) return;
    if (overlays.screen()) return;
    event.preventDefault();
    held.add(code);
    update();
    if (code === 'Space' && !event.repeat) intent.jump = true;
  }

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return release();
    if (
      comesFrom(event, 'dialog') ||
      document.querySelector('body > .failure') ||
      (isTyping(event) && event.code !== 'Escape')
    )
      return;
    if (event.isTrusted) noteDevice('keyboard');
    if (MOVING.includes(event.code)) hold(event);
    const action = ACTION_AT.get(event.code);
    if (!action || (action === 'goBack' && comesFrom(event, FORMS))) return;
    if (action !== 'escape') event.preventDefault();
    if (!event.repeat) actions[action]();
  });
  addEventListener('keyup', (event) => {
    held.delete(event.code);
    update();
  });
  addEventListener('focusin', (event) => isTyping(event) && release());
  for (const type of ['blur', 'contextmenu']) addEventListener(type, release);
  document.addEventListener('visibilitychange', release);
  return steering;
}
