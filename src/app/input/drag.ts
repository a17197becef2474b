/** A press that moves less than this many pixels is a tap. */
const TAP_SLOP = 6;

export interface DragHandlers {
  /** Pixels to the right and down since the last call. */
  drag(right: number, down: number, event: PointerEvent): void;
  /** Two fingers moved apart by this factor, round a point. */
  pinch?(factor: number, x: number, y: number): void;
  tap?(event: PointerEvent): void;
}

/** Tells drags, pinches and taps apart, for mouse, pen and fingers alike. */
export function listenToDrags(surface: HTMLElement, handlers: DragHandlers): void {
  const pointers = new Map<number, { x: number; y: number }>();
  let travelled = 0;

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    try {
      surface.setPointerCapture(event.pointerId);
    } catch {
      // The mouse is locked, or a lock is on its way, which nothing else shows.
      return;
    }
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    travelled = pointers.size > 1 ? Infinity : 0;
  });
  surface.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, now);
    travelled += Math.hypot(now.x - last.x, now.y - last.y);
    handlers.drag((now.x - last.x) / pointers.size, (now.y - last.y) / pointers.size, event);
    if (!other) return;
    const [before, after] = [last, now].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
    handlers.pinch?.(after / before, (now.x + other.x) / 2, (now.y + other.y) / 2);
  });
  surface.addEventListener('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && travelled < TAP_SLOP) handlers.tap?.(event);
  });
  surface.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
}
