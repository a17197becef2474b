import { resume } from '../actions';
import { box, button, element } from '../dom';
import type { Game } from '../game';
import type { Overlay } from '../overlays';
import { mountCard } from './card';
import { explorePage } from './explore-page';
import { settingsPage } from './settings-page';
import { worldPage } from './world-page';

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
