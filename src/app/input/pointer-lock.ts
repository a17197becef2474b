import { deviceInUse } from './device.ts';

export function capturePointer(canvas: HTMLCanvasElement): void {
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
