import type { Point } from '../../generate/land/noise.ts';
import { distanceBetween } from '../../generate/regions/polyline.ts';
import { formatDistance } from '../hud/measures.ts';
import type { Destination, Guide } from '../travel/guide.ts';
import { button, element, setText } from '../ui/dom.ts';

interface Needs {
  guide: Guide;
  /** What is marked on the map. */
  destination(): Destination | undefined;
  /** Called when a way has been found, and with nothing when the buttons have changed otherwise. */
  changed(found?: { to: Destination; points: Point[] }): void;
  fail(error: Error): void;
  close(): void;
}

export interface WayButtons {
  elements: HTMLElement[];
  /** Shows the way to what is marked, or sets out if that way is shown already. */
  ask(): void;
  stop(): void;
  update(): void;
}

const shortcuts = (key: string, padButton: string): HTMLElement[] => [
  element('kbd', { className: 'for-keyboard', ariaHidden: 'true' }, key),
  element('kbd', { className: 'for-gamepad', ariaHidden: 'true' }, padButton),
];

export function createWayButtons({ guide, destination, changed, fail, close }: Needs): WayButtons {
  let isSeeking = false;
  function isShown(): boolean {
    const [way, chosen] = [guide.way(), destination()];
    return way !== undefined && (!chosen || distanceBetween(way.to, chosen) === 0);
  }
  function ask(): void {
    const chosen = destination();
    if (isShown()) return close();
    if (!chosen || isSeeking) return;
    isSeeking = true;
    changed();
    guide.leadTo(chosen).then((isFound) => {
      isSeeking = false;
      changed(isFound ? guide.way() : undefined);
    }, fail);
  }
  function stop(): void {
    guide.stop();
    changed();
  }

  const [asking, stopping] = [button('', ask, 'way'), button('Stop guiding', stop, 'way')];
  const words = element('span');
  asking.append(words, ...shortcuts('G', 'X'));
  stopping.append(...shortcuts('X', 'Y'));
  return {
    elements: [asking, stopping],
    ask,
    stop,
    update() {
      asking.hidden = !isShown() && !destination();
      stopping.hidden = !guide.way();
      if (isSeeking) setText(words, 'Finding the way…');
      else setText(words, isShown() ? `Walk there · ${formatDistance(guide.way()!.length)}` : 'Show the way');
    },
  };
}
