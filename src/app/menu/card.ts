import { resume } from '../input/actions.ts';
import { box, element, mount } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { iconButton } from '../ui/icons.ts';

/** The top of a card: its name, and the button that closes it. */
export function cardHeader(title: string, close: () => void): HTMLElement {
  return element('header', {}, element('h2', {}, title), iconButton('close', 'Close', close));
}

/** A card over the paused world. A click beside it goes back to the walk. */
export function mountCard(game: Game, name: string, title: string, ...contents: HTMLElement[]): HTMLElement {
  const root = mount(
    `screen ${name}`,
    title,
    box(
      'card',
      cardHeader(title, () => resume(game)),
      ...contents,
    ),
  );
  root.role = 'dialog';
  root.addEventListener('click', ({ target }) => target === root && resume(game));
  return root;
}
