import type { Material } from '@babylonjs/core/Materials/material.js';
import type { Flora } from '../../../generate/catalogue/flora.ts';
import { kindName, KINDS, LOG_KIND, speciesNameOf, TREE_KINDS, VARIANTS } from '../../../generate/catalogue/kinds.ts';
import { clamp } from '../../../generate/scalar.ts';
import { BANDS, type Silhouette } from '../../../generate/textures/silhouette.ts';
import type { Shape } from '../../../generate/tree/shape.ts';
import { rgb } from '../../../params/field.ts';
import type { Params } from '../../../params/schema.ts';
import { SPECIES_NAMES, speciesOf } from '../../../params/species.ts';
import { Batch } from '../../batch.ts';
import type { Context } from '../../context.ts';
import { createGeometry, createMesh, NO_LAYER } from '../../meshes.ts';
import { PLANT_LAYOUT } from './surfaces.ts';
import { createTable, createTexture } from '../../textures.ts';

/** Undergrowth is planted only on the finest tiles, which reach at least this far, in metres. */
const UNDERGROWTH_RANGE = 200;

export type PlantMaterials = Record<'bark' | 'boulder' | 'foliage' | 'caster', Material>;

/** The meshes of one kind. Boulders and logs have only `full`. */
export interface KindBatches {
  shape: Shape;
  full: Batch[];
  reduced?: Batch;
  caster: Batch;
}

/** A small plant becomes an impostor sooner: at this share of the mesh range. */
export const handoverShare = (shape: Shape): number => clamp(shape.height / 12, 0.6, 1);

/** Uploads every kind's shape and textures. */
export function uploadFlora(
  context: Context,
  flora: Flora,
  materials: PlantMaterials,
): { kinds: KindBatches[]; dispose(): void } {
  const { scene, world } = context;
  const parent = context.nodeOf(world.assets.flora);
  const textures = SPECIES_NAMES.map((name, index) => ({
    bark: createTexture(scene, `${name} bark`, flora.barks[index], 'pattern'),
    leaves: createTexture(scene, `${name} leaves`, flora.leaves[index], 'sprite'),
  }));
  context.inputs.setTexture('impostors', createTexture(scene, 'impostors', flora.impostors, 'sprite'));

  const kinds = flora.shapes.map((shape, kind): KindBatches => {
    const { vertices, indices, reducedStart, woodEnd, reducedEnd } = shape;
    function batch(part: string, material: Material, range: [number, number]): Batch {
      const name = `${kindName(kind)} ${part}`;
      // Thin instances belong to a geometry, so each mesh needs its own.
      const geometry = createGeometry(scene, name, PLANT_LAYOUT, vertices, indices.subarray(...range));
      const inputs = { textures: textures[kind < TREE_KINDS ? Math.floor(kind / VARIANTS) : 0] };
      return new Batch(createMesh({ name, parent, geometry, material, inputs }));
    }
    const caster = batch('shadow', materials.caster, [reducedStart, reducedEnd]);
    caster.mesh.layerMask = NO_LAYER;
    if (kind >= TREE_KINDS)
      return {
        shape,
        caster,
        full: [batch('body', kind === LOG_KIND ? materials.bark : materials.boulder, [0, woodEnd])],
      };
    const full = [batch('wood', materials.bark, [0, woodEnd])];
    if (woodEnd < indices.length) full.push(batch('leaves', materials.foliage, [woodEnd, indices.length]));
    return { shape, caster, full, reduced: batch('reduced', materials.foliage, [reducedStart, reducedEnd]) };
  });

  return {
    kinds,
    dispose() {
      for (const { full, reduced, caster } of kinds)
        for (const batch of [...full, reduced, caster]) batch?.mesh.dispose();
      for (const { bark, leaves } of textures) [bark, leaves].forEach((texture) => texture.dispose());
    },
  };
}

/** Four rows of colours and sizes, the edges of the bands, and the two of the box. */
const TABLE_ROWS = 4 + (BANDS + 1) + 2;

function outlineRows({ heights, halfWidths }: Silhouette): number[][] {
  const widest = Math.min(1, Math.max(...halfWidths));
  return [...heights.map((height, edge) => [halfWidths[edge], height]), [widest, 0], [widest, 1]];
}

/** Writes the table of colours and sizes that shaders/common/plant.glsl reads. */
export function describeKinds({ scene, inputs, world }: Context, { shapes, silhouettes }: Flora, params: Params): void {
  const table = new Float32Array(KINDS * TABLE_ROWS * 4);
  shapes.forEach((shape, kind) => {
    const { leafColour, leafAccent, barkColour, storey } = speciesOf(
      params,
      speciesNameOf(kind < TREE_KINDS ? kind : 0),
    );
    const reach = storey === 'undergrowth' ? UNDERGROWTH_RANGE / world.quality.treeRange : 1;
    const rows = [
      rgb(leafColour),
      rgb(leafAccent),
      rgb(barkColour),
      [shape.radius, shape.height, handoverShare(shape), reach],
      ...(kind < TREE_KINDS ? outlineRows(silhouettes[kind]) : []),
    ];
    rows.forEach((values, row) => table.set(values, (row * KINDS + kind) * 4));
  });
  inputs.setTexture('kinds', createTable(scene, 'kinds of plant', table, KINDS));
}
