import { ACTIONS } from '../actions';
import { button, element } from '../dom';
import type { Game } from '../game';
import { ACTION_KEYS } from '../input/bindings';

/** A button that also shows the key that does the same. */
export function actionButton(game: Game, label: string, action: keyof typeof ACTION_KEYS): HTMLElement {
  const made = button(label, () => ACTIONS[action](game), 'keyed');
  made.append(element('span', { className: 'for-keyboard', ariaHidden: 'true' }, game.keyCap(ACTION_KEYS[action])));
  return made;
}
