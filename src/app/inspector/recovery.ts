import type { Scene } from '@babylonjs/core/scene.js';
import { ShaderError } from '../../render/materials/materials.ts';
import type { Views } from '../../render/views.ts';
import type { Notify } from '../hud/notices.ts';

/** A fault that comes back this soon after a rebuild lies in the scene, and another rebuild would not help. In ms. */
const RELAPSE_MS = 2000;
const RELAPSES_TOLD = 30;

/**
 * The inspector can switch, rewire and dispose of anything. From now on a fault in drawing is reported and the world's
 * meshes and materials are made again, rather than the walk being ended.
 */
export function recoverFromEdits(scene: Scene, views: Views, notify: Notify): void {
  scene.dispose = () => notify('The walk needs its scene, so that was kept.');
  let lastFault = { message: '', at: -Infinity, relapses: 0 };
  views.onFailure = (error) => {
    const isRelapse = error.message === lastFault.message && performance.now() - lastFault.at < RELAPSE_MS;
    const relapses = isRelapse ? lastFault.relapses + 1 : 0;
    lastFault = { message: error.message, at: performance.now(), relapses };
    if (relapses === RELAPSES_TOLD)
      notify(
        `The picture stays broken until that edit is taken back, or the page is reloaded: ${error.message}`,
        'problem',
      );
    if (isRelapse) return;
    // Rebuilding would throw away the graph that is being edited.
    if (error instanceof ShaderError) return notify(error.message, 'problem');
    notify(`An edit in the inspector broke the picture, so the world was drawn afresh: ${error.message}`, 'problem');
    scene.getEngine().restoreDefaultFramebuffer();
    scene.clipPlane = null;
    views.rebuild();
  };
}
