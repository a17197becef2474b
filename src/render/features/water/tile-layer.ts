import type { Material } from '@babylonjs/core/Materials/material.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Tile } from '../../../generate/tiles/tile.ts';
import type { WaterMesh } from '../../../generate/tiles/water/water-mesh.ts';
import type { TileEntity } from '../../../world/components.ts';
import type { Context } from '../../context.ts';
import { createVertices, type Layout } from '../../meshes.ts';
import type { CameraPass, WaterPass } from '../../passes/pass.ts';
import { watchTiles } from '../../tiles.ts';
import { ChunkedMesh } from '../../visibility/chunked-mesh.ts';

/** One of the water meshes that tiles may have, over all the tiles that have it. */
export class TileLayer {
  private readonly tiles: ReadonlyMap<TileEntity, { mesh: ChunkedMesh; dispose(): void }>;

  constructor(
    context: Context,
    name: string,
    private readonly material: Material,
    layout: Layout,
    meshOf: (tile: Tile) => WaterMesh | undefined,
  ) {
    this.tiles = watchTiles(context, (entity, tile) => {
      const source = meshOf(tile);
      if (!source) return undefined;
      const vertices = createVertices(context.scene, layout, source.vertices);
      const mesh = new ChunkedMesh(context, entity, { name, layout, vertices, chunks: source.chunks, inputs: {} });
      return { mesh, dispose: () => [mesh, vertices].forEach((part) => part.dispose()) };
    });
  }

  /** Shows a camera what it sees within `range` metres. */
  show(pass: CameraPass, range: number): void {
    const query = { frustum: pass.frustum, range };
    this.tiles.forEach(({ mesh }, { tile }) => {
      if (tile.shown) mesh.select(pass, query, this.material);
      else mesh.hideFromCameras();
    });
  }

  /** Adds to a pass what the tiles that are `wanted` have within `range` metres. */
  collect(pass: WaterPass, range: number, wanted: (tile: Tile) => boolean, meshes: AbstractMesh[]): void {
    const query = { frustum: pass.frustum, range, byWater: true };
    this.tiles.forEach(({ mesh }, { tile, ground }) => {
      const selected = tile.shown && wanted(ground!) && mesh.select(pass, query, this.material);
      if (selected) meshes.push(selected);
    });
  }

  dispose(): void {
    this.tiles.forEach((tile) => tile.dispose());
  }
}
