import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import { LARGEST_SCALE } from '../../../generate/catalogue/habitat.ts';
import { BandedImpostors } from './banded-impostors.ts';
import { ChunkedMesh } from '../../visibility/chunked-mesh.ts';
import type { Context, View } from '../../context.ts';
import type { CullQuery } from '../../visibility/culling.ts';
import { meshShare } from './flora.ts';
import { IMPOSTOR, IMPOSTOR_CASTER, IMPOSTOR_LAYOUT as LAYOUT } from './impostor-surfaces.ts';
import { createVertices } from '../../meshes.ts';
import { FIRST_IMPOSTOR, LAST_IMPOSTOR } from '../../materials/shader-constants.ts';
import { watchTiles } from '../../tiles.ts';

/** Far trees: one plain draw for each tile, however many trees it has. */
export function createImpostorView(context: Context): View {
  const { scene, world, nearby } = context;
  const { viewer } = context.space;
  const material = context.materials.create(IMPOSTOR);
  const caster = context.materials.create(IMPOSTOR_CASTER);
  let crown: CullQuery['crown'];
  context.watch(world.entities.with('flora'), ({ flora: { shapes } }) => {
    const largest = (size: 'radius' | 'height'): number =>
      LARGEST_SCALE * Math.max(...shapes.map((shape) => shape[size]));
    crown = { radius: largest('radius'), height: largest('height') };
  });

  const tiles = watchTiles(context, (entity, { impostors, mesh, chunks }) => {
    if (impostors.length === 0) return undefined;
    const vertices = createVertices(scene, LAYOUT, impostors);
    const inputs = { heightRange: new Vector2(mesh.minHeight, mesh.maxHeight - mesh.minHeight) };
    const trees = new ChunkedMesh(context, entity, {
      name: 'trees',
      layout: LAYOUT,
      vertices,
      chunks: chunks.trees,
      inputs,
    });
    return { trees, dispose: () => [trees, vertices].forEach((part) => part.dispose()) };
  });

  const banded = new BandedImpostors(context, material);
  function isImpostor(index: number): boolean {
    const { x, y, z, kind, scale } = nearby.trees[index];
    const from = FIRST_IMPOSTOR * world.quality.meshRange * meshShare(world.assets.flora.flora!.shapes[kind], scale);
    return (x - viewer.x) ** 2 + (y - viewer.y) ** 2 + (z - viewer.z) ** 2 > from * from;
  }

  return {
    dispose: () => [banded, ...tiles.values()].forEach((part) => part.dispose()),
    show(pass) {
      banded.show(pass.culling.seenBands, isImpostor);
      const query = {
        frustum: pass.frustum,
        crown,
        range: crown && !pass.submerged ? LAST_IMPOSTOR * world.quality.treeRange : 0,
      };
      tiles.forEach(({ trees }, { tile }) => {
        if (tile.shown) trees.select(pass, query, material);
        else trees.hideFromCameras();
      });
    },
    collect(pass, meshes) {
      const isShadow = pass.name === 'shadow';
      if (!crown || (isShadow ? pass.isNear : pass.side === 'below')) return;
      const query = isShadow
        ? { crown, range: pass.radius }
        : { crown, range: LAST_IMPOSTOR * world.quality.mirrorTreeRange, frustum: pass.frustum, byWater: true };
      for (const entity of world.tiles.shown) {
        const mesh =
          entity.tile.distance < query.range &&
          tiles.get(entity)?.trees.select(pass, query, isShadow ? caster : material);
        if (mesh) meshes.push(mesh);
      }
    },
  };
}
