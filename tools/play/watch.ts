import type { Params } from '../../src/params/schema.ts';

/** What a reload or a saved world must bring back. */
export interface Kept {
  params: Partial<Params>;
  elevation?: object;
  heights: number[];
}

export interface Watch {
  /** Every worker that has been started, less those that were ended. */
  workers: Set<Worker>;
  /** Where the eye was in the first frame that had a player. */
  arrival?: { x: number; z: number };
  kept(): Kept;
}

declare global {
  interface Window {
    watch: Watch;
  }
}

/** The browser merely warns of these. Babylon deletes the objects of a lost context, which does no harm. */
export const GL_MISUSE = /GL.*INVALID_(?!OPERATION: delete)/;

/** Runs in the page, before its own scripts, and logs an error in any frame that breaks an invariant. */
export function installWatch(): void {
  const reported = new Set<string>();
  function report(kind: string, detail: unknown): void {
    if (!reported.has(kind)) console.error(`${kind}: ${detail}`);
    reported.add(kind);
  }

  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
  const isBad = (value: unknown): boolean =>
    typeof value === 'number'
      ? !Number.isFinite(value)
      : (value instanceof Float32Array || Array.isArray(value)) && (value as number[]).some(isBad);
  const uniformNames = new WeakMap<object, unknown>();
  const { getUniformLocation } = methods;
  methods.getUniformLocation = function (...args) {
    const location = getUniformLocation.apply(this, args);
    if (location) uniformNames.set(location, args[1]);
    return location;
  };
  for (const name of Object.keys(methods).filter((key) => /^(uniform(Matrix)?\d|buffer(Sub)?Data)/.test(key))) {
    const real = methods[name];
    methods[name] = function (...args) {
      if (args.some(isBad))
        report(`${name} was given a number that is not finite`, uniformNames.get(Object(args[0])) ?? new Error().stack);
      return real.apply(this, args);
    };
  }

  const workers = new Set<Worker>();
  window.Worker = class extends Worker {
    constructor(address: string | URL, options?: WorkerOptions) {
      super(address, options);
      if (options?.name === 'vandra') workers.add(this);
    }
    override terminate(): void {
      workers.delete(this);
      super.terminate();
    }
  };

  function checkFrame(): void {
    const { scene, state, pose, heightAt } = window.vandra;
    if (!state.nodes.viewer.walker) return;
    const { x, y, z } = scene.activeCamera!.position;
    window.watch.arrival ??= { x, z };
    if (isBad([x, y, z, ...Object.values(pose())])) report('The pose is not finite', JSON.stringify(pose()));
    if (!(y > heightAt(x, z))) report('The eye is under ground', `${heightAt(x, z) - y} m, at ${window.vandra.link()}`);
  }
  addEventListener('DOMContentLoaded', () => window.vandra?.scene.onAfterRenderObservable.add(checkFrame));

  window.watch = {
    workers,
    kept() {
      const { state, heightAt } = window.vandra;
      return {
        params: { ...state.params, hour: 0, clock: 0 },
        elevation: state.elevation?.name,
        heights: [0, 400, -9000].map((metres) => heightAt(metres, metres / 2)),
      };
    },
  };
}
