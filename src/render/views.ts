import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { removeEntity, type World } from '../world/world.ts';
import { isSubmerged, type Context, type Pass, type View } from './context.ts';
import { Culling } from './visibility/culling.ts';
import { createInkPass } from './passes/ink.ts';
import { mirrorGraph } from './graph.ts';
import { createGrassView } from './features/grass.ts';
import { createHorizonView } from './passes/horizon.ts';
import { createImpostorView } from './features/plants/impostors.ts';
import { Inputs } from './materials/inputs.ts';
import { setPassInputs } from './passes/pass-inputs.ts';
import { createPlantView } from './features/plants/plants.ts';
import { createShaderWarmup } from './materials/shader-warmup.ts';
import { ANCHOR_STEP } from './materials/shader-constants.ts';
import { createShadowView } from './passes/shadows.ts';
import { createSkyView } from './features/sky.ts';
import { createTerrainView } from './features/terrain/terrain.ts';
import { createTexture } from './textures.ts';
import { createUniformView } from './materials/uniforms.ts';
import { createWaterView } from './features/water.ts';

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
    finish && createInkPass(context),
  ].filter((view) => view !== false);
  views.push(createShaderWarmup(context));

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
