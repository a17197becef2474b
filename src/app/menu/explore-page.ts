import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import { VIEWS } from '../../params/link.ts';
import { teleportPlayer } from '../../world/commands/place-player.ts';
import { goToView, resume } from '../input/actions.ts';
import { box, button, capitalised, element } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { describeLandmark } from '../hud/measures.ts';
import { icon } from '../ui/icons.ts';
import { actionButton } from './action-button.ts';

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
