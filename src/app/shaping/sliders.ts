import { Pane, type BindingParams } from 'tweakpane';
import { clamp } from '../../generate/scalar.ts';
import type { ParamValues } from '../../index.ts';
import type { Field, NumberField } from '../../params/field.ts';
import { FIELDS, type ParamName } from '../../params/schema.ts';
import { setQuality } from '../input/actions.ts';
import { box, capitalised, element } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { reporting } from '../hud/notices.ts';

/** `land.benchHeight` becomes "Bench height". */
function labelOf(name: string, field: Field): string {
  const words = name.replace(/.*\./, '').replace(/[A-Z](?=[a-z])|[A-Z]$/g, (letter) => ` ${letter.toLowerCase()}`);
  return capitalised(words) + (field.type === 'number' && field.unit ? ` (${field.unit})` : '');
}

/** A few thousand steps along a slider, which keeps links short. */
function roundFor({ min, max }: NumberField, value: number): number {
  return clamp(Number(value.toFixed(Math.max(0, 3 - Math.floor(Math.log10(max - min))))), min, max);
}

function controlFor(field: Field): BindingParams {
  if (field.type === 'choice') return { options: field.options.map((value) => ({ text: value, value })) };
  // A seed that looks like a colour is still text.
  if (field.type === 'text') return { view: 'text' };
  if (field.type === 'colour') return { picker: 'inline' };
  if (field.type !== 'number') return {};
  const { min, max, whole } = field;
  return {
    min,
    max,
    ...(whole ? { step: 1 } : { keyScale: (max - min) / 100 }),
    format: (value: number) => String(Number(value.toPrecision(6))),
  };
}

export interface Sliders {
  /** The folders, and a line that explains the control under the pointer or the focus. */
  parts: HTMLElement[];
  /** Shows edits that were made elsewhere. */
  update(): void;
  dispose(): void;
}

/** Controls for parameters, made from the schema, in folders by title. `expanded` are the titles that start open. */
export function createSliders(game: Game, folders: [title: string, names: string[]][], expanded: string[]): Sliders {
  const { world, history, notify } = game;
  const container = box('sliders');
  const explanation = element('p', { className: 'explanation' }, 'Point at a control to see what it does.');
  const pane = new Pane({ container });
  const values: Record<string, unknown> = {};
  let shownRevision = world.revisions.uniforms;
  let refreshing = false;
  let wasDragging = false;

  function valueOf(name: string): unknown {
    if (name === 'hour' || name === 'clock') return Number(world.time[name].toFixed(2));
    return world.params[name as ParamName];
  }
  function edit(name: string, field: Field, value: unknown, dragging: boolean): void {
    // A typed number is kept exactly. The last edit of a drag comes when the drag is over.
    const rounded =
      typeof value === 'number' && (dragging || wasDragging) ? roundFor(field as NumberField, value) : value;
    wasDragging = dragging;
    reporting(notify, () => {
      if (name === 'quality') setQuality(game, rounded as typeof world.params.quality);
      else history.edit({ [name]: rounded } as ParamValues, dragging);
    });
    // Also a refused value must give way to the true one.
    shownRevision = -1;
  }

  for (const [title, names] of folders) {
    const folder = pane.addFolder({ title, expanded: expanded.includes(title) });
    for (const name of names) {
      const field = FIELDS.get(name)!;
      const label = labelOf(name, field);
      values[name] = valueOf(name);
      const binding = folder.addBinding(values, name, { label, ...controlFor(field) });
      binding.on('change', ({ value, last }) => refreshing || edit(name, field, value, !last));
      const row = binding.element;
      row.dataset.parameter = name;
      for (const control of row.querySelectorAll('input, select, button, [tabindex]')) control.ariaLabel = label;
      for (const type of ['pointerenter', 'focusin'])
        row.addEventListener(type, () => explanation.replaceChildren(element('code', {}, name), ` ${field.help}`));
    }
  }

  return {
    parts: [container, explanation],
    update() {
      if (shownRevision === world.revisions.uniforms) return;
      shownRevision = world.revisions.uniforms;
      for (const name in values) values[name] = valueOf(name);
      refreshing = true;
      pane.refresh();
      refreshing = false;
    },
    dispose: () => pane.dispose(),
  };
}
