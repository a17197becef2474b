import type { Scene } from '@babylonjs/core/scene.js';
import type { Params } from '../../params/schema.ts';
import type { Notify } from '../hud/notices.ts';
import type { Settings } from '../saving/settings.ts';
import { canDraw } from '../stage.ts';
import { download, fileNameFor } from '../ui/download.ts';

const FOUR_K = { long: 3840, short: 2160 };

/** Draws one frame at the photo's size, in the window's shape, and saves it. The overlay is no part of the canvas. */
export function takePhoto(scene: Scene, params: Params, settings: Settings, notify: Notify): void {
  if (!canDraw(scene)) return;
  const engine = scene.getEngine();
  const canvas = engine.getRenderingCanvas()!;
  const sides = [canvas.clientWidth, canvas.clientHeight];
  const largest = Math.min(FOUR_K.long / Math.max(...sides), FOUR_K.short / Math.min(...sides));
  const scale = settings.photoSize === '4K' ? largest : Math.min(devicePixelRatio, largest);
  const [width, height] = sides.map((side) => Math.round(side * scale));
  const stamp = new Date().toISOString().slice(0, 19).replace(/\D/g, '');
  engine.setSize(width, height);
  scene.render();
  // The pixels are taken at once, and only encoded later.
  canvas.toBlob((picture) => {
    if (!picture)
      return notify('This device cannot make so large a photo. Choose a smaller one in the menu.', 'problem');
    download(picture, fileNameFor(params, `-${stamp}.png`));
    notify(`Photo saved, ${width} × ${height}.`);
  });
  engine.resize();
  scene.render();
}
