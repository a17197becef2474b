import type { Game } from './game.ts';

/** A browser that means to give the context back has done so by then. */
const PATIENCE_MS = 5000;

/** Babylon rebuilds everything when a lost context comes back. If it does not, this explains the blank page. */
export function explainContextLoss({ scene, notify }: Game): void {
  const engine = scene.getEngine();
  const explain = (): void =>
    notify('The browser has switched off the graphics of this page. Reload to walk on from here.', 'problem');
  engine.onContextLostObservable.add(() => {
    const timer = setTimeout(explain, PATIENCE_MS);
    engine.onContextRestoredObservable.addOnce(() => clearTimeout(timer));
  });
}
