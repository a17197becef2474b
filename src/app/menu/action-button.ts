import { ACTIONS } from '../input/actions.ts';
import { button, element } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { ACTION_KEYS } from '../input/bindings.ts';

/** A button that also shows the key that does the same. */
export function actionButton(game: Game, label: string, action: keyof typeof ACTION_KEYS): HTMLElement {
  const made = button(label, () => ACTIONS[action](game), 'keyed');
  made.append(element('span', { className: 'for-keyboard', ariaHidden: 'true' }, game.keyCap(ACTION_KEYS[action])));
  return made;
}
