import { clamp } from '../../generate/scalar.ts';
import type { Intent } from '../../world/player/walker.ts';
import type { Overlays } from '../ui/overlays.ts';
import { noteDevice } from './device.ts';
import { listenToDrags } from './drag.ts';
import { releasePointer } from './pointer-lock.ts';
import type { Look } from './steering.ts';
import { filterStrays, type Movement } from './stray-filter.ts';

const DEGREES_PER_PIXEL = { captured: 0.12, dragged: 0.22 };
/** A wheel's notch scrolls about this far. A trackpad sends the same distance as many small steps. */
const NOTCH_PIXELS = 100;
const NOTCHES_PER_DOUBLING = 3;

interface Needs {
  intent: Intent;
  look: Look;
  overlays: Overlays;
  escape(): void;
}

/** In a slow frame a whole flick comes as one event, and only its parts show it to be one. Not every browser has them. */
function partsOf(event: PointerEvent): Movement[] {
  const parts = event.getCoalescedEvents?.() ?? [];
  return parts.some(({ movementX, movementY }) => movementX || movementY) ? parts : [event];
}

/** A captured mouse turns the head, as does dragging a free one or a finger. The wheel or a pinch sets the flying speed. */
export function listenToMouse(canvas: HTMLCanvasElement, { intent, look, overlays, escape }: Needs): void {
  let justCaptured = false;
  const turn = filterStrays(({ movementX, movementY }) =>
    look(movementX * DEGREES_PER_PIXEL.captured, movementY * DEGREES_PER_PIXEL.captured),
  );

  addEventListener('pointerdown', (event) => noteDevice(event.pointerType === 'mouse' ? 'keyboard' : 'touch'), true);
  listenToDrags(canvas, {
    drag(right, down) {
      if (!overlays.screen()) look(right * DEGREES_PER_PIXEL.dragged, down * DEGREES_PER_PIXEL.dragged);
    },
    pinch: (factor) => (intent.throttle += Math.log2(factor)),
    tap: () => overlays.screen() || overlays.resume(),
  });
  document.addEventListener('pointerlockchange', () => {
    const wasCaptured = document.body.classList.contains('captured');
    justCaptured = document.pointerLockElement === canvas;
    document.body.classList.toggle('captured', justCaptured);
    // An overlay may have opened while the browser was deciding.
    if (justCaptured && overlays.needPointer()) releasePointer();
    // The Escape that frees the mouse never reaches the page as a key.
    if (wasCaptured && !justCaptured) escape();
  });
  addEventListener('pointermove', (event) => {
    if (document.pointerLockElement !== canvas) return;
    // The first movement holds the pointer's jump to the middle of the window.
    if (justCaptured) justCaptured = false;
    else partsOf(event).forEach(turn);
  });
  canvas.addEventListener(
    'wheel',
    ({ deltaY, deltaMode }) => {
      const notches = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / NOTCH_PIXELS : deltaY;
      if (!overlays.screen()) intent.throttle -= clamp(notches, -1, 1) / NOTCHES_PER_DOUBLING;
    },
    { passive: true },
  );
}
