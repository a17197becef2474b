import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { suspendHostEffects } from '../babylon-internals.ts';

/** Has a target draw as it would in a plain scene, and leave the scene as it found it. Call before adding to its events. */
export function isolateTarget(target: RenderTargetTexture): void {
  const scene = target.getScene()!;
  let clipPlane: Plane | null = null;
  let resume: (() => void) | undefined;
  target.renderParticles = false;
  target.onBeforeBindObservable.add(() => {
    if (scene.prePassRenderer) target.noPrePassRenderer = true;
    clipPlane = scene.clipPlane;
    resume = suspendHostEffects(scene);
  });
  target.onAfterUnbindObservable.add(() => {
    // RefractionTexture clears the scene's clip plane rather than restoring it.
    scene.clipPlane = clipPlane;
    resume?.();
    resume = undefined;
  });
  // A pass that threw never came to its end.
  target.onDisposeObservable.add(() => resume?.());
}
