import type { Actions } from '../input/actions.ts';
import { ACTION_KEYS } from '../input/bindings.ts';
import type { KeyCaps } from '../input/key-caps.ts';
import { button, element } from '../ui/dom.ts';

/** Makes a button that also shows the key that does the same. */
export type ActionButtons = (label: string, action: keyof typeof ACTION_KEYS) => HTMLButtonElement;

export function createActionButtons(actions: Actions, keyCap: KeyCaps): ActionButtons {
  return (label, action) => {
    const made = button(label, actions[action], 'keyed');
    made.append(element('span', { className: 'for-keyboard', ariaHidden: 'true' }, keyCap(ACTION_KEYS[action])));
    return made;
  };
}
