import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { countWork } from '../world/frame.ts';
import type { World } from '../world/world.ts';
import type { Views } from './views.ts';

/** A mesh whose shader has just become ready is first drawn a frame later, and a shadow map one after that. */
const QUIET_FRAMES = 2;
/** A browser that means to give a lost context back has done so by then. */
export const CONTEXT_PATIENCE_MS = 5000;

/** Promises that the present view is fully drawn. */
export class Completion {
  private waiting: { resolve(): void; reject(error: Error): void; quietFrames: number }[] = [];
  private readonly observers;
  private contextTimer?: ReturnType<typeof setTimeout>;
  /** Set while the context has been gone for too long. Unlike the world's own failure, it ends if that comes back. */
  private contextFailure?: Error;

  constructor(
    engine: AbstractEngine,
    private readonly world: World,
    private readonly views: Views,
  ) {
    const giveUp = (): void => {
      this.contextFailure = new Error('The browser has taken the WebGL context away, and has not given it back.');
      this.check();
    };
    this.observers = [
      engine.onContextLostObservable.add(() => (this.contextTimer ??= setTimeout(giveUp, CONTEXT_PATIENCE_MS))),
      engine.onContextRestoredObservable.add(() => {
        clearTimeout(this.contextTimer);
        this.contextTimer = this.contextFailure = undefined;
      }),
    ];
  }

  wait(): Promise<void> {
    const failure = this.world.failure ?? this.contextFailure;
    return failure
      ? Promise.reject(failure)
      : new Promise((resolve, reject) => this.waiting.push({ resolve, reject, quietFrames: 0 }));
  }

  /** Call after each frame. */
  check(): void {
    if (this.waiting.length === 0) return;
    const failure = this.world.failure ?? this.contextFailure;
    const quiet = !failure && !this.contextTimer && countWork(this.world).pending === 0 && this.views.isComplete();
    this.waiting = this.waiting.filter((waiter) => {
      waiter.quietFrames = quiet ? waiter.quietFrames + 1 : 0;
      if (failure) waiter.reject(failure);
      else if (waiter.quietFrames >= QUIET_FRAMES) waiter.resolve();
      else return true;
    });
  }

  /** Rejects what is still waiting, with the world's failure. */
  dispose(): void {
    clearTimeout(this.contextTimer);
    for (const observer of this.observers) observer.remove();
    this.check();
  }
}
