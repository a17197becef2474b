import { describeHeightmap } from '../../formats/describe.ts';
import type { HeightmapInfo, HeightmapSource } from '../../formats/heightmap.ts';
import { extensionOf } from '../../formats/extension.ts';
import type { ElevationSettings } from '../../params/elevation.ts';
import { box, button, element, labelled, select } from '../ui/dom.ts';
import { createDialog, numberInput, present } from './form.ts';
import { chooseFiles } from './picking.ts';

interface Actions {
  choose(file: File): void;
  reread(source: HeightmapSource): void;
  walk(): void;
  leave(): void;
  cancel(): void;
}

const KINDS = 'grey, Terrain-RGB or Terrarium PNG, GeoTIFF, ESRI ASCII, SRTM .hgt, and RAW or R16';

/** The label of each setting, and of its options if it is not a number. An option is its value as JSON. */
const SETTINGS: Partial<Record<keyof ElevationSettings, [label: string, options?: Record<string, string>]>> = {
  cellSize: ['Cell size, m'],
  low: ['Lowest point, m'],
  high: ['Highest point, m'],
  encoding: ['Colours are', { '"grey"': 'Grey levels', '"terrain-rgb"': 'Terrain-RGB', '"terrarium"': 'Terrarium' }],
  columns: ['Samples in a row'],
  bits: ['Bits in a sample', { 8: '8', 16: '16' }],
  bigEndian: ['Byte order', { false: 'Low byte first', true: 'High byte first' }],
};

/** What may rescue a file that was refused, by its extension. */
const RAW_SETTINGS = { columns: undefined, bits: undefined };
const RESCUES: Record<string, ElevationSettings | undefined> = {
  '.raw': RAW_SETTINGS,
  '.r16': RAW_SETTINGS,
  '.png': { encoding: undefined },
};

const paragraph = (text: string, className = ''): HTMLElement => element('p', { className }, text);
const row = (...buttons: HTMLElement[]): HTMLElement => box('buttons', ...buttons);

/** Shows what an elevation file holds and what was assumed of it, and lets the user say otherwise. */
export class PlaceDialog {
  /** Whether it is asking for the file of a link or a saved world. */
  isAsking = false;
  private isEdited = false;
  private readonly dialog = createDialog(() => {
    this.isAsking = false;
    this.actions.cancel();
  });

  constructor(private readonly actions: Actions) {}

  close(): void {
    this.dialog.close();
  }

  showOffer(): void {
    const offer = paragraph(
      `Choose an elevation file, or drop one on the page. It stays on this device. Vandra reads ${KINDS}.`,
    );
    present(this.dialog, 'Walk a real place', offer, row(this.chooser('Choose a file'), this.closer('Close')));
  }

  showAsking(name: string): void {
    this.isAsking = true;
    const request = paragraph(
      `This world stands on ${name}. A link or a saved world cannot carry an elevation file, so choose it or drop it here.`,
    );
    present(
      this.dialog,
      'This world needs its elevation file',
      request,
      row(this.chooser('Choose the file'), this.closer('Go on without it')),
    );
  }

  showReading(name: string): void {
    present(this.dialog, `Reading ${name}`, element('progress', { ariaLabel: 'Reading' }), row(this.closer('Cancel')));
  }

  showRefusal(source: HeightmapSource, message: string): void {
    const cause = element('p', { role: 'alert', className: 'problem' }, message);
    // The user's own settings may be the cause, so they stay there to be corrected.
    const form = this.settingsForm(source, { ...RESCUES[extensionOf(source.name)], ...source.settings }, [
      this.chooser('Choose another file'),
      this.closer('Close'),
    ]);
    present(this.dialog, 'That file did not open', cause, form);
  }

  showPlace(source: HeightmapSource, info: HeightmapInfo, isKept: boolean): void {
    const facts = describeHeightmap(info)
      .filter(([label]) => label !== 'Corners')
      .flatMap(([label, text]) => [element('dt', {}, label), element('dd', {}, text)]);
    const assumed = info.assumed.map((sentence) => element('li', {}, sentence));
    const shown = { cellSize: Number(info.cellX.toFixed(3)), low: info.low, high: info.high, ...info.choices };
    // What was typed is applied first, rather than lost.
    const walk = button(
      'Walk here',
      () => (this.isEdited ? walk.form!.requestSubmit() : this.actions.walk()),
      'primary',
    );
    present(
      this.dialog,
      source.name,
      element('dl', {}, ...facts),
      ...(assumed.length > 0 ? [element('h3', {}, 'Assumed'), element('ul', {}, ...assumed)] : []),
      this.settingsForm(source, shown, [this.chooser('Other file'), button('Leave', this.actions.leave), walk]),
      paragraph(
        `${isKept ? 'This browser keeps the file over a reload.' : 'This browser would not store the file, so a reload will ask for it.'} A link or a saved world only names it: send the file along.`,
        'note',
      ),
    );
  }

  private closer(label: string): HTMLButtonElement {
    return button(label, () => this.close());
  }

  private chooser(label: string): HTMLButtonElement {
    return button(label, () => chooseFiles(([file]) => this.actions.choose(file)));
  }

  /** Only a field that the user changes becomes a setting, so the rest can still follow from it. */
  private settingsForm(source: HeightmapSource, shown: ElevationSettings, others: HTMLElement[]): HTMLFormElement {
    const settings: Record<string, unknown> = { ...source.settings };
    this.isEdited = false;
    const fields = Object.entries(shown).flatMap(([name, value]) => {
      const [label, options] = SETTINGS[name as keyof ElevationSettings] ?? [];
      if (!label) return [];
      const control = options
        ? select({ '': 'Work it out', ...options }, JSON.stringify(value) ?? '')
        : numberInput(value);
      control.addEventListener('input', () => {
        this.isEdited = true;
        if (control.value === '') delete settings[name];
        else settings[name] = options ? JSON.parse(control.value) : Number(control.value);
      });
      return [labelled(label, control)];
    });
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      this.actions.reread({ ...source, settings });
    };
    const apply = fields.length > 0 ? [element('button', {}, 'Apply')] : [];
    return element('form', { onsubmit }, ...fields, row(...apply, ...others));
  }
}
