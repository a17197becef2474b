import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { QualityName } from '../../params/quality.ts';
import { countWork } from '../../world/frame.ts';
import type { World } from '../../world/world.ts';
import { Governor, RUNGS } from './governor.ts';

/** The most pixels for each CSS pixel at a named level, which never draws fewer than one. */
const PIXEL_RATIOS: Record<QualityName, number> = { low: 1, medium: 1.5, high: 2 };
/** The view counts as still, and is drawn sharp, after this many seconds without moving. */
const STILL_SECONDS = 0.4;
/** With more jobs than this outstanding, frame times say more about loading than about the device. */
const LOADING_JOBS = 24;

function firstRung(engine: Engine): number {
  const isWeak =
    /swiftshader|llvmpipe|software|basic render/i.test(engine.getGlInfo().renderer) ||
    matchMedia('(pointer: coarse)').matches;
  return RUNGS.findIndex(({ quality, scale }) => scale === 1 && quality === (isWeak ? 'low' : 'medium'));
}

/** Gives the step that sets the canvas's resolution, and the level that `quality=auto` stands for. */
export function adaptQuality(scene: Scene, world: World): (seconds: number) => void {
  const engine = scene.getEngine() as Engine;
  const governor = new Governor(firstRung(engine));
  world.autoQuality = RUNGS[governor.rung].quality;
  const lastView = scene.activeCamera!.getViewMatrix().clone();
  let lastFrame = -1;
  let stillSeconds = 0;

  return (seconds) => {
    const view = scene.activeCamera!.getViewMatrix();
    stillSeconds = view.equals(lastView) ? stillSeconds + seconds : 0;
    lastView.copyFrom(view);
    const drew = scene.getFrameId() !== lastFrame;
    lastFrame = scene.getFrameId();

    const { quality } = world.params;
    const { scale } = RUNGS[governor.rung];
    const sharpened = scale < 1 && stillSeconds > STILL_SECONDS;
    if (quality === 'auto' && drew && !sharpened && countWork(world).pending < LOADING_JOBS)
      governor.record(1000 * seconds);
    world.autoQuality = RUNGS[governor.rung].quality;

    const ratio = Math.min(
      Math.max(1, devicePixelRatio),
      quality !== 'auto' ? PIXEL_RATIOS[quality] : sharpened ? 1 : scale,
    );
    if (engine.getHardwareScalingLevel() !== 1 / ratio) engine.setHardwareScalingLevel(1 / ratio);
  };
}
