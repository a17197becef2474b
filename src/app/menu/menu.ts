import { mountCard } from '../ui/card.ts';
import { box, button, element } from '../ui/dom.ts';
import type { Overlay } from '../ui/overlays.ts';

/** What one tab shows. */
export interface MenuPage {
  /** One above the other, or side by side in a short window. */
  columns: [HTMLElement[], HTMLElement[]];
  /** Called in every frame, for the world may change behind the menu: by a key, by Undo or by a dropped file. */
  update(): void;
  dispose?(): void;
}

/** `pages` builds each tab's page, by its name. */
export function openMenu(pages: Record<string, () => MenuPage>, close: () => void): Overlay {
  const holder = box('page');
  let page: MenuPage | undefined;
  const tabs = Object.entries(pages).map(([name, build]) => {
    const tab = button(name, () => {
      for (const other of tabs) other.ariaPressed = String(other === tab);
      page?.dispose?.();
      page = build();
      page.update();
      holder.replaceChildren(...page.columns.map((parts) => box('column', ...parts)));
    });
    return tab;
  });
  const walkOn = button('Walk on', close, 'primary');
  const root = mountCard('menu', 'Paused', close, walkOn, element('nav', { className: 'tabs' }, ...tabs), holder);
  tabs[0].click();
  walkOn.focus();
  return {
    update: () => page?.update(),
    close() {
      page?.dispose?.();
      root.remove();
    },
  };
}
