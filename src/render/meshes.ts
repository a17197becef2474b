import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import { BoundingInfo } from '@babylonjs/core/Culling/boundingInfo';
import type { Material } from '@babylonjs/core/Materials/material';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Geometry } from '@babylonjs/core/Meshes/geometry';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import type { MeshInputs } from './material';

/** A camera sees this layer by default. A mesh on no layer is drawn only by the passes that list it. */
export const CAMERA_LAYER = 0x0fffffff;
export const NO_LAYER = 0;

/** Attributes in the order in which they are interleaved. A `share` is 16 bits that stand for 0 to 1. */
export type Layout = readonly (readonly [name: string, size: number, share?: boolean])[];

export function createGeometry(
  scene: Scene,
  name: string,
  layout: Layout,
  vertices: Float32Array | Uint16Array,
  indices: Uint16Array | Uint32Array,
): Geometry {
  const stride = layout.reduce((sum, [, size]) => sum + size, 0);
  const bytes = vertices.BYTES_PER_ELEMENT;
  const type = vertices instanceof Float32Array ? VertexBuffer.FLOAT : VertexBuffer.UNSIGNED_SHORT;
  const buffer = new Buffer(scene.getEngine(), vertices, false, stride * bytes, false, false, true);
  const geometry = new Geometry(name, scene);
  // Bounds are given with each mesh, so Babylon need not search the vertices for them.
  geometry.useBoundingInfoFromGeometry = true;
  geometry._boundingInfo = new BoundingInfo(Vector3.Zero(), Vector3.Zero());
  let offset = 0;
  for (const [kind, size, normalized] of layout) {
    const options = {
      stride: stride * bytes,
      offset,
      size,
      type,
      normalized,
      useBytes: true,
      takeBufferOwnership: true,
    };
    geometry.setVerticesBuffer(new VertexBuffer(scene.getEngine(), buffer, kind, options), vertices.length / stride);
    offset += size * bytes;
  }
  geometry.setIndices(indices, vertices.length / stride);
  return geometry;
}

export interface MeshPlan {
  name: string;
  parent: TransformNode;
  geometry: Geometry;
  material: Material;
  /** The indices to draw; all by default. */
  range?: [start: number, end: number];
  /** Corners of its box. A mesh without one is never culled. */
  box?: [min: Vector3, max: Vector3];
  inputs?: MeshInputs;
}

export function createMesh({ name, parent, geometry, material, range, box, inputs }: MeshPlan): Mesh {
  const mesh = new Mesh(name, parent.getScene(), parent);
  geometry.applyToMesh(mesh);
  mesh.material = material;
  mesh.metadata = inputs;
  mesh.isPickable = false;
  mesh.alwaysSelectAsActiveMesh = !box;
  const bounds = new BoundingInfo(...(box ?? [Vector3.Zero(), Vector3.Zero()]));
  mesh.setBoundingInfo(bounds);
  mesh.releaseSubMeshes();
  const [start, end] = range ?? [0, geometry.getTotalIndices()];
  new SubMesh(0, 0, geometry.getTotalVertices(), start, end - start, mesh, undefined, false).setBoundingInfo(bounds);
  if (box) mesh.freezeWorldMatrix();
  mesh.doNotSyncBoundingInfo = true;
  return mesh;
}

/** Two triangles for each run of four vertices, whose corners count across and then up. */
export function quadIndices(quads: number): Uint32Array {
  const indices = new Uint32Array(quads * 6);
  for (let at = 0, corner = 0; at < indices.length; at += 6, corner += 4) {
    indices[at] = indices[at + 3] = corner;
    indices[at + 1] = corner + 1;
    indices[at + 2] = indices[at + 4] = corner + 3;
    indices[at + 5] = corner + 2;
  }
  return indices;
}

/** A quad for each point. All four corners lie at the point, and differ in `uv`, until a shader spreads them. */
export function createBillboards(scene: Scene, name: string, points: number[][]): Geometry {
  const vertices = Float32Array.from(
    points.flatMap((point) => [0, 1, 2, 3].flatMap((corner) => [...point, corner & 1, corner >> 1])),
  );
  return createGeometry(
    scene,
    name,
    [
      ['position', 3],
      ['uv', 2],
    ],
    vertices,
    quadIndices(points.length),
  );
}
