import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { World } from '../world/world.ts';
import { restoreLargeWorld } from './babylon-internals.ts';
import { createFeatures } from './features/features.ts';

/** All that draws one world, in whatever way its host has set up the scene. */
export interface Views {
  /** Has the water show one of the host's meshes, and has it cast a shadow, until it is disposed. */
  addMesh(mesh: AbstractMesh): void;
  /** Hears of a fault in drawing, such as a shader that does not compile. At first this fails the world. */
  onFailure(error: Error): void;
  /** Call once in a frame, before the scene draws, with the main camera. */
  sync(camera: Camera): void;
  /** Whether the last frame drew all that there is. */
  isComplete(): boolean;
  /** Makes every mesh, material and texture again. */
  rebuild(): void;
  dispose(): void;
}

/** The settings of a scene that meshes and materials are made for. */
const modeOf = (scene: Scene): number =>
  Number(scene.useRightHandedSystem) + 2 * Number(scene.imageProcessingConfiguration.applyByPostProcess);

/** At its most aggressive, Babylon keeps drawing whatever it once drew. What we draw changes with every step. */
function forgetDrawList({ renderingManager }: Scene): void {
  if (!renderingManager.maintainStateBetweenFrames) return;
  renderingManager.maintainStateBetweenFrames = false;
  renderingManager.reset();
  renderingManager.maintainStateBetweenFrames = true;
}

/** `ink` adds the post-process for ink and smooth edges. */
export function createViews(scene: Scene, world: World, ink: boolean): Views {
  const hostMeshes = new Set<AbstractMesh>();
  const forget = (node: unknown): void => void hostMeshes.delete(node as AbstractMesh);
  const options = { ink, hostMeshes, fail: (error: Error): void => views.onFailure(error) };
  let features = createFeatures(scene, world, options);
  let mode = modeOf(scene);
  const observer = scene.onBeforeCameraRenderObservable.add((camera) => {
    // A stereo rig is announced before its eyes, and draws nothing itself.
    if (camera.rigCameras.length > 0 && !camera.outputRenderTarget) return;
    features.show(camera);
    forgetDrawList(scene);
  });

  const views: Views = {
    addMesh(mesh) {
      if (!hostMeshes.has(mesh)) mesh.onDisposeObservable.add(forget);
      hostMeshes.add(mesh);
    },
    onFailure: (error) => (world.failure ??= error),
    sync(camera) {
      restoreLargeWorld(scene);
      if (mode !== modeOf(scene)) views.rebuild();
      features.sync(camera);
    },
    isComplete: () => features.isComplete(),
    rebuild() {
      features.dispose();
      features = createFeatures(scene, world, options);
      mode = modeOf(scene);
    },
    dispose() {
      for (const mesh of hostMeshes) mesh.onDisposeObservable.removeCallback(forget);
      observer.remove();
      features.dispose();
    },
  };
  return views;
}
