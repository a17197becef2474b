import type { ViewName } from '../../params/link.ts';
import type { Params } from '../../params/schema.ts';
import { seekView } from '../../world/commands/seek-view.ts';
import type { Game } from '../game.ts';
import { capturePointer, releasePointer } from './mouse.ts';
import type { OverlayName } from '../ui/overlays.ts';
import { takePhoto } from '../display/photo.ts';
import { changeSettings } from '../saving/settings.ts';

/** Closes an overlay, or the screen, and gives the mouse back to the walk. */
export function resume(game: Game, name?: OverlayName): void {
  game.overlays.close(name);
  capturePointer(game);
}

function toggle(name: OverlayName): (game: Game) => void {
  return (game) => {
    const { overlays } = game;
    const screen = overlays.screen();
    if (!overlays.isOpen(name)) overlays.open(name);
    // A tool that is hidden behind a screen comes back.
    else resume(game, screen ?? name);
  };
}

/** Leaves whatever is in front. With nothing there, it pauses. */
function back(game: Game): void {
  const { overlays, hud } = game;
  const screen = overlays.screen();
  if (screen && screen !== 'title') overlays.close();
  else if (overlays.isOpen('panel')) overlays.close('panel');
  else if (overlays.isOpen('inspector')) return;
  else if (hud) overlays.open('menu');
  else releasePointer();
}

function toggleFlight(game: Game): void {
  if (game.overlays.screen() === 'title') resume(game);
  game.intent.toggleFly = !game.overlays.screen();
}

/** What a key or a button can ask for. */
export const ACTIONS = {
  fly: toggleFlight,
  lantern: ({ history, world }) => history.edit({ 'light.lantern': !world.params['light.lantern'] }),
  style: ({ history, world }) => history.edit({ style: world.params.style === 'toon' ? 'smooth' : 'toon' }),
  photo: takePhoto,
  map: toggle('map'),
  panel: toggle('panel'),
  workshop: toggle('workshop'),
  inspector: toggle('inspector'),
  help: toggle('help'),
  menu: toggle('menu'),
  stats: ({ overlays }) => (overlays.isOpen('stats') ? overlays.close('stats') : overlays.open('stats')),
  back,
} satisfies Record<string, (game: Game) => void>;
export type ActionName = keyof typeof ACTIONS;

export function setQuality({ vandra, settings }: Game, quality: Params['quality']): void {
  vandra.set({ quality });
  changeSettings(settings, { quality });
}

/** Jumps to the nearest view of a kind. */
export function goToView({ world }: Game, view: ViewName): void {
  seekView(world, view, world.nodes.viewer.transform.position);
}
