import type { Edits } from '../../params/schema.ts';
import type { World } from '../../world/world.ts';
import type { Notify } from '../hud/notices.ts';
import { isTyping } from '../input/keyboard.ts';
import { box, button, counted } from '../ui/dom.ts';
import type { EditHistory } from './edit-history.ts';

/** These say which world it is, or suit the device. */
const NEVER_RESET = ['seed', 'preset', 'version', 'quality'];

/** What Reset drops outside the workshop, whose trees have a Reset of their own. */
export const shapesTheWorld = (name: string): boolean => !NEVER_RESET.includes(name) && !name.startsWith('species.');

export interface Editor {
  world: World;
  history: EditHistory;
  notify: Notify;
}

export interface UndoBar {
  bar: HTMLElement;
  update(): void;
  dispose(): void;
}

/** Undo, redo and reset, by button and by the usual keys. Reset drops the edits whose names `resets` accepts. */
export function createUndoBar({ world, history, notify }: Editor, resets: (name: string) => boolean): UndoBar {
  const undo = button('Undo', history.undo);
  const redo = button('Redo', history.redo);
  const reset = button('Reset', () => {
    const all = Object.entries(world.edits);
    const kept = all.filter(([name]) => !resets(name));
    if (kept.length === all.length) return notify('There is nothing to reset here.');
    history.replace(Object.fromEntries(kept) as Edits);
    notify(`Reset ${counted(all.length - kept.length, 'value')}. Undo takes that back.`);
  });
  const bar = box('undo', undo, redo, reset);
  const listening = new AbortController();
  /** A field whose text has been changed and not yet entered, and what it held. */
  let draft: { field: HTMLInputElement; text: string } | undefined;

  const isBeside = ({ target }: Event): boolean => bar.closest('section')?.contains(target as Node) ?? false;

  // These go by letter, as in every other program.
  function onKey(event: KeyboardEvent): void {
    const letter = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(letter)) return;
    // The panel's bar may be hidden behind the workshop's, and the fields of a dialog or the inspector undo themselves.
    if (undo.offsetParent === null || (isTyping(event) && !isBeside(event))) return;
    // The browser's own undo would put an older number in the field, and leave the land as it is.
    event.preventDefault();
    const isUndo = letter === 'z' && !event.shiftKey;
    if (draft && isUndo) draft.field.value = draft.text;
    else if (!draft) (isUndo ? history.undo : history.redo)();
    if (isUndo) draft = undefined;
  }
  const options = { capture: true, signal: listening.signal };
  addEventListener('keydown', onKey, options);
  addEventListener(
    'beforeinput',
    ({ target }) => target instanceof HTMLInputElement && (draft ??= { field: target, text: target.value }),
    options,
  );
  for (const type of ['change', 'focusout']) addEventListener(type, () => (draft = undefined), options);

  return {
    bar,
    update() {
      undo.toggleAttribute('disabled', !history.canUndo());
      redo.toggleAttribute('disabled', !history.canRedo());
    },
    dispose: () => listening.abort(),
  };
}
