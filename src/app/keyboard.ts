import type { Intent } from '../world/walker';

/** Keys by physical position, so that any layout has them in the same place. */
const MOVES = {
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
const SPRINT = ['ShiftLeft', 'ShiftRight'];
const MOVING: readonly string[] = [...Object.values(MOVES).flat(2), ...SPRINT];

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, textarea, select, [contenteditable]') !== null;

/** Turns held keys into the intent, and runs an action when its key goes down. */
export function listenToKeys(intent: Intent, actions: Record<string, () => void>): void {
  const held = new Set<string>();
  const isHeld = (codes: readonly string[]): boolean => codes.some((code) => held.has(code));

  function update(): void {
    for (const axis of ['forward', 'right', 'rise'] as const)
      intent[axis] = Number(isHeld(MOVES[axis][0])) - Number(isHeld(MOVES[axis][1]));
    intent.sprint = isHeld(SPRINT);
  }
  // A key that comes up elsewhere is never reported, so every way of leaving lets go of all.
  function release(): void {
    held.clear();
    update();
  }

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return release();
    if (isTyping(event)) return;
    if (MOVING.includes(event.code)) {
      event.preventDefault();
      held.add(event.code);
      update();
    }
    if (event.repeat) return;
    if (event.code === 'Space') intent.jump = true;
    actions[event.code]?.();
  });
  addEventListener('keyup', (event) => {
    held.delete(event.code);
    update();
  });
  addEventListener('focusin', (event) => isTyping(event) && release());
  for (const type of ['blur', 'contextmenu']) addEventListener(type, release);
  document.addEventListener('visibilitychange', release);
}
