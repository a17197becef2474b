import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { World } from '../../world/world.ts';
import type { Context, View } from '../context.ts';
import { createGrassView } from './grass.ts';
import { createFireView } from './plants/fires.ts';
import { createImpostorView } from './plants/impostors.ts';
import { createPlantView } from './plants/plants.ts';
import { createSkyView } from './sky.ts';
import { createTerrainView } from './terrain/terrain.ts';
import { createStillWaterView } from './water/still-water.ts';
import { createStreamView } from './water/streams.ts';
import { createWoodAirView } from './wood-air.ts';
import { mirrorGraph } from '../graph.ts';
import { Inputs } from '../materials/inputs.ts';
import { Materials } from '../materials/materials.ts';
import { createShaderWarmup } from '../materials/shader-warmup.ts';
import { createUniformView } from '../materials/uniforms.ts';
import { CameraPasses } from '../passes/camera-passes.ts';
import { createHorizonView } from '../passes/horizon.ts';
import { createInkPass } from '../passes/ink.ts';
import { setPassInputs, viewportHeight } from '../passes/pass-inputs.ts';
import type { SidePass } from '../passes/pass.ts';
import { createShadowView } from '../passes/shadows.ts';
import { Space } from '../space.ts';
import { createTexture } from '../textures.ts';
import { NearbyPlants } from '../visibility/nearby-plants.ts';

export interface FeatureOptions {
  /** Adds the post-process for ink and smooth edges. */
  ink: boolean;
  /** The host's meshes that the water shows and that cast shadows. */
  hostMeshes: ReadonlySet<AbstractMesh>;
  fail(error: Error): void;
}

/** Every Babylon object of one world. They follow from its entities alone, so they can be made again at any time. */
export interface Features {
  /** Once in a frame, with the main camera. */
  sync(camera: Camera): void;
  /** Before each camera draws. */
  show(camera: Camera): void;
  isComplete(): boolean;
  dispose(): void;
}

export function createFeatures(scene: Scene, world: World, { ink, hostMeshes, fail }: FeatureOptions): Features {
  const space = new Space(scene);
  const graph = mirrorGraph(scene, world.entities);
  const inputs = new Inputs(createTexture(scene, 'blank', { width: 1, height: 1, data: new Uint8Array(4) }, 'map'));
  const unsubscribes: (() => void)[] = [];
  const context: Context = {
    scene,
    world,
    space,
    inputs,
    materials: new Materials(scene, inputs, space, fail),
    nearby: new NearbyPlants(world),
    // Without water there is nothing to clip at.
    keepAbove: new Plane(0, -1, 0, -1e6),
    keepBelow: new Plane(0, 1, 0, 0),
    keepSeaBed: new Plane(0, 1, 0, 0),
    keepForPass: new Plane(0, 0, 0, -1),
    nodeOf: graph.nodeOf,
    anchorNode: Object.assign(new TransformNode('anchor', scene), { parent: graph.nodeOf(world.nodes.plants) }),
    watch(query, onAdded, onRemoved) {
      query.entities.forEach(onAdded);
      unsubscribes.push(query.onEntityAdded.subscribe(onAdded));
      if (onRemoved) unsubscribes.push(query.onEntityRemoved.subscribe(onRemoved));
    },
    fail,
  };
  const cameras = new CameraPasses(context);

  function collect(pass: SidePass): AbstractMesh[] {
    const meshes = [...hostMeshes];
    for (const view of views) view.collect?.(pass, meshes);
    return meshes;
  }

  // This is also the order of drawing: what is near and hides most comes first, then the sky, and last what is blended over it.
  const { land, plants, water, sky } = world.parts;
  const views: View[] = [
    createUniformView(context),
    createHorizonView(context),
    plants && createPlantView(context),
    plants && createGrassView(context),
    plants && createImpostorView(context),
    land && createTerrainView(context),
    water && createStillWaterView(context, collect),
    sky && createSkyView(context),
    land && water && createStreamView(context),
    plants && createFireView(context),
    plants && createWoodAirView(context),
    createShadowView(context, cameras, collect, hostMeshes),
    ink && createInkPass(context),
  ].filter((view) => view !== false);
  views.push(createShaderWarmup(context));

  return {
    sync(camera) {
      graph.sync();
      space.follow(camera);
      context.anchorNode.position.copyFrom(space.anchor);
      context.nearby.follow(space.viewer);
      cameras.beginFrame(camera);
      for (const view of views) view.sync?.(camera);
    },
    show(camera) {
      if (!cameras.main) return;
      const pass = cameras.look(camera);
      for (const view of views) view.show?.(pass);
      setPassInputs(context, pass, viewportHeight(pass));
    },
    isComplete: () => views.every((view) => !view.isBusy?.()),
    dispose() {
      for (const unsubscribe of unsubscribes) unsubscribe();
      for (const view of views) view.dispose?.();
      graph.dispose();
      context.materials.dispose();
      inputs.dispose();
    },
  };
}
