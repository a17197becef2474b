import type { Intent } from '../../world/player/walker.ts';
import type { World } from '../../world/world.ts';
import { box, element, mount, setPressed } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.ts';
import { walkerOf } from '../world-state.ts';
import { createSteering, type Steering } from './steering.ts';

/** Pushing the stick this far past its rim sprints. */
const SPRINT_PUSH = 1.25;

/** Follows one finger from its touch until it is lifted or lost. */
function whileHeld(control: HTMLElement, hold: (event: PointerEvent) => void, release: () => void): void {
  control.addEventListener('pointerdown', (event) => {
    control.setPointerCapture(event.pointerId);
    hold(event);
  });
  control.addEventListener('pointermove', (event) => control.hasPointerCapture(event.pointerId) && hold(event));
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture']) control.addEventListener(type, release);
  addEventListener('blur', release);
}

function createStick(steering: Steering): HTMLElement {
  const knob = box('knob');
  const stick = element('div', { className: 'stick', role: 'application', ariaLabel: 'Walking stick' }, knob);
  function push(right: number, forward: number): void {
    const distance = Math.hypot(right, forward);
    steering.right = right / Math.max(1, distance);
    steering.forward = forward / Math.max(1, distance);
    steering.sprint = distance > SPRINT_PUSH;
    knob.style.translate = `${steering.right * 75}% ${-steering.forward * 75}%`;
    knob.classList.toggle('sprinting', steering.sprint);
  }
  whileHeld(
    stick,
    ({ clientX, clientY }) => {
      const { left, top, width } = stick.getBoundingClientRect();
      push((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / width);
    },
    () => push(0, 0),
  );
  return stick;
}

/** Browsers make no click while another finger is down, as the thumb on the stick is. */
function clickForSecondFingers(): void {
  let isCrowded = false;
  addEventListener('touchstart', ({ touches }) => (isCrowded = touches.length > 1), { passive: true });
  addEventListener('touchend', (event) => {
    for (const { target, clientX, clientY } of isCrowded ? event.changedTouches : []) {
      const pressed = (target as Element).closest('button');
      if (!pressed?.contains(document.elementFromPoint(clientX, clientY))) continue;
      // A browser that does make one would give it to whatever this click uncovers.
      if (event.cancelable) event.preventDefault();
      pressed.click();
    }
  });
}

/** A stick for the left thumb and buttons for the right. Looking is a drag on the canvas, as with a free mouse. */
export function showTouchControls(
  world: World,
  intent: Intent,
  toggleFlight: () => void,
): { steering: Steering; update(): void } {
  const steering = createSteering();
  const rise = iconButton('up', 'Jump or rise');
  const sink = iconButton('down', 'Dive or sink');
  const fly = iconButton('fly', 'Fly', toggleFlight);
  const level = (): number => (steering.rise = 0);
  whileHeld(rise, () => (steering.rise = 1), level);
  whileHeld(sink, () => (steering.rise = -1), level);
  rise.addEventListener('pointerdown', () => (intent.jump = true));
  clickForSecondFingers();
  mount('touch', 'Touch controls', createStick(steering), box('thumb', fly, sink, rise));
  return { steering, update: () => setPressed(fly, walkerOf(world)?.mode === 'fly') };
}
