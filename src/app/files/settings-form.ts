// The fields in which the user overrules what an elevation file says, or what was assumed of it.
import { isRawName } from '../../formats/file-names.ts';
import type { HeightmapInfo } from '../../formats/heightmap.ts';
import type { HeightmapSource } from '../../formats/source.ts';
import { mergeSettings, parseElevationSettings, type ElevationSettings } from '../../params/elevation.ts';
import { box, element, labelled, select } from '../ui/dom.ts';
import { numberInput } from './form.ts';

type Setting = keyof ElevationSettings;

/** A label is in the words that the readers' refusals use. A field without options is a number. An option is its value as JSON. */
const FIELDS: Partial<Record<Setting, { label: string; unit?: string; options?: Record<string, string> }>> = {
  cellSize: { label: 'Cell size', unit: 'm' },
  cellSizeNorth: { label: 'From row to row', unit: 'm' },
  low: { label: 'Lowest point', unit: 'm' },
  high: { label: 'Highest point', unit: 'm' },
  heightUnit: {
    label: 'Unit of heights',
    options: {
      ...{ '"m"': 'Metres', '"ft"': 'Feet', '"us-ft"': 'US survey feet' },
      ...{ '"dm"': 'Decimetres', '"cm"': 'Centimetres', '"mm"': 'Millimetres', '"km"': 'Kilometres' },
    },
  },
  encoding: {
    label: 'Encoding',
    options: { '"grey"': 'Grey', '"terrain-rgb"': 'Terrain-RGB', '"terrarium"': 'Terrarium' },
  },
  columns: { label: 'Columns' },
  bits: { label: 'Bits in a sample', options: { 8: '8', 16: '16', 32: '32, float' } },
  bigEndian: { label: 'Byte order', options: { false: 'Low byte first', true: 'High byte first' } },
  southFirst: { label: 'First row', options: { false: 'North', true: 'South, as from Unity' } },
  'water.level': { label: 'Water level', unit: 'm' },
};
const LABELS = Object.fromEntries(Object.entries(FIELDS).map(([name, { label }]) => [name, label]));

/** The values that a place was read with. */
export function settingsOfPlace({ cellX, cellZ, low, high, choices }: HeightmapInfo): ElevationSettings {
  const [cellSize, cellSizeNorth] = [cellX, cellZ].map((metres) => Number(metres.toFixed(3)));
  return { cellSize, ...(cellSizeNorth !== cellSize && { cellSizeNorth }), low, high, ...choices };
}

/** What may rescue a file that was refused: the fields that the refusal names, and the user's own, which may be the cause. */
export function settingsOfRefusal({ name, settings }: HeightmapSource, message: string): ElevationSettings {
  const named = Object.keys(LABELS).filter((setting) => message.includes(LABELS[setting].toLowerCase()));
  const blank = [...named, ...(isRawName(name) ? ['columns', 'bits'] : [])].map((setting) => [setting, undefined]);
  return { ...Object.fromEntries(blank), ...settings };
}

export interface SettingsForm {
  form: HTMLFormElement;
  isEdited(): boolean;
}

/** Only a field that the user changes becomes a setting, so the rest can still follow from it. */
export function createSettingsForm(
  source: HeightmapSource,
  shown: ElevationSettings,
  buttons: HTMLElement[],
  apply: (source: HeightmapSource) => void,
): SettingsForm {
  const changes: Record<string, unknown> = {};
  const fields = Object.entries(shown).flatMap(([name, value]) => {
    const { label, unit, options } = FIELDS[name as Setting] ?? {};
    if (!label) return [];
    const control = options
      ? select({ '': 'Work it out', ...options }, JSON.stringify(value) ?? '')
      : numberInput(value);
    control.addEventListener('input', () => {
      changes[name] = control.value === '' ? undefined : options ? JSON.parse(control.value) : Number(control.value);
    });
    return [labelled(unit ? `${label}, ${unit}` : label, control)];
  });
  const problem = element('p', { role: 'alert', className: 'problem' });

  function onsubmit(event: Event): void {
    event.preventDefault();
    try {
      apply({ ...source, settings: parseElevationSettings(mergeSettings(source.settings, changes), LABELS) });
    } catch (error) {
      problem.textContent = (error as Error).message;
      row.before(problem);
    }
  }
  const row = box('buttons', fields.length > 0 && element('button', {}, 'Apply'), ...buttons);
  return { form: element('form', { onsubmit }, ...fields, row), isEdited: () => Object.keys(changes).length > 0 };
}
