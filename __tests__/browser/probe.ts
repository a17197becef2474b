import type { Scene } from '@babylonjs/core/scene.js';

/** Shadow maps are kept from frame to frame, so a picture needs theirs drawn even while the rest is skipped. */
export type SkipDraws = boolean | 'except shadows';

export interface Probe {
  /** What WebGL has been asked for so far, whether it was skipped or not. */
  counts: { draws: number; triangles: number; shadowDraws: number; programs: number };
  /** How many buffers, textures and so on exist. */
  live(): Record<string, number>;
  /** Renders one frame, and gives what it cost. */
  render(scene: Scene): { draws: number; triangles: number };
  /** Renders one frame with nothing skipped, and gives it as the data address of a PNG. */
  photograph(scene: Scene): string;
  /** Returns when all that was asked for has been drawn. */
  finish(): void;
}

declare global {
  interface Window {
    /** While set, WebGL draws nothing. Everything else runs, at the display's rate even without a GPU. */
    skipDraws: SkipDraws;
    probe: Probe;
  }
}

/** Runs in the page, before its own scripts, and watches WebGL from the outside. */
export function installProbe(skip: SkipDraws): void {
  type Gl = WebGL2RenderingContext;
  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
  const counts = { draws: 0, triangles: 0, shadowDraws: 0, programs: 0 };
  const kinds = ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'VertexArray', 'Program'];
  const live = kinds.map(() => ({ objects: new WeakSet<object>(), count: 0 }));
  let inShadowMap = false;
  let lastDrawnOn: Gl | undefined;

  function around(name: string, step: (gl: Gl, args: number[], call: () => unknown) => unknown): void {
    const real = methods[name];
    methods[name] = function (this: Gl, ...args) {
      return step(this, args as number[], () => real.apply(this, args));
    };
  }
  const isSkipped = (): boolean => (window.skipDraws === 'except shadows' ? !inShadowMap : window.skipDraws);

  // Only shadow maps are square, as long as the canvas is not.
  around('viewport', (_, [, , width, height], call) => ((inShadowMap = width === height), call()));
  for (const name of ['clear', 'blitFramebuffer']) around(name, (_gl, _args, call) => isSkipped() || call());
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const corners = name.includes('Arrays') ? 2 : 1;
    const instanced = name.endsWith('Instanced');
    around(name, (gl, args, call) => {
      counts.draws++;
      counts.shadowDraws += Number(inShadowMap);
      if (args[0] === gl.TRIANGLES) counts.triangles += (args[corners] / 3) * (instanced ? args.at(-1)! : 1);
      lastDrawnOn = gl;
      if (!isSkipped()) call();
    });
  }
  around('linkProgram', (_gl, _args, call) => (counts.programs++, call()));
  kinds.forEach((kind, index) => {
    const entry = live[index];
    around(`create${kind}`, (_gl, _args, call) => {
      const made = call() as object | null;
      if (made && entry.objects.add(made)) entry.count++;
      return made;
    });
    around(`delete${kind}`, (_, [made], call) => ((entry.count -= Number(entry.objects.delete(Object(made)))), call()));
  });

  window.skipDraws = skip;
  window.probe = {
    counts,
    live: () => Object.fromEntries(kinds.map((kind, index) => [kind, live[index].count])),
    render(scene) {
      const { draws, triangles } = counts;
      scene.getEngine().beginFrame();
      scene.render();
      scene.getEngine().endFrame();
      return { draws: counts.draws - draws, triangles: counts.triangles - triangles };
    },
    photograph(scene) {
      const before = window.skipDraws;
      window.skipDraws = false;
      window.probe.render(scene);
      window.skipDraws = before;
      return scene.getEngine().getRenderingCanvas()!.toDataURL();
    },
    finish: () => lastDrawnOn?.readPixels(0, 0, 1, 1, lastDrawnOn.RGBA, lastDrawnOn.UNSIGNED_BYTE, new Uint8Array(4)),
  };
}
