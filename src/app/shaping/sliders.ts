import { Pane } from 'tweakpane';
import type { ParamValues } from '../../index.ts';
import { FIELDS, type ParamName } from '../../params/schema.ts';
import type { World } from '../../world/world.ts';
import { box, element } from '../ui/dom.ts';
import { every } from '../ui/every.ts';
import { createProblemLine } from '../ui/problem-line.ts';
import { TIME_NAMES, timeOf } from '../world-state.ts';
import { addParameterRow, type ParameterRow } from './parameter-row.ts';

/** How often the running hour is shown anew, in seconds. */
const TICK = 0.25;

export type Folders = [title: string, names: string[]][];
/** Throws on a bad value. */
export type Edit = (values: ParamValues, dragging: boolean) => void;

export interface Sliders {
  /** The folders, a line for a refused value, and one that explains the control under the pointer or the focus. */
  parts: HTMLElement[];
  /** Shows the passing time, and edits that were made elsewhere. */
  update(seconds: number): void;
  dispose(): void;
}

/** Controls for parameters, made from the schema, in folders by title. `expanded` are the titles that start open. */
export function createSliders(world: World, edit: Edit, folders: Folders, expanded: string[]): Sliders {
  const container = box('sliders');
  const explanation = element('p', { className: 'explanation' }, 'Point at a control to see what it does.');
  const problem = createProblemLine(() => world.params);
  const pane = new Pane({ container });
  const rows = new Map<string, ParameterRow>();
  let shownParams = world.params;

  for (const [title, names] of folders) {
    const folder = pane.addFolder({ title, expanded: expanded.includes(title) });
    for (const name of names as ParamName[]) {
      const field = FIELDS.get(name)!;
      const row = addParameterRow(folder, {
        name,
        field,
        read: () => (name === 'hour' || name === 'clock' ? Number(timeOf(world)[name].toFixed(2)) : world.params[name]),
        // A real place may have its water thousands of metres up.
        usual: () => Number(world.elevation?.fit[name] ?? field.initial),
        write(value, dragging) {
          problem.attempt(() => edit({ [name]: value } as ParamValues, dragging));
          shownParams = world.params;
          for (const other of rows.values()) if (other !== row) other.refresh();
        },
      });
      rows.set(name, row);
      for (const type of ['pointerenter', 'focusin'])
        row.element.addEventListener(type, () =>
          explanation.replaceChildren(element('code', {}, name), ` ${field.help}`),
        );
    }
  }

  const showTime = every(TICK, () => {
    for (const row of TIME_NAMES.map((name) => rows.get(name))) if (row && !row.isInUse()) row.refresh();
  });
  return {
    parts: [container, problem.line, explanation],
    update(seconds) {
      showTime(seconds);
      if (shownParams === world.params) return;
      shownParams = world.params;
      problem.update();
      for (const row of rows.values()) row.refresh();
    },
    dispose: () => pane.dispose(),
  };
}
