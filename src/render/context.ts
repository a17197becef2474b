import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Entity } from '../world/components.ts';
import type { World } from '../world/world.ts';
import type { Culling } from './visibility/culling.ts';
import type { Inputs } from './materials/inputs.ts';
import type { Layout } from './meshes.ts';

/** What the views of one world share. */
export interface Context {
  scene: Scene;
  world: World;
  inputs: Inputs;
  culling: Culling;
  /** The point that shaders measure from. */
  anchor: Vector3;
  /** The camera's position. */
  eye: Vector3;
  /** Clip planes that keep what is above the water, and what is below it. */
  keepAbove: Plane;
  keepBelow: Plane;
  /** Whichever of those the present pass needs, or one that keeps all. A plane that is always there spares a shader variant. */
  keepForPass: Plane;
  /** Every material made so far. */
  materials: { material: NodeMaterial; layout: Layout }[];
  /** The Babylon node that mirrors an entity. */
  nodeOf(entity: Entity): TransformNode;
  fail(error: Error): void;
}

/** A drawing of the world besides the camera's own. */
export type Pass =
  | { name: 'mirror' | 'refraction'; frustum: Plane[]; side: 'above' | 'below'; nearestWater: number }
  | { name: 'shadow'; centre: Vector3; radius: number; isNear: boolean };

/** Keeps Babylon objects in step with one feature of the world. */
export interface View {
  sync?(camera: Camera, frustum: Plane[]): void;
  /** Adds its meshes to another pass. */
  collect?(pass: Pass, meshes: AbstractMesh[]): void;
  /** Whether it still has something to draw before the picture is final. */
  isBusy?(): boolean;
  dispose?(): void;
}

export function isSubmerged({ world, eye }: Context): boolean {
  return world.parts.water && eye.y < world.params['water.level'];
}
