import type { Scene } from '@babylonjs/core/scene.js';
import { CONTEXT_PATIENCE_MS } from '../render/completion.ts';
import type { Notify } from './hud/notices.ts';

/** Babylon rebuilds everything when a lost context comes back. If it does not, this explains the blank page. */
export function explainContextLoss(scene: Scene, notify: Notify): void {
  const engine = scene.getEngine();
  const explain = (): void =>
    notify('The browser has switched off the graphics of this page. Reload to walk on from here.', 'problem');
  engine.onContextLostObservable.add(() => {
    const timer = setTimeout(explain, CONTEXT_PATIENCE_MS);
    engine.onContextRestoredObservable.addOnce(() => clearTimeout(timer));
  });
}
