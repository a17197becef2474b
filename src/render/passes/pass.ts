import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Culling } from '../visibility/culling.ts';
import type { MirrorPlane } from './mirror-plane.ts';

/** One camera's picture. Positions and planes are in the world's coordinates. */
export interface CameraPass {
  name: 'camera';
  /** 0 for the main camera, and then counting the others as they draw. */
  number: number;
  camera: Camera;
  eye: Vector3;
  frustum: Plane[];
  culling: Culling;
  /** The height of the water that the eye is under, or else of the sea. */
  waterLevel: number;
  submerged: boolean;
  /** The water that has the mirror. */
  plane: MirrorPlane;
}

export interface WaterPass {
  name: 'mirror' | 'refraction';
  /** The camera whose water shows it. */
  owner: CameraPass;
  frustum: Plane[];
  side: 'above' | 'below';
  nearestWater: number;
}

export interface ShadowPass {
  name: 'shadow';
  /** The main camera, which the maps follow. */
  owner: CameraPass;
  centre: Vector3;
  radius: number;
  isNear: boolean;
}

/** A drawing of the world besides a camera's own. */
export type SidePass = WaterPass | ShadowPass;
export type Pass = CameraPass | SidePass;

export const cameraOf = (pass: Pass): CameraPass => (pass.name === 'camera' ? pass : pass.owner);
