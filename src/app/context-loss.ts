import type { Scene } from '@babylonjs/core/scene.js';
import type { Notify } from './hud/notices.ts';

/** A browser that means to give the context back has done so by then. */
const PATIENCE_MS = 5000;

/** Babylon rebuilds everything when a lost context comes back. If it does not, this explains the blank page. */
export function explainContextLoss(scene: Scene, notify: Notify): void {
  const engine = scene.getEngine();
  const explain = (): void =>
    notify('The browser has switched off the graphics of this page. Reload to walk on from here.', 'problem');
  engine.onContextLostObservable.add(() => {
    const timer = setTimeout(explain, PATIENCE_MS);
    engine.onContextRestoredObservable.addOnce(() => clearTimeout(timer));
  });
}
