import { GROUPS } from '../../params/groups.ts';
import type { Params } from '../../params/schema.ts';
import type { ActionButtons } from '../menu/action-button.ts';
import { cardHeader } from '../ui/card.ts';
import { mount } from '../ui/dom.ts';
import type { Overlay } from '../ui/overlays.ts';
import { createSliders, type Edit } from './sliders.ts';
import { createUndoBar, shapesTheWorld, type Editor } from './undo-bar.ts';

interface Needs {
  editor: Editor;
  actionButton: ActionButtons;
  setQuality(quality: Params['quality']): void;
  close(): void;
}

/** Every parameter but the species', which have the workshop. */
export function openPanel({ editor, actionButton, setQuality, close }: Needs): Overlay {
  const edit: Edit = (values, dragging) =>
    values.quality ? setQuality(values.quality) : editor.history.edit(values, dragging);
  const sliders = createSliders(editor.world, edit, GROUPS, ['World']);
  const undo = createUndoBar(editor, shapesTheWorld);
  const header = cardHeader('Shape the world', close);
  sliders.parts[0].append(actionButton('Tree workshop', 'workshop'));
  const root = mount('card panel', 'Shape the world', header, undo.bar, ...sliders.parts);
  header.querySelector('button')!.focus();
  return {
    update(seconds) {
      sliders.update(seconds);
      undo.update();
    },
    close() {
      sliders.dispose();
      undo.dispose();
      root.remove();
    },
  };
}
