import type { Edits } from '../../params/schema.ts';
import { box, button } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { isTyping } from '../input/keyboard.ts';

/** Undo, redo and reset, by button and by the usual keys. Reset drops the edits whose names `resets` accepts. */
export function createUndoBar(
  { history, world }: Game,
  resets: (name: string) => boolean,
): { bar: HTMLElement; update(): void; dispose(): void } {
  const undo = button('Undo', history.undo);
  const redo = button('Redo', history.redo);
  const reset = button('Reset', () =>
    history.replace(Object.fromEntries(Object.entries(world.edits).filter(([name]) => !resets(name))) as Edits),
  );

  // These go by letter, as in every other program.
  function onKey(event: KeyboardEvent): void {
    const letter = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(letter) || isTyping(event)) return;
    // The panel's bar may be hidden behind the workshop's.
    if (undo.offsetParent === null) return;
    event.preventDefault();
    if (letter === 'z' && !event.shiftKey) history.undo();
    else history.redo();
  }
  addEventListener('keydown', onKey);

  return {
    bar: box('undo', undo, redo, reset),
    update() {
      undo.toggleAttribute('disabled', !history.canUndo());
      redo.toggleAttribute('disabled', !history.canRedo());
    },
    dispose: () => removeEventListener('keydown', onKey),
  };
}
