import type { Scene } from '@babylonjs/core/scene.js';
import type { Vandra } from '../index.ts';
import { canDraw } from './stage.ts';
import type { Overlays } from './ui/overlays.ts';
import { walkerOf } from './world-state.ts';

/** How often a hidden tab draws while `settled` is awaited there, in milliseconds. */
const HIDDEN_FRAME_MS = 50;

interface Needs {
  scene: Scene;
  vandra: Vandra;
  overlays: Overlays;
  steps: ((seconds: number) => void)[];
  fail(error: Error): void;
}

/**
 * Runs `steps` and then draws, in every frame. A paused world is drawn only while a change is settling, and a hidden
 * one not at all. Gives a `settled` that works in both.
 */
export function startLoop({ scene, vandra, overlays, steps, fail }: Needs): () => Promise<void> {
  const world = vandra.state;
  const engine = scene.getEngine();
  const canvas = engine.getRenderingCanvas()!;
  let waiting = 0;
  let pausedOn: unknown[] = [];

  function guarded(work: () => void): void {
    try {
      if (canDraw(scene)) work();
    } catch (error) {
      world.failure ??= error as Error;
    }
  }

  function draw(): void {
    try {
      scene.render();
    } catch (error) {
      vandra.views.onFailure(error as Error);
    }
  }

  function keepDrawing(): Promise<void> {
    waiting++;
    return vandra.settled().finally(() => waiting--);
  }

  function wakeOnChange(): void {
    const state = [world.params, walkerOf(world), world.placed, canvas.width, canvas.height, scene.activeCamera!.fov];
    if (state.every((value, index) => value === pausedOn[index])) return;
    pausedOn = state;
    // A failure is shown below.
    keepDrawing().catch(() => undefined);
  }

  function frame(): void {
    const seconds = engine.getDeltaTime() / 1000;
    for (const step of steps) step(seconds);
    // The workshop has the canvas to itself.
    if (overlays.isPaused() && !overlays.isOpen('workshop')) wakeOnChange();
    else if (pausedOn.length > 0) pausedOn = [];
    if (!overlays.isPaused() || waiting > 0) draw();
    overlays.update(seconds);
  }

  engine.onContextRestoredObservable.add(() => (pausedOn = []));
  engine.runRenderLoop(() => {
    if (!document.hidden) guarded(frame);
    if (!world.failure) return;
    // This is what rejects the promises of `settled`.
    scene.onAfterRenderObservable.notifyObservers(scene);
    engine.stopRenderLoop();
    fail(world.failure);
  });

  return () => {
    const timer = setInterval(() => document.hidden && guarded(draw), HIDDEN_FRAME_MS);
    return keepDrawing().finally(() => clearInterval(timer));
  };
}
