import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';

/** Spares Babylon checking every mesh's shader in every frame. Only the scene's owner can know that none will change. */
function freeze(material: NodeMaterial): void {
  const recheck = (): void => material.markDirty();
  material.freeze();
  const restored = material.getScene().getEngine().onContextRestoredObservable.add(recheck);
  material.onDisposeObservable.add(() => restored.remove());
}

/** The page's engine, scene and camera. */
export function createStage(canvas: HTMLCanvasElement): Scene {
  const attributes = { antialias: false, alpha: false, stencil: false, powerPreference: 'high-performance' } as const;
  if (!canvas.getContext('webgl2', attributes)) {
    throw new Error(
      'Vandra needs WebGL2, which this browser does not offer. Try a current browser with hardware acceleration switched on.',
    );
  }
  const engine = new Engine(canvas, false, { ...attributes, useLargeWorldRendering: true, audioEngine: false });
  const scene = new Scene(engine);
  scene.clearColor = new Color4(0.72, 0.86, 0.96, 1);
  scene.skipPointerMovePicking = scene.skipPointerDownPicking = scene.skipPointerUpPicking = true;
  scene.onNewMaterialAddedObservable.add((material) => material instanceof NodeMaterial && freeze(material));
  const addCamera = (): unknown => scene.activeCamera ?? new TargetCamera('eye', new Vector3(0, 2, 0), scene);
  addCamera();
  // The inspector can dispose of it.
  scene.onCameraRemovedObservable.add(addCamera);
  // The workshop narrows the canvas without resizing the window.
  new ResizeObserver(() => engine.resize()).observe(canvas);
  return scene;
}

/** A lost context has no pixels, and is lost a frame before Babylon hears of it. */
export const canDraw = (scene: Scene): boolean => scene.getEngine().getRenderWidth(true) > 0;
