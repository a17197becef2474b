import { downloaded } from '../../formats/failures.ts';
import type { Notify } from '../hud/notices.ts';
import { capturePointer, releasePointer } from '../input/pointer-lock.ts';

/** Something that is laid over the world. It builds itself on opening, so it never shows stale state. */
export interface Overlay {
  /** Called in every frame, paused or not. */
  update?(seconds: number): void;
  close(): void;
}

/** One screen is open at a time, or none while the player walks. Tools stay open beside the walk. */
const SCREENS = ['title', 'menu', 'help', 'map', 'workshop'] as const;
export type ScreenName = (typeof SCREENS)[number];
export type OverlayName = ScreenName | 'panel' | 'inspector' | 'stats';

const isScreen = (name: OverlayName): name is ScreenName => SCREENS.includes(name as ScreenName);

/** Fetches an overlay's code, if need be, and gives the function that opens it. */
type OverlayLoader = () => Promise<() => Overlay>;
export type OverlayLoaders = Record<OverlayName, OverlayLoader>;

export async function lazily<Code>(code: Promise<Code>, open: (code: Code) => Overlay): ReturnType<OverlayLoader> {
  const loaded = await downloaded(code);
  return () => open(loaded);
}

export interface Overlays {
  screen(): ScreenName | undefined;
  /** Every screen stops the world but the title, under which it lives on. */
  isPaused(): boolean;
  isOpen(name: OverlayName): boolean;
  /** Whether one that is open has any use for the mouse. */
  needPointer(): boolean;
  open(name: OverlayName): void;
  /** Without a name, closes the screen. */
  close(name?: OverlayName): void;
  /** The same, and gives the mouse back to the walk unless something else needs it. */
  resume(name?: OverlayName): void;
  update(seconds: number): void;
}

/** The body's `data-open` lists what is open, for the style sheets. */
export function createOverlays(
  canvas: HTMLCanvasElement,
  load: (name: OverlayName) => ReturnType<OverlayLoader>,
  notify: Notify,
): Overlays {
  const slots = new Map<OverlayName, { overlay?: Overlay }>();
  let screen: ScreenName | undefined;
  const needPointer = (): boolean => slots.size > Number(slots.has('stats'));

  function publish(): void {
    screen = [...slots.keys()].find(isScreen);
    document.body.dataset.open = [...slots.keys(), screen ? 'screen' : 'walk'].join(' ');
  }
  function close(name: OverlayName | undefined = screen): void {
    if (!name) return;
    slots.get(name)?.overlay?.close();
    slots.delete(name);
    publish();
  }
  function open(name: OverlayName): void {
    if (slots.has(name)) return;
    if (name !== 'stats') {
      close();
      releasePointer();
    }
    const slot: { overlay?: Overlay } = {};
    slots.set(name, slot);
    publish();
    load(name)
      .then((show) => {
        if (slots.get(name) !== slot) return;
        slot.overlay = show();
        // Or it would stand empty until the next frame, which on a slow device is long enough to be pressed.
        slot.overlay.update?.(0);
      })
      .catch((error: Error) => {
        close(name);
        notify(`The ${name === 'stats' ? 'statistics' : name} could not open. ${error.message}`, 'problem');
      });
  }

  publish();
  return {
    screen: () => screen,
    isOpen: (name) => slots.has(name),
    isPaused: () => screen !== undefined && screen !== 'title',
    needPointer,
    open,
    close,
    resume(name) {
      close(name);
      if (!needPointer()) capturePointer(canvas);
    },
    update: (seconds) => slots.forEach(({ overlay }) => overlay?.update?.(seconds)),
  };
}
