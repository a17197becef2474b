import { box, element, mount } from './dom.ts';
import { iconButton } from './icons.ts';

/** The top of a card: its name, and the button that closes it. */
export function cardHeader(title: string, close: () => void): HTMLElement {
  return element('header', {}, element('h2', {}, title), iconButton('close', 'Close', close));
}

/** A card over the paused world. A click beside it closes it too. */
export function mountCard(name: string, title: string, close: () => void, ...contents: HTMLElement[]): HTMLElement {
  const root = mount(`screen ${name}`, title, box('card', cardHeader(title, close), ...contents));
  root.role = 'dialog';
  // The second half of a double click was meant for the button that opened the card.
  root.addEventListener('click', ({ target, detail }) => target === root && detail < 2 && close());
  return root;
}
