import { Camera } from '@babylonjs/core/Cameras/camera';
import { Frustum } from '@babylonjs/core/Maths/math.frustum';
import { Plane } from '@babylonjs/core/Maths/math.plane';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { removeEntity, type World } from '../world/world';
import { isSubmerged, type Context, type Pass, type View } from './context';
import { Culling } from './culling';
import { createFinishView } from './finish';
import { mirrorGraph } from './graph';
import { createGrassView } from './grass';
import { createHorizonView } from './horizon';
import { createImpostorView } from './impostors';
import { Inputs } from './inputs';
import { setPassInputs } from './pass-inputs';
import { createPlantView } from './plants';
import { createPrimer } from './primer';
import { ANCHOR_STEP } from './shader-constants';
import { createShadowView } from './shadows';
import { createSkyView } from './sky';
import { createTerrainView } from './terrain';
import { createTexture } from './textures';
import { createUniformView } from './uniforms';
import { createWaterView } from './water';

export interface Views {
  /** The host's meshes that the water shows and that cast shadows. */
  guests: Set<AbstractMesh>;
  sync(camera: Camera): void;
  /** Whether the last frame drew all that there is. */
  isComplete(): boolean;
  dispose(): void;
}

/** All that draws one world. `finish` adds the post-process for ink and smooth edges. */
export function createViews(scene: Scene, world: World, finish: boolean): Views {
  const eye = new Vector3();
  const context: Context = {
    scene,
    world,
    inputs: new Inputs(createTexture(scene, 'blank', { width: 1, height: 1, data: new Uint8Array(4) }, 'map')),
    culling: new Culling(world, eye),
    anchor: new Vector3(),
    eye,
    // Without water there is nothing to clip at.
    keepAbove: new Plane(0, -1, 0, -1e6),
    keepBelow: new Plane(0, 1, 0, 0),
    keepForPass: new Plane(0, 0, 0, -1),
    materials: [],
    nodeOf: mirrorGraph(scene, world),
    fail: (error) => (world.failure ??= error),
  };
  const guests = new Set<AbstractMesh>();
  const frustum = Frustum.GetPlanes(Matrix.Identity());
  const viewProjection = new Matrix();

  function collect(pass: Pass): AbstractMesh[] {
    const meshes = [...guests];
    for (const view of views) view.collect?.(pass, meshes);
    return meshes;
  }

  // This is also the order of drawing: what is near and hides most comes first, and the sky last.
  const { land, plants, water, sky } = world.parts;
  const views: View[] = [
    createUniformView(context),
    createHorizonView(context),
    plants && createPlantView(context),
    plants && createGrassView(context),
    plants && createImpostorView(context),
    land && createTerrainView(context),
    water && createWaterView(context, collect),
    sky && createSkyView(context),
    createShadowView(context, collect, () => guests.size > 0),
    finish && createFinishView(context),
  ].filter((view) => view !== false);
  views.push(createPrimer(context));

  return {
    guests,
    sync(camera) {
      const { anchor, nodeOf } = context;
      camera.getViewMatrix().multiplyToRef(camera.getProjectionMatrix(), viewProjection);
      Frustum.GetPlanesToRef(viewProjection, frustum);
      eye.copyFrom(camera.globalPosition);
      anchor.set(Math.round(eye.x / ANCHOR_STEP) * ANCHOR_STEP, 0, Math.round(eye.z / ANCHOR_STEP) * ANCHOR_STEP);
      nodeOf(world.nodes.plants).position.copyFrom(anchor);
      nodeOf(world.nodes.lantern);
      nodeOf(world.nodes.viewer).position.copyFrom(eye);
      context.culling.look(frustum, isSubmerged(context), camera.mode === Camera.PERSPECTIVE_CAMERA);
      for (const view of views) view.sync?.(camera, frustum);
      setPassInputs(context, 'camera');
    },
    isComplete: () => views.every((view) => !view.isBusy?.()),
    dispose() {
      for (const view of views) view.dispose?.();
      removeEntity(world.entities, world.nodes.root);
      for (const { material } of context.materials) material.dispose(true);
      context.inputs.dispose();
    },
  };
}
