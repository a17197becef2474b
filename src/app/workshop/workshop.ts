import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { randomSeed } from '../../params/seed.ts';
import { SPECIES_FIELDS, SPECIES_NAMES } from '../../params/species.ts';
import { parseEdits } from '../../params/validate.ts';
import { createSliders, type Folders, type Sliders } from '../shaping/sliders.ts';
import { createUndoBar, type Editor } from '../shaping/undo-bar.ts';
import { cardHeader } from '../ui/card.ts';
import { box, button, dropdown, element, labelled, mount, setText } from '../ui/dom.ts';
import type { Overlay } from '../ui/overlays.ts';
import { createProblemLine } from '../ui/problem-line.ts';
import { createSpecimen, STAGES, type Choice, type Grown, type StageName } from './specimen.ts';
import { createStudio, DEPTHS } from './studio.ts';

/** Each folder runs from the field that it names to the next folder's. */
const FOLDERS: Partial<Record<keyof typeof SPECIES_FIELDS, string>> = {
  height: 'Trunk',
  crownBase: 'Boughs',
  forks: 'Twigs',
  leaves: 'Leaves and bark',
  storey: 'Where it grows',
};

function slidersFor({ world, history }: Editor, species: string): Sliders {
  const folders: Folders = [];
  for (const key of Object.keys(SPECIES_FIELDS) as (keyof typeof SPECIES_FIELDS)[]) {
    if (FOLDERS[key]) folders.push([FOLDERS[key], []]);
    folders.at(-1)![1].push(`species.${species}.${key}`);
  }
  return createSliders(world, history.edit, folders, Object.values(FOLDERS));
}

function createStageBar(choice: Choice): { bar: HTMLElement; count(grown: Grown): void } {
  const stages = (Object.keys(STAGES) as StageName[]).map((name) => {
    const size = element('small', {}, '…');
    const choose = button(name, () => (choice.stage = name));
    choose.append(size);
    return { name, size, choose };
  });
  const swatches = Object.entries(DEPTHS).map(([name, colour]) => {
    const swatch = element('li', {}, name);
    swatch.style.color = colour;
    return swatch;
  });
  const legend = element('ul', { className: 'legend', hidden: true }, ...swatches);
  return {
    bar: box('stages', legend, element('nav', { ariaLabel: 'Stages' }, ...stages.map(({ choose }) => choose))),
    count(grown) {
      legend.hidden = choice.stage !== 'Skeleton';
      swatches.forEach((swatch, depth) => (swatch.hidden = !grown.bones.some((bone) => bone.depth === depth)));
      for (const { name, size, choose } of stages) {
        const unit = name === 'Skeleton' ? 'lines' : 'triangles';
        setText(size, `${STAGES[name].size(grown).toLocaleString('en')} ${unit}`);
        choose.ariaPressed = String(name === choice.stage);
      }
    },
  };
}

/** One tree to shape. Its edits are the world's own, so they grow there and travel with its link. */
export function openWorkshop(engine: AbstractEngine, editor: Editor, close: () => void): Overlay {
  const { world } = editor;
  const choice: Choice = { species: SPECIES_NAMES[0], seed: world.params.seed, stage: 'Near' };
  const studio = createStudio(engine);
  const stages = createStageBar(choice);
  let framed = { species: '', height: 0 };
  const specimen = createSpecimen(studio.scene, world, choice, (grown) => {
    const { height } = grown.shape;
    // Small changes leave the camera where the player put it.
    if (framed.species !== choice.species || Math.abs(height / framed.height - 1) > 0.2) {
      framed = { species: choice.species, height };
      studio.frame(grown.shape);
    }
    studio.showSkeleton(choice.stage === 'Skeleton' ? grown.bones : undefined);
    stages.count(grown);
  });
  studio.scene.onBeforeRenderObservable.add(() => specimen.update(engine.getDeltaTime() / 1000));

  let sliders = slidersFor(editor, choice.species);
  const species = dropdown(SPECIES_NAMES, choice.species, (name) => {
    const { parts, dispose } = sliders;
    choice.species = name;
    sliders = slidersFor(editor, name);
    parts.forEach((part, index) => part.replaceWith(sliders.parts[index]));
    dispose();
  });
  const problem = createProblemLine();
  function reseed(text: string): void {
    problem.attempt(() => (choice.seed = parseEdits({ seed: text }).seed!));
    seed.value = choice.seed;
  }
  const seed = element('input', { value: choice.seed, spellcheck: false, onchange: () => reseed(seed.value) });
  const undo = createUndoBar(editor, (name) => name.startsWith(`species.${choice.species}.`));
  const card = box(
    'card panel',
    cardHeader('Tree workshop', close),
    box(
      'specimen',
      labelled('Species', species),
      labelled('Seed', seed),
      button('Another', () => reseed(randomSeed())),
    ),
    problem.line,
    undo.bar,
    ...sliders.parts,
  );
  const root = mount('screen workshop', 'Tree workshop', stages.bar, card);
  card.querySelector('button')!.focus();

  return {
    update(seconds) {
      sliders.update(seconds);
      undo.update();
      studio.scene.render();
      const busy = String(specimen.isGrowing());
      if (root.ariaBusy !== busy) root.ariaBusy = busy;
    },
    close() {
      sliders.dispose();
      undo.dispose();
      specimen.dispose();
      studio.scene.dispose();
      root.remove();
    },
  };
}
