import type { Landmark } from '../../generate/landmarks';
import { VIEWS } from '../../params/link';
import { teleportPlayer } from '../../world/systems/place-player';
import { goToView, resume } from '../actions';
import { box, button, capitalised, element } from '../dom';
import type { Game } from '../game';
import { describeLandmark } from '../hud/measures';
import { icon } from '../icons';
import { actionButton } from './action-button';

export function explorePage(game: Game): HTMLElement[] {
  function journey(label: string, go: () => void): HTMLElement {
    return button(label, () => {
      go();
      resume(game);
    });
  }
  function returnTo(landmark: Landmark): HTMLElement {
    const row = journey(landmark.name, () => teleportPlayer(game.world, landmark.x, landmark.z));
    row.prepend(icon(landmark.kind));
    row.append(element('small', {}, describeLandmark(landmark)));
    return row;
  }

  const found = game.journal.discoveries().reverse();
  return [
    box(
      'pairs',
      actionButton(game, 'Map', 'map'),
      actionButton(game, 'Photo', 'photo'),
      actionButton(game, 'Lantern', 'lantern'),
      actionButton(game, 'Controls', 'help'),
    ),
    element('h3', {}, 'Go to the nearest'),
    box('chips', ...VIEWS.map((view) => journey(capitalised(view), () => goToView(game, view)))),
    element('h3', {}, 'Found in this world'),
    found.length > 0
      ? box('finds', ...found.map(returnTo))
      : element('p', { className: 'aside' }, 'Nothing yet. The compass points to summits and lakes.'),
  ];
}
