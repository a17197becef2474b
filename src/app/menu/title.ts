import type { KeyCaps } from '../input/key-caps.ts';
import { box, element, mount } from '../ui/dom.ts';
import type { Overlay } from '../ui/overlays.ts';
import { listControls, wordsByDevice } from './controls.ts';

const ESSENTIAL_CONTROLS = 5;

export function openTitle(keyCap: KeyCaps, close: () => void): Overlay {
  const invitation = wordsByDevice({ keyboard: 'Click to walk', touch: 'Tap to walk', gamepad: 'Press A to walk' });
  const start = element('button', { type: 'button', className: 'start' }, ...invitation);
  const root = mount(
    'screen title',
    'Title',
    box('masthead', element('h1', {}, 'Vandra'), element('p', {}, 'A walk with no end')),
    box('invitation', start, ...listControls(keyCap, ESSENTIAL_CONTROLS)),
  );
  root.onclick = close;
  start.focus();
  return { close: () => root.remove() };
}
