import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { BoundingInfo } from '@babylonjs/core/Culling/boundingInfo.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Vector3, type Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { Geometry } from '@babylonjs/core/Meshes/geometry.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { quadIndices } from '../generate/tiles/chunks.ts';
import { skipBoundsSearch } from './babylon-internals.ts';

/** A camera sees this layer by default. A mesh on no layer is drawn only by the passes that list it. */
export const CAMERA_LAYER = 0x0fffffff;
export const NO_LAYER = 0;

/** Attributes in the order in which they are interleaved. A `share` is 16 bits that stand for 0 to 1. */
export type Layout = readonly (readonly [name: string, size: number, share?: boolean])[];

export const POSITIONS: Layout = [['position', 3]];
export const BILLBOARDS: Layout = [...POSITIONS, ['uv', 2]];

export const strideOf = (layout: Layout): number => layout.reduce((sum, [, size]) => sum + size, 0);

/**
 * Interleaved vertices that several geometries may share. The first of them uploads these: Babylon restores a lost
 * context through its geometries, and would miss a buffer that had none yet.
 */
export function createVertices(scene: Scene, layout: Layout, data: Float32Array | Uint16Array): Buffer {
  return new Buffer(scene.getEngine(), data, false, strideOf(layout) * data.BYTES_PER_ELEMENT, true, false, true);
}

export function createGeometry(
  scene: Scene,
  name: string,
  layout: Layout,
  source: Buffer | Float32Array,
  indices: Uint16Array | Uint32Array,
): Geometry {
  const buffer = source instanceof Buffer ? source : createVertices(scene, layout, source);
  buffer.create();
  const vertices = buffer.getData() as Float32Array | Uint16Array;
  const stride = strideOf(layout);
  const bytes = vertices.BYTES_PER_ELEMENT;
  const type = vertices instanceof Float32Array ? VertexBuffer.FLOAT : VertexBuffer.UNSIGNED_SHORT;
  const geometry = new Geometry(name, scene);
  skipBoundsSearch(geometry);
  let offset = 0;
  for (const [kind, size, normalized] of layout) {
    const options = {
      stride: stride * bytes,
      offset,
      size,
      type,
      normalized,
      useBytes: true,
      takeBufferOwnership: buffer !== source,
    };
    geometry.setVerticesBuffer(new VertexBuffer(scene.getEngine(), buffer, kind, options), vertices.length / stride);
    offset += size * bytes;
  }
  geometry.setIndices(indices, vertices.length / stride);
  return geometry;
}

/** The values of shaders/common/inputs.glsl that differ from mesh to mesh. */
export type MeshInputs = Record<string, number | Vector2 | Texture>;

// Not in `metadata`, which the inspector shows and edits as JSON.
const meshInputs = new WeakMap<AbstractMesh, MeshInputs>();

export const inputsOf = (mesh: AbstractMesh): MeshInputs | undefined => meshInputs.get(mesh);

export interface MeshPlan {
  name: string;
  parent: TransformNode;
  geometry: Geometry;
  material: Material;
  /** Corners of its box, for a mesh that never moves. */
  box?: [min: Vector3, max: Vector3];
  inputs?: MeshInputs;
}

export function createMesh({ name, parent, geometry, material, box, inputs }: MeshPlan): Mesh {
  const mesh = new Mesh(name, parent.getScene(), parent);
  geometry.applyToMesh(mesh);
  mesh.material = material;
  if (inputs) meshInputs.set(mesh, inputs);
  // It is made again from the parameters.
  mesh.doNotSerialize = true;
  mesh.isPickable = false;
  // Views do their own culling, in finer pieces than a mesh.
  mesh.alwaysSelectAsActiveMesh = true;
  const bounds = new BoundingInfo(...(box ?? [Vector3.Zero(), Vector3.Zero()]));
  mesh.setBoundingInfo(bounds);
  mesh.releaseSubMeshes();
  new SubMesh(0, 0, geometry.getTotalVertices(), 0, geometry.getTotalIndices(), mesh, undefined, false).setBoundingInfo(
    bounds,
  );
  if (box) mesh.freezeWorldMatrix();
  mesh.doNotSyncBoundingInfo = true;
  return mesh;
}

/** For a mesh made with `gridIndices`: leaves out the rows before `first`. */
export function drawFromRow(mesh: Mesh, size: number, first: number): void {
  const [part] = mesh.subMeshes;
  part.indexStart = first * (size - 1) * 6;
  part.indexCount = (size - 1) * (size - 1) * 6 - part.indexStart;
}

/** A quad for each point. All four corners lie at the point, and differ in `uv`, until a shader spreads them. */
export function createBillboards(scene: Scene, name: string, points: number[][]): Geometry {
  const vertices = Float32Array.from(
    points.flatMap((point) => [0, 1, 2, 3].flatMap((corner) => [...point, corner & 1, corner >> 1])),
  );
  return createGeometry(scene, name, BILLBOARDS, vertices, quadIndices(points.length));
}
