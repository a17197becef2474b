import { Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { BandedImpostors } from './banded-impostors.ts';
import { ChunkedMesh } from '../../visibility/chunked-mesh.ts';
import { isSubmerged, type Context, type View } from '../../context.ts';
import type { CullQuery } from '../../visibility/culling.ts';
import { handoverShare } from './flora.ts';
import { IMPOSTOR, IMPOSTOR_CASTER, IMPOSTOR_LAYOUT as LAYOUT } from './impostor-surfaces.ts';
import { createMaterial } from '../../materials/material.ts';
import { createVertices } from '../../meshes.ts';
import { FIRST_IMPOSTOR, LAST_IMPOSTOR } from '../../materials/shader-constants.ts';
import { watchTiles } from '../../tiles.ts';

/** The largest scale that a tree is planted at. */
const LARGEST = 1.35;

/** Far trees: one plain draw for each tile, however many trees it has. */
export function createImpostorView(context: Context): View {
  const { scene, world, eye, culling } = context;
  const material = createMaterial(context, IMPOSTOR);
  const caster = createMaterial(context, IMPOSTOR_CASTER);
  let crown: CullQuery['crown'];
  world.entities.with('flora').onEntityAdded.subscribe(({ flora: { shapes } }) => {
    const largest = (size: 'radius' | 'height'): number => LARGEST * Math.max(...shapes.map((shape) => shape[size]));
    crown = { radius: largest('radius'), height: largest('height') };
  });

  const tiles = watchTiles(context, (entity, { impostors, mesh, chunks }) => {
    if (impostors.length === 0) return undefined;
    const vertices = createVertices(scene, LAYOUT, impostors);
    const inputs = { tile: new Vector4(0, 0, mesh.minHeight, mesh.maxHeight - mesh.minHeight) };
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
    const { x, y, z, kind } = culling.nearby.trees[index];
    const from = FIRST_IMPOSTOR * world.quality.meshRange * handoverShare(world.assets.flora.flora!.shapes[kind]);
    return (x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2 > from * from;
  }

  return {
    dispose: () => banded.dispose(),
    sync(_, frustum) {
      banded.sync(isImpostor);
      const interest = {
        frustum,
        crown,
        range: crown && !isSubmerged(context) ? LAST_IMPOSTOR * world.quality.treeRange : 0,
      };
      tiles.forEach(({ trees }, { tile }) => {
        if (tile.shown) trees.select('camera', interest, material);
        else trees.hideFromCamera();
      });
    },
    collect(pass, meshes) {
      const isShadow = pass.name === 'shadow';
      if (!crown || (isShadow ? pass.isNear : pass.side === 'below')) return;
      const interest = isShadow
        ? { crown, range: pass.radius }
        : { crown, range: LAST_IMPOSTOR * world.quality.mirrorTreeRange, frustum: pass.frustum, byWater: true };
      for (const entity of world.shown) {
        const mesh =
          entity.tile.distance < interest.range &&
          tiles.get(entity)?.trees.select(pass.name, interest, isShadow ? caster : material);
        if (mesh) meshes.push(mesh);
      }
    },
  };
}
