import { countWork } from '../world/frame.ts';
import type { World } from '../world/world.ts';
import type { Views } from './views.ts';

/** A mesh whose shader has just become ready is first drawn a frame later, and a shadow map one after that. */
const QUIET_FRAMES = 2;

/** Promises that the present view is fully drawn. */
export class Completion {
  private waiting: { resolve(): void; reject(error: Error): void; quietFrames: number }[] = [];

  constructor(
    private readonly world: World,
    private readonly views: Views,
  ) {}

  wait(): Promise<void> {
    const { failure } = this.world;
    return failure
      ? Promise.reject(failure)
      : new Promise((resolve, reject) => this.waiting.push({ resolve, reject, quietFrames: 0 }));
  }

  /** Call after each frame. */
  check(): void {
    if (this.waiting.length === 0) return;
    const { failure } = this.world;
    const quiet = !failure && countWork(this.world).pending === 0 && this.views.isComplete();
    this.waiting = this.waiting.filter((waiter) => {
      waiter.quietFrames = quiet ? waiter.quietFrames + 1 : 0;
      if (failure) waiter.reject(failure);
      else if (waiter.quietFrames >= QUIET_FRAMES) waiter.resolve();
      else return true;
    });
  }
}
