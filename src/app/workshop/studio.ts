import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder.js';
import { CreateLineSystem } from '@babylonjs/core/Meshes/Builders/linesBuilder.js';
import type { LinesMesh } from '@babylonjs/core/Meshes/linesMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { GridMaterial } from '@babylonjs/materials/grid/gridMaterial.js';
import type { Shape } from '../../generate/tree/shape.ts';
import type { Bone } from '../../generate/tree/skeleton.ts';
import { CAMERA_LAYER } from '../../render/meshes.ts';

/** The skeleton's colours, from the trunk outward. */
export const DEPTHS = { Trunk: '#ffffff', Boughs: '#ffc247', Twigs: '#ff6f91', Shoots: '#6fe3ff', Tips: '#b6f36a' };
const DEPTH_COLOURS = Object.values(DEPTHS).map((hex) => Color4.FromHexString(hex));
const BACKDROP = Color4.FromHexString('#1b2b38');
const FIELD_OF_VIEW = 0.7;
const FLOOR_RADIUS = 16;
/** The floor and the skeleton are on a layer that the world's meshes are not, so a camera can see them alone. */
const STUDIO_LAYER = 0x10000000;

export interface Studio {
  scene: Scene;
  /** Backs the camera off until a tree fits. */
  frame(shape: Shape): void;
  /** Shows these lines, on a plain backdrop, or none. */
  showSkeleton(bones?: Bone[]): void;
}

function layFloor(scene: Scene): void {
  const material = new GridMaterial('metre grid', scene);
  material.mainColor = Color3.FromHexString('#27414a');
  material.lineColor = Color3.FromHexString('#86aaa6');
  material.majorUnitFrequency = 5;
  const floor = CreateDisc('floor', { radius: FLOOR_RADIUS, tessellation: 96 }, scene);
  floor.rotation.x = Math.PI / 2;
  floor.material = material;
  floor.layerMask = STUDIO_LAYER;
}

/** A scene of its own on the game's engine, with a floor ruled in metres and a camera that orbits. */
export function createStudio(engine: AbstractEngine): Studio {
  const scene = new Scene(engine);
  scene.clearColor = BACKDROP;
  const camera = new ArcRotateCamera('orbit', -1.9, 1.42, 30, new Vector3(0, 8, 0), scene);
  Object.assign(camera, { fov: FIELD_OF_VIEW, minZ: 0.2, maxZ: 2000, panningSensibility: 0, upperBetaLimit: 1.62 });
  Object.assign(camera, { lowerRadiusLimit: 1.5, upperRadiusLimit: 140, wheelDeltaPercentage: 0.02 });
  camera.useNaturalPinchZoom = true;
  camera.attachControl();
  layFloor(scene);
  let skeleton: LinesMesh | undefined;

  return {
    scene,
    frame({ height, radius }) {
      const canvas = engine.getRenderingCanvas()!;
      const halfSize = Math.max(height / 2, (radius * canvas.clientHeight) / canvas.clientWidth);
      camera.target.y = 0.46 * height;
      camera.radius = (1.3 * halfSize) / Math.tan(FIELD_OF_VIEW / 2) + 0.4 * radius;
    },
    showSkeleton(bones) {
      skeleton?.dispose();
      skeleton = undefined;
      camera.layerMask = STUDIO_LAYER | (bones ? 0 : CAMERA_LAYER);
      if (!bones) return;
      const lines = bones.map(({ from, to }) => [from, to].map(({ x, y, z }) => new Vector3(x, y, z)));
      const colors = bones.map(({ depth }) => [DEPTH_COLOURS[depth], DEPTH_COLOURS[depth]]);
      skeleton = CreateLineSystem('skeleton', { lines, colors, useVertexAlpha: false }, scene);
      skeleton.layerMask = STUDIO_LAYER;
    },
  };
}
