import type { KnownPlace } from '../../generate/viewpoints/places.ts';
import type { World } from '../../world/world.ts';
import type { Actions } from '../input/actions.ts';
import { ACTION_BUTTONS, ACTION_KEYS } from '../input/bindings.ts';
import type { KeyCaps } from '../input/key-caps.ts';
import { createActionButtons } from '../menu/action-button.ts';
import type { EditHistory } from '../shaping/edit-history.ts';
import type { Guide } from '../travel/guide.ts';
import type { Journal } from '../travel/journal.ts';
import { box, element, mount } from '../ui/dom.ts';
import { every } from '../ui/every.ts';
import { icon, iconButton } from '../ui/icons.ts';
import type { Overlays } from '../ui/overlays.ts';
import { showCompass } from './compass.ts';
import { describePlace } from './measures.ts';
import { showProgress } from './progress.ts';
import { offerWayBack, showFlyingSpeed } from './prompts.ts';

/** As long as its animation in hud.css. */
const ANNOUNCEMENT_MS = 6000;
/** All but the compass's turning is looked at only this often, in seconds. */
const REVIEW_SECONDS = 0.2;

interface Needs {
  world: World;
  history: EditHistory;
  journal: Journal;
  guide: Guide;
  overlays: Overlays;
  actions: Actions;
  keyCap: KeyCaps;
}

function announce(banner: HTMLElement, place: KnownPlace): void {
  const lines = box('', icon(place.kind), element('h2', {}, place.name), element('p', {}, describePlace(place)));
  banner.replaceChildren(lines);
  setTimeout(() => lines.remove(), ANNOUNCEMENT_MS);
}

/** All that shows while walking. Gives its step, which leaves the page alone in a frame where nothing changes. */
export function showHud({
  world,
  history,
  journal,
  guide,
  overlays,
  actions,
  keyCap,
}: Needs): (seconds: number) => void {
  const compass = showCompass(world, journal, guide);
  const updateProgress = showProgress(world);
  const banner = mount('discovery', 'Discovery');
  banner.ariaLive = 'polite';
  mount('corner', 'Shortcuts', iconButton('menu', 'Menu', actions.menu), iconButton('map', 'Map', actions.map));
  mount('hint', 'Hint', 'Click or drag to look round · ', keyCap(ACTION_KEYS.help), ' help');
  const goBack = createActionButtons(actions, keyCap)('Go back', 'goBack');
  goBack.append(element('span', { className: 'for-gamepad' }, element('kbd', {}, ACTION_BUTTONS.goBack)));
  const prompts = [showFlyingSpeed(world), offerWayBack(world, history, goBack)];
  mount('prompts', 'Prompts', ...prompts.map((prompt) => prompt.element));

  const review = every(REVIEW_SECONDS, () => {
    updateProgress();
    if (overlays.screen()) return;
    const found = journal.record();
    if (found) announce(banner, found);
    compass.survey();
    for (const prompt of prompts) prompt.update(REVIEW_SECONDS);
  });
  return (seconds) => {
    compass.turn();
    review(seconds);
  };
}
