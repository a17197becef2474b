import { describeHeightmap } from '../../formats/describe.ts';
import type { HeightmapInfo } from '../../formats/heightmap.ts';
import type { HeightmapSource } from '../../formats/source.ts';
import type { ElevationName } from '../../params/elevation.ts';
import { box, button, element } from '../ui/dom.ts';
import { createDialog, present } from './form.ts';
import { createSettingsForm, settingsOfPlace, settingsOfRefusal } from './settings-form.ts';

interface Actions {
  choose(): void;
  walk(): void;
  leave(): void;
  goOnWithout(): void;
  cancel(): void;
}
/** Reads a file again, with other settings. */
type Apply = (source: HeightmapSource) => void;

const KINDS = 'grey, Terrain-RGB or Terrarium PNG, GeoTIFF, ESRI ASCII with its .prj, SRTM .hgt, and RAW, R16 or R32';

const paragraph = (text: string, className = ''): HTMLElement => element('p', { className }, text);
const problem = (text: string): HTMLElement => element('p', { role: 'alert', className: 'problem' }, text);
const row = (...buttons: HTMLElement[]): HTMLElement => box('buttons', ...buttons);

/** Shows what an elevation file holds and what was assumed of it, and lets the user say otherwise. */
export class PlaceDialog {
  /** Whether it has asked for a file, and has been open ever since. */
  isAsking = false;
  private readonly progress = element('progress', { ariaLabel: 'Reading' });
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

  showAsking(file: string, asker: 'world' | 'record'): void {
    if (asker === 'record') {
      return this.ask(
        'This .json needs its elevation file',
        paragraph(`It holds only the scale of ${file}, so choose that file or drop it here.`),
      );
    }
    const request = `This world stands on ${file}. A link or a saved world cannot carry an elevation file, so choose it or drop it here.`;
    this.ask('This world needs its elevation file', paragraph(request));
  }

  showMismatch({ file, hash }: ElevationName, given: string, useAnyway: () => void): void {
    const cause = hash
      ? `This world stands on ${file}, and the ${given} that you gave has other contents.`
      : `This world stands on ${file}, and the file that you gave is named ${given}.`;
    this.ask('That is another file', problem(cause), button('Use it anyway', useAnyway));
  }

  showOtherScale(file: string, given: string, use: { own(): void; named(): void }): void {
    const cause = `This world stands on ${file}, and the .json of the ${given} here gives another scale. Either it is another export, or the world's scale was set by hand.`;
    const choices = [button('Use its own scale', use.own), button("Use the world's scale", use.named)];
    this.ask('That may be another file', problem(cause), ...choices);
  }

  showReading(name: string): void {
    this.progress.removeAttribute('value');
    present(this.dialog, `Reading ${name}`, this.progress, row(this.closer('Cancel')));
  }

  showProgress(share: number): void {
    this.progress.value = share;
  }

  showRefusal(source: HeightmapSource, message: string, apply: Apply): void {
    const buttons = [this.chooser('Choose another file'), this.closer('Close')];
    const { form } = createSettingsForm(source, settingsOfRefusal(source, message), buttons, apply);
    present(this.dialog, 'That file did not open', problem(message), form);
  }

  showPlace(source: HeightmapSource, info: HeightmapInfo, isKept: boolean, apply: Apply): void {
    const facts = describeHeightmap(info)
      .filter(([label]) => label !== 'Corners')
      .flatMap(([label, text]) => [element('dt', {}, label), element('dd', {}, text)]);
    const assumed = info.assumed.map((sentence) => element('li', {}, sentence));
    // What was typed is applied first, rather than lost.
    const walk = button('Walk here', () => (isEdited() ? form.requestSubmit() : this.actions.walk()), 'primary');
    const buttons = [this.chooser('Other file'), button('Leave', this.actions.leave), walk];
    const { form, isEdited } = createSettingsForm(source, settingsOfPlace(info), buttons, apply);
    present(
      this.dialog,
      source.name,
      element('dl', {}, ...facts),
      ...(assumed.length > 0 ? [element('h3', {}, 'Assumed'), element('ul', {}, ...assumed)] : []),
      form,
      paragraph(
        `${isKept ? 'This browser keeps the file over a reload.' : 'This browser would not store the file, so a reload will ask for it.'} A link or a saved world only names it: send the file along.`,
        'note',
      ),
    );
  }

  private ask(title: string, text: HTMLElement, ...others: HTMLElement[]): void {
    this.isAsking = true;
    present(
      this.dialog,
      title,
      text,
      row(this.chooser('Choose the file'), ...others, button('Go on without it', this.actions.goOnWithout)),
    );
  }

  private closer(label: string): HTMLButtonElement {
    return button(label, () => this.close());
  }

  private chooser(label: string): HTMLButtonElement {
    return button(label, this.actions.choose);
  }
}
