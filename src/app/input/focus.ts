import { wrap } from '../../generate/scalar';
import type { PadButton } from './bindings';

/** A canvas that has the focus takes the pad's buttons as these keys. */
const AS_KEYS: Partial<Record<PadButton, string>> = {
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  A: 'Enter',
  RB: '+',
  LB: '-',
};

function moveFocus(screen: Element, step: number): void {
  const controls = [...screen.querySelectorAll<HTMLElement>('button:enabled, input, select')].filter(
    (control) => control.offsetParent !== null,
  );
  const at = controls.indexOf(document.activeElement as HTMLElement);
  controls[wrap(Math.max(at, -step) + step, controls.length)]?.focus();
}

/** Says whether the control has a value to step. */
function stepValue(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) control.selectedIndex = wrap(control.selectedIndex + step, control.length);
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Works the open screen by a gamepad: up and down move the focus, left and right change a value, and A presses. */
export function operateScreen(pressed: PadButton): void {
  const screen = document.querySelector('dialog') ?? document.querySelector('.screen');
  const control = document.activeElement;
  if (!screen) return;
  if (control instanceof HTMLCanvasElement && screen.contains(control)) {
    control.dispatchEvent(new KeyboardEvent('keydown', { key: AS_KEYS[pressed] }));
    return;
  }
  const step = pressed === 'Down' || pressed === 'Right' ? 1 : -1;
  if (pressed === 'A' && control instanceof HTMLElement) control.click();
  if (pressed === 'Up' || pressed === 'Down') moveFocus(screen, step);
  if ((pressed === 'Left' || pressed === 'Right') && !stepValue(control, step)) moveFocus(screen, step);
}
