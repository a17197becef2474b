import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Query } from 'miniplex';
import type { Entity } from '../world/components.ts';
import type { World } from '../world/world.ts';
import type { Inputs } from './materials/inputs.ts';
import type { Materials } from './materials/materials.ts';
import type { CameraPass, SidePass } from './passes/pass.ts';
import type { Space } from './space.ts';
import type { NearbyPlants } from './visibility/nearby-plants.ts';

/** What the views of one world share. */
export interface Context {
  scene: Scene;
  world: World;
  space: Space;
  inputs: Inputs;
  materials: Materials;
  nearby: NearbyPlants;
  /** Clip planes that keep what is above the water, and what is below it. */
  keepAbove: Plane;
  keepBelow: Plane;
  /** Keeps what is below the sea even while a tarn has the mirror, or below whatever water the eye is in. */
  keepSeaBed: Plane;
  /** Whichever of the first two the present pass needs, or one that keeps all. A plane that is always there spares a shader variant. */
  keepForPass: Plane;
  /** The Babylon node that mirrors an entity. */
  nodeOf(entity: Entity): TransformNode;
  /** A node that follows the anchor, for meshes whose instances are measured from there. */
  anchorNode: TransformNode;
  /** Hears of each entity that a query has now or gains later, and of each that it loses, until the views are disposed. */
  watch<Found>(query: Query<Found>, onAdded: (entity: Found) => void, onRemoved?: (entity: Found) => void): void;
  fail(error: Error): void;
}

/** Keeps Babylon objects in step with one feature of the world. */
export interface View {
  /** Once in a frame. `camera` is the main one. */
  sync?(camera: Camera): void;
  /** Before each camera draws: shows what that camera can see, and hides the rest. */
  show?(pass: CameraPass): void;
  /** Adds its meshes to a pass of the water or the shadows. */
  collect?(pass: SidePass, meshes: AbstractMesh[]): void;
  /** Whether it still has something to draw before the picture is final. */
  isBusy?(): boolean;
  dispose?(): void;
}
