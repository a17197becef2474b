import type { Intent } from '../../world/player/walker.ts';
import type { World } from '../../world/world.ts';
import type { Notify } from '../hud/notices.ts';
import type { EditHistory } from '../shaping/edit-history.ts';
import type { OverlayName, Overlays } from '../ui/overlays.ts';
import { releasePointer } from './pointer-lock.ts';

/** What a key or a button can ask for. An overlay's name opens or closes it. */
export type ActionName =
  Exclude<OverlayName, 'title'> | 'fly' | 'lantern' | 'style' | 'photo' | 'goBack' | 'goForward' | 'escape';
export type Actions = Record<ActionName, () => void>;

interface Needs {
  world: World;
  intent: Intent;
  history: EditHistory;
  overlays: Overlays;
  notify: Notify;
  takePhoto(): void;
  /** False under `hud=0`, where Escape brings up no menu. */
  hud: boolean;
}

export function createActions({ world, intent, history, overlays, notify, takePhoto, hud }: Needs): Actions {
  const toggle = (name: OverlayName) => (): void => {
    if (!overlays.isOpen(name)) overlays.open(name);
    // A tool that is hidden behind a screen comes back.
    else overlays.resume(overlays.screen() ?? name);
  };

  return {
    map: toggle('map'),
    panel: toggle('panel'),
    workshop: toggle('workshop'),
    inspector: toggle('inspector'),
    help: toggle('help'),
    menu: toggle('menu'),
    stats: () => (overlays.isOpen('stats') ? overlays.close('stats') : overlays.open('stats')),
    lantern: () => history.edit({ 'light.lantern': !world.params['light.lantern'] }),
    style: () => history.edit({ style: world.params.style === 'toon' ? 'smooth' : 'toon' }),
    photo: takePhoto,
    fly() {
      if (overlays.screen() === 'title') overlays.resume();
      intent.toggleFly = !overlays.screen();
    },
    goBack() {
      if (!history.canGoBack()) return;
      history.goBack();
      overlays.resume();
      notify('Back where you were. The menu can go forward again.');
    },
    goForward() {
      history.goForward();
      overlays.resume();
    },
    /** Leaves whatever is in front. With nothing there, it pauses. */
    escape() {
      if (overlays.isPaused()) overlays.close();
      else if (overlays.isOpen('panel')) overlays.close('panel');
      else if (overlays.isOpen('inspector')) return;
      else if (hud) overlays.open('menu');
      else releasePointer();
    },
  };
}
