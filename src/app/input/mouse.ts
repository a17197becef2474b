import type { Game } from '../game.ts';
import { listenToDrags } from './drag.ts';
import { deviceInUse, look, noteDevice } from './steering.ts';

const DEGREES_PER_PIXEL = { captured: 0.12, dragged: 0.22 };

/** Captures the mouse, unless something on the page needs it. */
export function capturePointer({ canvas, overlays }: Game): void {
  if (overlays.needPointer()) return;
  canvas.focus();
  if (deviceInUse() !== 'keyboard') return;
  // Browsers refuse for a moment after Escape, and some always. Dragging still looks round, and a click asks again.
  Promise.resolve(canvas.requestPointerLock?.()).catch(() => undefined);
}

/** Frees the mouse without pausing the game. */
export function releasePointer(): void {
  document.body.classList.remove('captured');
  if (document.pointerLockElement) document.exitPointerLock();
}

/** A captured mouse turns the head, as does dragging a free one or a finger. The wheel or a pinch sets the flying speed. */
export function listenToMouse(game: Game): void {
  const { canvas, overlays, intent } = game;
  let justCaptured = false;

  addEventListener('pointerdown', (event) => noteDevice(event.pointerType === 'mouse' ? 'keyboard' : 'touch'), true);
  listenToDrags(canvas, {
    drag(right, down) {
      if (!overlays.screen()) look(game, right * DEGREES_PER_PIXEL.dragged, down * DEGREES_PER_PIXEL.dragged);
    },
    pinch: (factor) => (intent.throttle += Math.log2(factor)),
    tap: () => capturePointer(game),
  });
  document.addEventListener('pointerlockchange', () => {
    const wasCaptured = document.body.classList.contains('captured');
    justCaptured = document.pointerLockElement === canvas;
    document.body.classList.toggle('captured', justCaptured);
    // An overlay may have opened while the browser was deciding.
    if (justCaptured && overlays.needPointer()) releasePointer();
    // The Escape that frees the mouse never reaches the page as a key.
    if (wasCaptured && !justCaptured && game.hud) overlays.open('menu');
  });
  addEventListener('pointermove', (event) => {
    if (document.pointerLockElement !== canvas) return;
    // The first movement holds the pointer's jump to the middle of the window.
    if (justCaptured) return void (justCaptured = false);
    look(game, event.movementX * DEGREES_PER_PIXEL.captured, event.movementY * DEGREES_PER_PIXEL.captured);
  });
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (!overlays.screen()) intent.throttle -= Math.sign(event.deltaY) / 3;
    },
    { passive: true },
  );
}
