import type { Scene } from '@babylonjs/core/scene.js';
import type { Vandra } from '../index.ts';
import type { Intent } from '../world/player/walker.ts';
import type { World } from '../world/world.ts';
import type { EditHistory } from './shaping/edit-history.ts';
import type { Files } from './files/files.ts';
import type { Notify } from './hud/notices.ts';
import type { KeyCaps } from './input/key-caps.ts';
import type { Journal } from './travel/journal.ts';
import type { Overlays } from './ui/overlays.ts';
import type { Settings } from './saving/settings.ts';

/** What the parts of the page share. */
export interface Game {
  canvas: HTMLCanvasElement;
  scene: Scene;
  vandra: Vandra;
  world: World;
  intent: Intent;
  /** False under `hud=0`: nothing then appears unless a key asks for it. */
  hud: boolean;
  settings: Settings;
  history: EditHistory;
  journal: Journal;
  files: Files;
  overlays: Overlays;
  keyCap: KeyCaps;
  notify: Notify;
}
