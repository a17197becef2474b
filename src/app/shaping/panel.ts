import { GROUPS } from '../../params/groups.ts';
import { resume } from '../input/actions.ts';
import { mount } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { cardHeader } from '../menu/card.ts';
import { actionButton } from '../menu/action-button.ts';
import type { Overlay } from '../ui/overlays.ts';
import { createSliders } from './sliders.ts';
import { createUndoBar } from './undo-bar.ts';

/** Resetting goes back to this world as it was found, not to another. */
const KEPT = ['seed', 'preset'];

/** Every parameter but the species', which have the workshop. */
export function openPanel(game: Game): Overlay {
  const sliders = createSliders(game, GROUPS, ['World']);
  const undo = createUndoBar(game, (name) => !KEPT.includes(name));
  const header = cardHeader('Shape the world', () => resume(game, 'panel'));
  sliders.parts[0].append(actionButton(game, 'Tree workshop', 'workshop'));
  const root = mount('card panel', 'Shape the world', header, undo.bar, ...sliders.parts);
  header.querySelector('button')!.focus();
  return {
    update() {
      sliders.update();
      undo.update();
    },
    close() {
      sliders.dispose();
      undo.dispose();
      root.remove();
    },
  };
}
