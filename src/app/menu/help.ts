import type { Game } from '../game';
import type { Overlay } from '../overlays';
import { mountCard } from './card';
import { listControls } from './controls';

export function openHelp(game: Game): Overlay {
  const root = mountCard(game, 'help', 'Controls', ...listControls(game.keyCap));
  root.querySelector('button')!.focus();
  return { close: () => root.remove() };
}
