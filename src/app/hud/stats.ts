import { SceneInstrumentation } from '@babylonjs/core/Instrumentation/sceneInstrumentation.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { countWork } from '../../world/frame.ts';
import type { World } from '../../world/world.ts';
import { element, mount, setText } from '../ui/dom.ts';
import { every } from '../ui/every.ts';
import type { Overlay } from '../ui/overlays.ts';

/** Means over half a second, so passes that are redrawn rarely count too. */
export function openStats(scene: Scene, world: World): Overlay {
  const canvas = scene.getEngine().getRenderingCanvas()!;
  const instruments = new SceneInstrumentation(scene);
  instruments.captureFrameTime = true;
  const empty = { frames: 0, frameMs: 0, scriptMs: 0, draws: 0, indices: 0 };
  let sum = { ...empty };
  const observer = scene.onAfterRenderObservable.add(() => {
    sum.frames++;
    sum.frameMs += scene.getEngine().getDeltaTime();
    sum.scriptMs += instruments.frameTimeCounter.current;
    sum.draws += instruments.drawCallsCounter.current;
    sum.indices += scene.getActiveIndices();
  });

  const mean = (total: number, digits: number): string =>
    (total / sum.frames).toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const readings = Object.entries({
    Frame: () => `${mean(sum.frameMs, 1)} ms`,
    Script: () => `${mean(sum.scriptMs, 1)} ms`,
    Draws: () => mean(sum.draws, 0),
    Triangles: () => mean(sum.indices / 3, 0),
    Tiles: () => `${world.tiles.shown.length}`,
    Queue: () => `${countWork(world).pending}`,
    Quality: () => (world.params.quality === 'auto' ? `auto: ${world.autoQuality}` : world.params.quality),
    Pixels: () => `${canvas.width} × ${canvas.height}`,
  }).map(([name, read]) => ({ term: element('dt', {}, name), value: element('dd', {}, '–'), read }));
  const root = mount('stats', 'Statistics', element('dl', {}, ...readings.flatMap(({ term, value }) => [term, value])));

  return {
    update: every(0.5, () => {
      if (sum.frames > 0) for (const { value, read } of readings) setText(value, read());
      sum = { ...empty };
    }),
    close() {
      observer.remove();
      instruments.dispose();
      root.remove();
    },
  };
}
