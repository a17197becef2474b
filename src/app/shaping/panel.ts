import { GROUPS } from '../../params/groups';
import { resume } from '../actions';
import { mount } from '../dom';
import type { Game } from '../game';
import { cardHeader } from '../menu/card';
import { actionButton } from '../menu/action-button';
import type { Overlay } from '../overlays';
import { createSliders } from './sliders';
import { createUndoBar } from './undo-bar';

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
