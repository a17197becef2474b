import type { Intent } from '../world/walker';

const DEGREES_PER_PIXEL = 0.12;

/** A click captures the mouse, which then turns the head. The wheel sets the flying speed. */
export function listenToMouse(intent: Intent, canvas: HTMLCanvasElement): void {
  let justCaptured = false;
  // Browsers refuse the lock for a moment after Escape, and the next click simply asks again.
  canvas.addEventListener('click', () => Promise.resolve(canvas.requestPointerLock()).catch(() => undefined));
  document.addEventListener('pointerlockchange', () => (justCaptured = true));
  addEventListener('pointermove', (event) => {
    if (document.pointerLockElement !== canvas) return;
    // The first movement holds the pointer's jump to the middle of the window.
    if (justCaptured) return void (justCaptured = false);
    intent.turn += event.movementX * DEGREES_PER_PIXEL;
    intent.tilt -= event.movementY * DEGREES_PER_PIXEL;
  });
  canvas.addEventListener('wheel', (event) => (intent.throttle -= Math.sign(event.deltaY) / 3), { passive: true });
}
