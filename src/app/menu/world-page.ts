import { SCHEMA, type Params } from '../../params/schema.ts';
import { randomSeed } from '../../params/seed.ts';
import { NEWEST_VERSION } from '../../params/versions.ts';
import type { Files } from '../files/files.ts';
import { reporting } from '../hud/notices.ts';
import { copyLink, saveWorld } from '../saving/sharing.ts';
import { createUndoBar, shapesTheWorld, type Editor } from '../shaping/undo-bar.ts';
import { box, button, counted, dropdown, element, labelled } from '../ui/dom.ts';
import { createProblemLine } from '../ui/problem-line.ts';
import { TIME_NAMES } from '../world-state.ts';
import type { ActionButtons } from './action-button.ts';
import type { MenuPage } from './menu.ts';

/** Edits outrank a preset's values, which is worth knowing when one is chosen. */
function describeEdits(names: string[]): string {
  const { length } = names.filter((name) => shapesTheWorld(name) && !TIME_NAMES.some((time) => time === name));
  return length > 0 ? `A new seed or preset keeps your ${counted(length, 'edit')}.` : '';
}

export function worldPage(editor: Editor, files: Files, actionButton: ActionButtons): MenuPage {
  const { world, history, notify } = editor;
  const problem = createProblemLine(() => world.params);
  const undo = createUndoBar(editor, shapesTheWorld);
  let shownParams: Params | undefined;
  let shownSeed = '';

  function reseed(text: string): void {
    problem.attempt(() => history.leaveFor({ seed: text }));
    seed.value = shownSeed = world.params.seed;
  }
  const seed = element('input', { spellcheck: false, onchange: () => reseed(seed.value) });
  const preset = dropdown(SCHEMA.preset.options, world.params.preset, (name) => history.leaveFor({ preset: name }));
  const edited = element('p', { className: 'aside' });

  function moveToNewest(): void {
    const edits = { ...world.edits };
    delete edits.version;
    history.replace(edits);
    notify(`This world is now of version ${NEWEST_VERSION}. Undo takes that back.`);
    undo.update();
    undo.bar.querySelector('button')!.focus();
  }
  const age = element('p', { className: 'aside' });
  const upgrade = box('column', age, button('Move to the newest version', moveToNewest));

  return {
    columns: [
      [
        button('New world', () => reseed(randomSeed())),
        labelled('Seed', seed),
        problem.line,
        labelled('Preset', preset),
        edited,
        upgrade,
      ],
      [
        element('h3', {}, 'Make it yours'),
        box('pairs', actionButton('Shape the world', 'panel'), actionButton('Tree workshop', 'workshop')),
        button('Walk a real place', () => reporting(notify, files.openPlaceDialog)),
        undo.bar,
        element('h3', {}, 'Keep and share'),
        box(
          'pairs',
          button('Copy link', () => copyLink(world, notify)),
          button('Save world', () => saveWorld(world)),
          button('Open a file', files.choose),
          button('Export', () => reporting(notify, files.openExportDialog)),
        ),
      ],
    ],
    update() {
      undo.update();
      const { params, edits } = world;
      if (shownParams === params) return;
      // Any other change leaves alone what is being typed.
      if (params.seed !== shownSeed) seed.value = shownSeed = params.seed;
      shownParams = params;
      problem.update();
      preset.value = params.preset;
      edited.textContent = describeEdits(Object.keys(edits));
      upgrade.hidden = params.version === NEWEST_VERSION;
      age.textContent = `This world keeps the ground and trees of version\u00a0${params.version}.`;
    },
    dispose: undo.dispose,
  };
}
