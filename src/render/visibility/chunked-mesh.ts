import type { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Chunks } from '../../generate/tiles/chunks.ts';
import { tileWidth } from '../../generate/tiles/tile.ts';
import type { TileEntity } from '../../world/components.ts';
import type { Context } from '../context.ts';
import { createGeometry, createMesh, NO_LAYER, type Layout, type MeshInputs } from '../meshes.ts';
import { cameraOf, type Pass } from '../passes/pass.ts';
import type { CullQuery } from './culling.ts';

interface Selection {
  mesh?: Mesh;
  seen: Uint8Array;
  indexCount: number;
  /** Babylon derives a wireframe's lines from the indices once, so such a mesh is made again rather than rewritten. */
  hasLines?: boolean;
}

/**
 * A part of a tile that is drawn in one call, with only the chunks that can be seen. Each pass of each camera has its
 * own mesh and index buffer over the same vertices, made when first needed and rewritten only when its chunks change.
 */
export class ChunkedMesh {
  /** By the camera's number. */
  private readonly selections: Partial<Record<Pass['name'], Selection>>[] = [];

  constructor(
    private readonly context: Context,
    private readonly entity: TileEntity,
    private readonly source: { name: string; layout: Layout; vertices: Buffer; chunks: Chunks; inputs: MeshInputs },
  ) {}

  /** The mesh for a pass, unless nothing of it is seen there. */
  select(pass: Pass, query: CullQuery, material: Material): Mesh | undefined {
    const { chunks } = this.source;
    const { number, culling } = cameraOf(pass);
    const passes = (this.selections[number] ??= {});
    const selection = (passes[pass.name] ??= { seen: new Uint8Array(chunks.starts.length - 1), indexCount: 0 });
    if (pass.name === 'camera') this.hideFromCameras();
    if (culling.mark(chunks, this.entity.transform.position, query, selection.seen))
      this.rewrite(pass, selection, material);
    const { mesh, indexCount } = selection;
    if (!mesh) return undefined;
    mesh.material = material;
    selection.hasLines ||= material.wireframe;
    mesh.isVisible = indexCount > 0;
    return indexCount > 0 ? mesh : undefined;
  }

  hideFromCameras(): void {
    for (const passes of this.selections) if (passes?.camera?.mesh) passes.camera.mesh.isVisible = false;
  }

  dispose(): void {
    for (const { mesh } of this.selections.flatMap((passes) => Object.values(passes))) mesh?.dispose();
  }

  private rewrite(pass: Pass, selection: Selection, material: Material): void {
    const { indices, starts } = this.source.chunks;
    if (selection.hasLines) {
      selection.mesh!.dispose();
      selection.mesh = selection.hasLines = undefined;
    }
    const mesh = (selection.mesh ??= this.create(pass, material));
    const selected = mesh.getIndices() as Chunks['indices'];
    let count = 0;
    for (let chunk = 0; chunk < selection.seen.length; chunk++) {
      if (selection.seen[chunk])
        for (let at = starts[chunk]; at < starts[chunk + 1]; at++) selected[count++] = indices[at];
    }
    selection.indexCount = mesh.subMeshes[0].indexCount = count;
    if (count > 0)
      mesh.getEngine().updateDynamicIndexBuffer(mesh.geometry!.getIndexBuffer()!, selected.subarray(0, count));
  }

  private create(pass: Pass, material: Material): Mesh {
    const { context, entity } = this;
    const { layout, vertices, chunks, inputs } = this.source;
    const name = pass.name === 'camera' ? this.source.name : `${this.source.name} (${pass.name})`;
    const geometry = createGeometry(context.scene, `${entity.name} ${name}`, layout, vertices, chunks.indices.slice());
    const width = tileWidth(entity.tile.address.level);
    const { minHeight, maxHeight } = entity.ground!.mesh;
    const box: [Vector3, Vector3] = [new Vector3(0, minHeight, 0), new Vector3(width, maxHeight, width)];
    const mesh = createMesh({ name, parent: context.nodeOf(entity), geometry, material, inputs, box });
    if (pass.name !== 'camera') mesh.layerMask = NO_LAYER;
    return mesh;
  }
}
