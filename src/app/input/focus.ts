import { wrap } from '../../generate/scalar.ts';
import type { PadButton } from './bindings.ts';

/** A canvas or a slider that has the focus takes the pad's buttons as these keys. */
const AS_KEYS: Partial<Record<PadButton, string>> = {
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  A: 'Enter',
  X: 'g',
  Y: 'x',
  RB: '+',
  LB: '-',
};

/** Tweakpane's sliders and colour pickers are no inputs, and move by the arrow keys. */
const PANE_SLIDERS = '.tp-sldv_t, .tp-colv-expanded :is(.tp-svpv, .tp-hplv)';
/** A pad cannot type, so the field beside a slider or a colour is passed over. */
const CONTROLS = `button:enabled, :is(input, select):not(.tp-sldtxtv *, .tp-colv *), ${PANE_SLIDERS}`;

function tapKey(control: Element, key?: string): void {
  for (const type of ['keydown', 'keyup']) control.dispatchEvent(new KeyboardEvent(type, { key }));
}

function moveFocus(screen: Element, step: number): void {
  const controls = [...screen.querySelectorAll<HTMLElement>(CONTROLS)].filter(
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

/** Works what is in front by a gamepad: up and down move the focus, left and right change a value, and A presses. */
export function operateScreen(pressed: PadButton): void {
  const screen =
    document.querySelector('dialog') ?? document.querySelector('.screen') ?? document.querySelector('.panel');
  const control = document.activeElement;
  if (!screen) return;
  const isSideways = pressed === 'Left' || pressed === 'Right';
  const takesKey = control instanceof HTMLCanvasElement || (isSideways && control?.matches(PANE_SLIDERS));
  if (takesKey && screen.contains(control)) return tapKey(control!, AS_KEYS[pressed]);
  const step = pressed === 'Down' || pressed === 'Right' ? 1 : -1;
  if (pressed === 'A' && control instanceof HTMLElement) control.click();
  if (pressed === 'Up' || pressed === 'Down') moveFocus(screen, step);
  if (isSideways && !stepValue(control, step)) moveFocus(screen, step);
}
