import type { Scene } from '@babylonjs/core/scene';
import type { Vandra } from '../index';
import type { Intent } from '../world/walker';
import type { World } from '../world/world';
import type { EditHistory } from './edit-history';
import type { Files } from './files/files';
import type { Notify } from './hud/notices';
import type { KeyCaps } from './input/key-caps';
import type { Journal } from './journal';
import type { Overlays } from './overlays';
import type { Settings } from './settings';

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
