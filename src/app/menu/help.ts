import type { Game } from '../game.ts';
import type { Overlay } from '../ui/overlays.ts';
import { mountCard } from './card.ts';
import { listControls } from './controls.ts';

export function openHelp(game: Game): Overlay {
  const root = mountCard(game, 'help', 'Controls', ...listControls(game.keyCap));
  root.querySelector('button')!.focus();
  return { close: () => root.remove() };
}
