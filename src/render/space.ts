import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Vector } from '../generate/tree/transform-stack.ts';

/** The anchor moves in steps of this many metres. Every pattern repeats a whole number of times in it, so none jumps. */
export const ANCHOR_STEP = 8192;

/** Which way along the scene's z the world's north lies. In a right-handed scene, +z would show it mirrored. */
export const northOf = (scene: Scene): number => (scene.useRightHandedSystem ? -1 : 1);

/** Writes where a camera stands in the world. */
export function locateCamera(camera: Camera, position: Vector): void {
  // This brings `globalPosition` up to date.
  camera.getViewMatrix();
  position.x = camera.globalPosition.x;
  position.y = camera.globalPosition.y;
  position.z = camera.globalPosition.z * northOf(camera.getScene());
}

/** How the world's coordinates lie in the scene's and in the shaders'. */
export class Space {
  /** The main camera, in the world. */
  readonly viewer = new Vector3();
  /** The point that shaders measure from. */
  readonly anchor = new Vector3();
  readonly north: number;
  private readonly toScene: Matrix;
  private readonly toScreen = new Matrix();

  constructor(scene: Scene) {
    this.north = northOf(scene);
    this.toScene = Matrix.Scaling(1, 1, this.north);
  }

  follow(camera: Camera): void {
    const { viewer, anchor } = this;
    locateCamera(camera, viewer);
    anchor.set(Math.round(viewer.x / ANCHOR_STEP) * ANCHOR_STEP, 0, Math.round(viewer.z / ANCHOR_STEP) * ANCHOR_STEP);
  }

  /** Writes the planes of a view and projection, in the world's coordinates. */
  findFrustum(viewProjection: Matrix, frustum: Plane[]): void {
    Frustum.GetPlanesToRef(this.toScene.multiplyToRef(viewProjection, this.toScreen), frustum);
  }
}

export const createFrustum = (): Plane[] => Frustum.GetPlanes(Matrix.Identity());
