import { SCHEMA } from '../../params/schema.ts';
import { setQuality } from '../input/actions.ts';
import { box, dropdown, element, labelled } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { changeSettings, PHOTO_SIZES, RANGES } from '../saving/settings.ts';
import { actionButton } from './action-button.ts';

export function settingsPage(game: Game): HTMLElement[] {
  const { settings, world } = game;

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

  const quality = dropdown(SCHEMA.quality.options, world.params.quality, (level) => setQuality(game, level));
  const photoSize = dropdown(PHOTO_SIZES, settings.photoSize, (size) => changeSettings(settings, { photoSize: size }));
  const inspector = actionButton(game, 'Inspector', 'inspector');
  inspector.classList.add('for-pointer');
  return [
    labelled('Quality', quality),
    slider('Field of view', 'fieldOfView', '°'),
    slider('Sensitivity', 'sensitivity', '×'),
    checkbox('Invert look', 'invert'),
    checkbox('Head bob', 'headBob'),
    labelled('Photo size', photoSize),
    element('h3', {}, 'Under the hood'),
    box('pairs', actionButton(game, 'Statistics', 'stats'), inspector),
  ];
}
