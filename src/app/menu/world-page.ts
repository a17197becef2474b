import { SCHEMA, type Edits } from '../../params/schema.ts';
import { randomSeed } from '../../params/seed.ts';
import { parseEdits } from '../../params/validate.ts';
import { box, button, dropdown, element, labelled } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { reporting } from '../hud/notices.ts';
import { copyLink, saveWorld } from '../saving/sharing.ts';
import { actionButton } from './action-button.ts';

export function worldPage(game: Game): HTMLElement[] {
  const { world, history } = game;
  function leaveFor(edits: Edits): void {
    reporting(game.notify, () => {
      history.replace(parseEdits(edits), { leaving: true });
      return game.files.travel({});
    });
    seed.value = world.params.seed;
  }
  const reseed = (text: string): void => leaveFor({ ...world.edits, seed: text });
  const seed = element('input', { value: world.params.seed, spellcheck: false, onchange: () => reseed(seed.value) });
  // Edits would hide the preset's own values, so they stay behind, where undo finds them.
  const preset = dropdown(SCHEMA.preset.options, world.params.preset, (name) =>
    leaveFor({ seed: world.params.seed, preset: name }),
  );

  return [
    button('New world', () => reseed(randomSeed())),
    labelled('Seed', seed),
    labelled('Preset', preset),
    element('h3', {}, 'Make it yours'),
    box('pairs', actionButton(game, 'Shape the world', 'panel'), actionButton(game, 'Tree workshop', 'workshop')),
    button('Walk a real place', () => reporting(game.notify, game.files.openPlaceDialog)),
    element('h3', {}, 'Keep and share'),
    box(
      'pairs',
      button('Copy link', () => copyLink(game)),
      button('Save world', () => saveWorld(game)),
      button('Open a file', game.files.choose),
      button('Export', () => reporting(game.notify, game.files.openExportDialog)),
    ),
  ];
}
