import { element } from '../ui/dom.ts';
import { icon, type IconName } from '../ui/icons.ts';
import { ACTION_BUTTONS, ACTION_KEYS } from '../input/bindings.ts';
import type { KeyCaps } from '../input/key-caps.ts';
import type { Device } from '../input/device.ts';

/** What a control does, and what to press. The first few of each device are those that a walk needs. */
type Control = [does: string, ...caps: HTMLElement[]];

const cap = (label: string): HTMLElement => element('kbd', {}, label);
const iconCap = (name: IconName): HTMLElement => element('kbd', {}, icon(name));

function controlsOf(keyCap: KeyCaps): Record<Device, Control[]> {
  const key = (action: keyof typeof ACTION_KEYS): HTMLElement => keyCap(ACTION_KEYS[action]);
  return {
    keyboard: [
      ['Walk', ...['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(keyCap)],
      ['Sprint', cap('Shift')],
      ['Jump, or rise', cap('Space')],
      ['Map', key('map')],
      ['Help', key('help')],
      ['Look', cap('Mouse')],
      ['Dive, or sink', keyCap('KeyC')],
      ['Fly', key('fly')],
      ['Flying speed', cap('Wheel')],
      ['Go back after travel', key('goBack')],
      ['Lantern', key('lantern')],
      ['Toon or smooth', key('style')],
      ['Photo', key('photo')],
      ['Shape the world', key('panel')],
      ['Tree workshop', key('workshop')],
      ['Statistics', key('stats')],
      ['Inspector', key('inspector')],
      ['Menu', key('escape')],
    ],
    touch: [
      ['Walk', cap('Stick')],
      ['Look', cap('Drag')],
      ['Jump, or rise', iconCap('up')],
      ['Fly', iconCap('fly')],
      ['Map', iconCap('map')],
      ['Sprint', cap('Stick past its rim')],
      ['Dive, or sink', iconCap('down')],
      ['Menu, lantern and photo', iconCap('menu')],
    ],
    gamepad: [
      ['Walk', cap('Left stick')],
      ['Look', cap('Right stick')],
      ['Jump, or rise', cap('A')],
      ['Map', cap(ACTION_BUTTONS.map)],
      ['Menu', cap(ACTION_BUTTONS.menu)],
      ['Sprint', cap('RT')],
      ['Dive, sink, or close', cap('B')],
      ['Fly', cap(ACTION_BUTTONS.fly)],
      ['Flying speed, map zoom', cap('LB'), cap('RB')],
      ['Go back after travel', cap(ACTION_BUTTONS.goBack)],
      ['Lantern', cap(ACTION_BUTTONS.lantern)],
      ['Photo', cap(ACTION_BUTTONS.photo)],
      ['Toon or smooth', cap(ACTION_BUTTONS.style)],
    ],
  };
}

/** A list for each device, of which the style sheet shows the one in use. */
export function listControls(keyCap: KeyCaps, most = Infinity): HTMLElement[] {
  return Object.entries(controlsOf(keyCap)).map(([device, controls]) => {
    const rows = controls
      .slice(0, most)
      .map(([does, ...caps]) => element('li', {}, element('span', {}, does), element('span', {}, ...caps)));
    return element('ul', { className: `controls for-${device}` }, ...rows);
  });
}

/** Words that differ from device to device. */
export const wordsByDevice = (words: Record<Device, string>): HTMLElement[] =>
  Object.entries(words).map(([device, text]) => element('span', { className: `for-${device}` }, text));
