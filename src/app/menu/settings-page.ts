import { SCHEMA, type Params } from '../../params/schema.ts';
import { changeSettings, PHOTO_SIZES, RANGES, type Settings } from '../saving/settings.ts';
import { box, dropdown, element, labelled, setPressed } from '../ui/dom.ts';
import type { Overlays } from '../ui/overlays.ts';
import type { ActionButtons } from './action-button.ts';
import type { MenuPage } from './menu.ts';

interface Needs {
  settings: Settings;
  /** The level in use, which a link may have set. */
  quality: Params['quality'];
  setQuality(quality: Params['quality']): void;
  overlays: Overlays;
  actionButton: ActionButtons;
}

export function settingsPage({ settings, quality, setQuality, overlays, actionButton }: Needs): MenuPage {
  function slider(label: string, name: keyof typeof RANGES, unit: string): HTMLElement {
    const [min, max, step] = Object.values(RANGES[name]).map(String);
    const input = element('input', { type: 'range', min, max, step, value: String(settings[name]) });
    const reading = element('span', { className: 'reading', ariaHidden: 'true' }, input.value + unit);
    input.oninput = () => {
      changeSettings(settings, { [name]: input.valueAsNumber });
      reading.textContent = input.value + unit;
    };
    return labelled(label, box('slider', input, reading));
  }
  function checkbox(label: string, name: 'invert' | 'headBob'): HTMLElement {
    const input = element('input', { type: 'checkbox', checked: settings[name] });
    input.onchange = () => changeSettings(settings, { [name]: input.checked });
    return labelled(label, input);
  }

  const photoSize = dropdown(PHOTO_SIZES, settings.photoSize, (size) => changeSettings(settings, { photoSize: size }));
  const stats = actionButton('Statistics', 'stats');
  const inspector = actionButton('Inspector', 'inspector');
  inspector.classList.add('for-pointer');
  return {
    columns: [
      [
        labelled('Quality', dropdown(SCHEMA.quality.options, quality, setQuality)),
        slider('Field of view', 'fieldOfView', '°'),
        slider('Sensitivity', 'sensitivity', '×'),
        checkbox('Invert look', 'invert'),
      ],
      [
        checkbox('Head bob', 'headBob'),
        labelled('Photo size', photoSize),
        element('h3', {}, 'Under the hood'),
        box('pairs', stats, inspector),
      ],
    ],
    update: () => setPressed(stats, overlays.isOpen('stats')),
  };
}
