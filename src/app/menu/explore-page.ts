import type { Land } from '../../generate/land/land.ts';
import type { KnownPlace } from '../../generate/viewpoints/places.ts';
import { VIEWS, type ViewName } from '../../params/link.ts';
import type { World } from '../../world/world.ts';
import { describePlace } from '../hud/measures.ts';
import type { EditHistory } from '../shaping/edit-history.ts';
import type { Journal } from '../travel/journal.ts';
import type { Travel } from '../travel/travel.ts';
import { box, button, capitalised, element, setPressed } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import type { ActionButtons } from './action-button.ts';
import type { MenuPage } from './menu.ts';

interface Needs {
  world: World;
  history: EditHistory;
  journal: Journal;
  travel: Travel;
  actionButton: ActionButtons;
  goForward(): void;
  close(): void;
}

export function explorePage({ world, history, journal, travel, actionButton, goForward, close }: Needs): MenuPage {
  const lantern = actionButton('Lantern', 'lantern');
  const [back, forward] = [actionButton('Go back', 'goBack'), button('Go forward', goForward, 'keyed')];
  const finds = box('finds');
  let listedLand: Land | undefined;
  let searching = new AbortController();
  const fail = (error: Error): Error => (world.failure ??= error);

  /** The menu stays until there is somewhere to go. */
  function nearest(view: ViewName): HTMLElement {
    const chip = button(capitalised(view), () => {
      searching.abort();
      searching = new AbortController();
      chip.ariaBusy = 'true';
      travel
        .toNearest(view, searching.signal)
        .then((went) => went && close(), fail)
        .finally(() => (chip.ariaBusy = null));
    });
    return chip;
  }
  function returnTo(place: KnownPlace): HTMLElement {
    const row = button(place.name, () => {
      travel.to(place);
      close();
    });
    row.prepend(icon(place.kind));
    row.append(element('small', {}, describePlace(place)));
    return row;
  }
  async function listFinds(): Promise<void> {
    const land = (listedLand = world.land);
    finds.replaceChildren();
    const found = await journal.discoveries();
    if (land !== listedLand) return;
    const nothing = element('p', { className: 'aside' }, 'Nothing yet. The compass points to places to find.');
    finds.replaceChildren(...(found.length > 0 ? found.reverse().map(returnTo) : [nothing]));
  }

  const tools = [actionButton('Map', 'map'), actionButton('Photo', 'photo'), lantern, actionButton('Controls', 'help')];
  return {
    columns: [
      [
        box('pairs', ...tools, back, forward),
        element('h3', {}, 'Go to the nearest'),
        box('chips', ...VIEWS.map(nearest)),
      ],
      [element('h3', {}, 'Found in this world'), finds],
    ],
    update() {
      setPressed(lantern, world.params['light.lantern']);
      back.toggleAttribute('disabled', !history.canGoBack());
      forward.toggleAttribute('disabled', !history.canGoForward());
      if (listedLand !== world.land) listFinds().catch(fail);
    },
    dispose: () => searching.abort(),
  };
}
