import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Place } from './formats/heightmap.ts';
import type { Edits } from './params/schema.ts';
import { parseEdits } from './params/validate.ts';
import { followCamera, followPlayer, mainCameraOf } from './render/camera.ts';
import { Completion } from './render/completion.ts';
import { northOf } from './render/space.ts';
import { createViews, type Views } from './render/views.ts';
import { WorkerPool } from './workers/pool.ts';
import { spawnWorker } from './workers/spawn.ts';
import type { Parts } from './world/components.ts';
import { removeEntity } from './world/entities.ts';
import { stepWorld } from './world/frame.ts';
import { editWorld } from './world/commands/edit-world.ts';
import { createIntent, type Intent } from './world/player/walker.ts';
import { createWorld, type World } from './world/world.ts';

export type { HeightmapInfo, Place } from './formats/heightmap.ts';
export type { ElevationSettings } from './params/elevation.ts';
export { loadHeightmap } from './workers/files.ts';

/** Parameters by their dotted names. A seed may be a number. */
export type ParamValues = Omit<Edits, 'seed'> & { seed?: string | number };

/** Each part is drawn unless it is set to false. */
export interface WorldOptions extends Partial<Parts> {
  params?: ParamValues;
  /** A real place from `loadHeightmap`, which is centred on the origin. */
  heightmap?: Place;
  /** Adds a post-process to the camera, for ink and smooth edges. */
  finish?: boolean;
  /** With an intent, the world's own player moves the camera, once they have been placed. Without, the host does. */
  intent?: Intent;
}

export interface Vandra {
  /** Ground height in metres, anywhere, loaded or not. */
  heightAt(x: number, z: number): number;
  /** Edits parameters. Throws on a bad one, and then changes nothing. */
  set(params: ParamValues): void;
  /** Puts a real place at the origin, or with none takes it away. */
  setHeightmap(heightmap?: Place): void;
  /** Resolves when all that the present view needs is drawn, and rejects on failure. The scene must be rendering. */
  settled(): Promise<void>;
  /** Lets one of the host's meshes show in the water and cast a shadow, until it is disposed. */
  addMesh(mesh: AbstractMesh): void;
  dispose(): void;
  /** The scene graph and all other state. Its shape may change between releases. */
  readonly state: World;
  /** What draws it. This too may change. */
  readonly views: Views;
}

/** Adds a world to a scene, round its main camera. The host keeps the render loop and the input. */
export function addWorld(scene: Scene, options: WorldOptions = {}): Vandra {
  const { params = {}, finish = false, intent, land = true, plants = true, water = true, sky = true } = options;
  const engine = scene.getEngine();
  if (engine.isWebGPU) throw new Error('Vandra draws with WebGL2, and this scene has a WebGPU engine.');
  const edits = parseEdits(params);
  const pool = new WorkerPool(spawnWorker, Math.min(4, Math.max(2, navigator.hardwareConcurrency - 1)));
  const world = createWorld(pool, edits, { land, plants, water, sky });
  world.placed = !intent;
  if (options.heightmap) setHeightmap(options.heightmap);
  const views = createViews(scene, world, finish);
  const completion = new Completion(engine, world, views);
  const idle = createIntent();

  const observers = [
    scene.onBeforeRenderObservable.add(() => {
      const camera = mainCameraOf(scene);
      if (!camera) return;
      if (!intent) followCamera(world, camera);
      stepWorld(world, intent ?? idle, engine.getDeltaTime() / 1000);
      const { walker } = world.nodes.viewer;
      if (walker) followPlayer(world, walker, camera as TargetCamera);
      views.sync(camera);
    }),
    scene.onAfterRenderObservable.add(() => completion.check()),
    scene.onDisposeObservable.add(dispose),
  ];

  function setHeightmap(heightmap?: Place): void {
    world.elevation = heightmap?.elevation;
    editWorld(world, world.edits, {});
  }

  function dispose(): void {
    if (observers.length === 0) return;
    // Removed at once while the scene is calling its observers, one would make it skip the next.
    for (const observer of observers.splice(0)) observer.remove(true);
    pool.dispose();
    views.dispose();
    removeEntity(world.entities, world.nodes.root);
    world.failure ??= new Error('This world has been disposed.');
    completion.dispose();
  }

  return {
    state: world,
    views,
    heightAt: (x, z) => world.land.heightAt(x, northOf(scene) * z),
    set(values) {
      const touched = parseEdits(values, world.edits);
      editWorld(world, { ...world.edits, ...touched }, touched);
    },
    setHeightmap,
    settled: () => completion.wait(),
    addMesh: views.addMesh,
    dispose,
  };
}
