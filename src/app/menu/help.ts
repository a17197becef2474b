import type { KeyCaps } from '../input/key-caps.ts';
import { mountCard } from '../ui/card.ts';
import type { Overlay } from '../ui/overlays.ts';
import { listControls } from './controls.ts';

export function openHelp(keyCap: KeyCaps, close: () => void): Overlay {
  const root = mountCard('help', 'Controls', close, ...listControls(keyCap));
  root.querySelector('button')!.focus();
  return { close: () => root.remove() };
}
