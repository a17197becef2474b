import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { quadIndices } from '../../../generate/tiles/chunks.ts';
import { BANDED, IMPOSTOR_STRIDE, writeImpostors } from '../../../generate/tiles/impostor-rows.ts';
import { BANDS } from '../../../generate/textures/silhouette.ts';
import { NEARBY_RANGE } from '../../visibility/nearby-plants.ts';
import type { Context } from '../../context.ts';
import { IMPOSTOR_LAYOUT } from './impostor-surfaces.ts';
import { createGeometry, createMesh } from '../../meshes.ts';

/** Trees are counted in steps of this many, so that the buffers seldom grow. */
const ROOM = 4096;

/** The impostors round the eye, in one draw that holds only the bands of them that can be seen. */
export class BandedImpostors {
  private readonly heightRange = new Vector2();
  private room = 0;
  private buffers?: { mesh: Mesh; vertices: Buffer; allIndices: Uint32Array };
  private written = -1;

  constructor(
    private readonly context: Context,
    private readonly material: Material,
  ) {}

  /** `isImpostor` picks, by its place in the list of nearby trees, each that is too far for a mesh. */
  show(seenBands: Uint8Array, isImpostor: (index: number) => boolean): void {
    const { nearby } = this.context;
    if (nearby.trees.length >= this.room) this.grow(ROOM * Math.ceil((nearby.trees.length + 1) / ROOM));
    if (this.written !== nearby.revision) this.write();
    const { mesh, allIndices } = this.buffers!;
    const { anchor } = this.context.space;
    mesh.position.set(nearby.from.x - NEARBY_RANGE - anchor.x, 0, nearby.from.z - NEARBY_RANGE - anchor.z);
    const indices = mesh.getIndices() as Uint32Array;
    let count = 0;
    for (let tree = 0; tree < nearby.trees.length; tree++) {
      if (seenBands[tree] === 0 || !isImpostor(tree)) continue;
      for (let band = 0, from = tree * BANDS * 6; band < BANDS; band++, from += 6) {
        if (seenBands[tree] & (1 << band)) for (let at = from; at < from + 6; at++) indices[count++] = allIndices[at];
      }
    }
    mesh.subMeshes[0].indexCount = count;
    mesh.isVisible = count > 0;
    if (count > 0)
      mesh.getEngine().updateDynamicIndexBuffer(mesh.geometry!.getIndexBuffer()!, indices.subarray(0, count));
  }

  dispose(): void {
    this.buffers?.mesh.dispose();
    this.buffers?.vertices.dispose();
  }

  private grow(room: number): void {
    const { scene, anchorNode } = this.context;
    this.dispose();
    const data = new Uint16Array(room * BANDED.length * IMPOSTOR_STRIDE);
    const vertices = new Buffer(
      scene.getEngine(),
      data,
      true,
      IMPOSTOR_STRIDE * data.BYTES_PER_ELEMENT,
      false,
      false,
      true,
    );
    const allIndices = quadIndices(room, BANDS);
    const name = 'nearby impostors';
    const geometry = createGeometry(scene, name, IMPOSTOR_LAYOUT, vertices, allIndices.slice());
    const { material, heightRange } = this;
    const mesh = createMesh({ name, parent: anchorNode, geometry, material, inputs: { heightRange } });
    Object.assign(this, { room, buffers: { mesh, vertices, allIndices }, written: -1 });
  }

  private write(): void {
    const { trees, from, revision } = this.context.nearby;
    const { mesh, vertices } = this.buffers!;
    const frame = {
      x: from.x - NEARBY_RANGE,
      z: from.z - NEARBY_RANGE,
      minHeight: trees[0]?.y ?? 0,
      maxHeight: trees[0]?.y ?? 0,
    };
    for (const { y } of trees) {
      frame.minHeight = Math.min(frame.minHeight, y);
      frame.maxHeight = Math.max(frame.maxHeight, y);
    }
    const data = vertices.getData() as Uint16Array;
    writeImpostors(trees, frame, BANDED, data);
    mesh
      .getEngine()
      .updateDynamicVertexBuffer(
        vertices.getBuffer()!,
        data.subarray(0, trees.length * BANDED.length * IMPOSTOR_STRIDE),
      );
    this.heightRange.set(frame.minHeight, frame.maxHeight - frame.minHeight);
    this.written = revision;
  }
}
