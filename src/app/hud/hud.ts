import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import { ACTIONS } from '../input/actions.ts';
import { box, element, mount } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { icon, iconButton } from '../ui/icons.ts';
import { ACTION_KEYS } from '../input/bindings.ts';
import { every } from '../ui/every.ts';
import { showCompass } from './compass.ts';
import { describeLandmark } from './measures.ts';
import { showProgress } from './progress.ts';

/** As long as its animation in hud.css. */
const ANNOUNCEMENT_MS = 6000;

function announce(banner: HTMLElement, landmark: Landmark): void {
  const lines = box(
    '',
    icon(landmark.kind),
    element('h2', {}, landmark.name),
    element('p', {}, describeLandmark(landmark)),
  );
  banner.replaceChildren(lines);
  setTimeout(() => lines.remove(), ANNOUNCEMENT_MS);
}

/** All that shows while walking. Gives its step, which leaves the page alone in a frame where nothing changes. */
export function showHud(game: Game): (seconds: number) => void {
  const { world, overlays, journal, keyCap } = game;
  const compass = showCompass(game);
  const updateProgress = showProgress(world);
  const banner = mount('discovery', 'Discovery');
  banner.ariaLive = 'polite';
  mount(
    'corner',
    'Shortcuts',
    iconButton('menu', 'Menu', () => ACTIONS.menu(game)),
    iconButton('map', 'Map', () => ACTIONS.map(game)),
  );
  mount('hint', 'Hint', 'Click or drag to look round · ', keyCap(ACTION_KEYS.help), ' help');

  const review = every(0.2, () => {
    updateProgress();
    if (overlays.screen()) return;
    const found = journal.record();
    if (found) announce(banner, found);
    compass.survey();
  });
  return (seconds) => {
    compass.turn();
    review(seconds);
  };
}
