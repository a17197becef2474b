import { releasePointer } from '../input/mouse.ts';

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

export interface Overlays {
  screen(): ScreenName | undefined;
  isOpen(name: OverlayName): boolean;
  /** Whether one that is open has any use for the mouse. */
  needPointer(): boolean;
  open(name: OverlayName): void;
  /** Without a name, closes the screen. */
  close(name?: OverlayName): void;
  update(seconds: number): void;
}

/** `load` may have to fetch an overlay's code. The body's `data-open` lists what is open, for the style sheets. */
export function createOverlays(
  load: (name: OverlayName) => Promise<() => Overlay>,
  report: (error: Error) => void,
): Overlays {
  const slots = new Map<OverlayName, { overlay?: Overlay }>();
  let screen: ScreenName | undefined;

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
        if (slots.get(name) === slot) slot.overlay = show();
      })
      .catch((error: Error) => {
        close(name);
        report(new Error(`The ${name} could not open: ${error.message}`));
      });
  }

  publish();
  return {
    screen: () => screen,
    isOpen: (name) => slots.has(name),
    needPointer: () => slots.size > Number(slots.has('stats')),
    open,
    close,
    update: (seconds) => slots.forEach(({ overlay }) => overlay?.update?.(seconds)),
  };
}
