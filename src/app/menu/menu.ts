import { resume } from '../input/actions.ts';
import { box, button, element } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import type { Overlay } from '../ui/overlays.ts';
import { mountCard } from './card.ts';
import { explorePage } from './explore-page.ts';
import { settingsPage } from './settings-page.ts';
import { worldPage } from './world-page.ts';

const PAGES = { Explore: explorePage, World: worldPage, Settings: settingsPage };

export function openMenu(game: Game): Overlay {
  const page = box('page');
  const tabs = Object.entries(PAGES).map(([name, build]) => {
    const tab = button(name, () => {
      for (const other of tabs) other.ariaPressed = String(other === tab);
      page.replaceChildren(...build(game));
    });
    return tab;
  });
  const walkOn = button('Walk on', () => resume(game), 'primary');
  const root = mountCard(game, 'menu', 'Paused', walkOn, element('nav', { className: 'tabs' }, ...tabs), page);
  tabs[0].click();
  walkOn.focus();
  return { close: () => root.remove() };
}
