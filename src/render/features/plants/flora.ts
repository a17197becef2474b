import type { Material } from '@babylonjs/core/Materials/material.js';
import { LEAF_SHAPES, type Flora } from '../../../generate/catalogue/flora.ts';
import { clamp } from '../../../generate/scalar.ts';
import { BANDS, type Silhouette } from '../../../generate/textures/silhouette.ts';
import type { Shape } from '../../../generate/tree/shape.ts';
import { rgb } from '../../../params/field.ts';
import { SPECIES_NAMES } from '../../../params/species.ts';
import { Batch } from '../../batch.ts';
import type { Context } from '../../context.ts';
import { DETAIL_PER_SCALE, LEAST_DETAIL, TALLEST_SHRUB } from '../../materials/shader-constants.ts';
import { createGeometry, createMesh, NO_LAYER } from '../../meshes.ts';
import { PLANT_LAYOUT } from './surfaces.ts';
import { createTable, createTexture } from '../../textures.ts';
import { fullRange, rangePerScale } from '../../visibility/nearby-plants.ts';

export type PlantMaterials = Record<'wood' | 'rock' | 'built' | 'foliage' | 'caster', Material>;

/** The meshes of one kind. Only a tree has a `reduced` one. */
export interface KindBatches {
  shape: Shape;
  full: Batch[];
  reduced?: Batch;
  /** The reduced mesh of a landmark that has one. */
  distant?: Batch;
  caster: Batch;
}

/** The share of the mesh range at which a plant becomes an impostor: sooner if it is small, and later if it is very wide. */
export const handoverShare = ({ height, radius }: Shape): number =>
  clamp(height / 12, 0.6, 1) * clamp(radius / 4 - 1.6, 1, 1.7);

/** The same for one plant, since saplings look small sooner. `meshShareOf` in plant.glsl is its twin. */
export const meshShare = (shape: Shape, scale: number): number =>
  handoverShare(shape) * Math.min(1, LEAST_DETAIL + DETAIL_PER_SCALE * scale);

/** Uploads every kind's shape and textures. */
export function uploadFlora(
  context: Context,
  flora: Flora,
  materials: PlantMaterials,
): { kinds: KindBatches[]; dispose(): void } {
  const { scene, anchorNode: parent } = context;
  const barks = SPECIES_NAMES.map((name, at) => createTexture(scene, `${name} bark`, flora.barks[at], 'pattern'));
  const clusters = LEAF_SHAPES.map((name, at) => createTexture(scene, `${name} leaves`, flora.leaves[at], 'sprite'));
  context.inputs.setTexture('impostors', createTexture(scene, 'impostors', flora.impostors, 'sprite'));

  const kinds = flora.shapes.map((shape, kind): KindBatches => {
    const { vertices, indices, reducedStart, woodEnd, reducedEnd } = shape;
    const { name: kindName, surface, bark, leaves } = flora.kinds[kind];
    const inputs = { bark: barks[bark], leaves: clusters[leaves] };
    function batch(part: string, material: Material, range: [number, number]): Batch {
      const name = `${kindName} ${part}`;
      // Thin instances belong to a geometry, so each mesh needs its own.
      const geometry = createGeometry(scene, name, PLANT_LAYOUT, vertices, indices.subarray(...range));
      return new Batch(createMesh({ name, parent, geometry, material, inputs }));
    }
    const caster = batch('shadow', materials.caster, [reducedStart, reducedEnd]);
    caster.mesh.layerMask = NO_LAYER;
    if (surface !== 'tree') {
      const distant = reducedStart > 0 ? batch('distant', materials[surface], [reducedStart, woodEnd]) : undefined;
      return { shape, caster, distant, full: [batch('body', materials[surface], [0, woodEnd])] };
    }
    // A shrub's stems are too thin to show their bark, so they are drawn with its leaves, which hide its twigs.
    const full =
      shape.height < TALLEST_SHRUB && woodEnd < indices.length ? [] : [batch('wood', materials.wood, [0, woodEnd])];
    if (woodEnd < indices.length)
      full.push(batch('leaves', materials.foliage, [full.length > 0 ? woodEnd : reducedStart, indices.length]));
    return { shape, caster, full, reduced: batch('reduced', materials.foliage, [reducedStart, reducedEnd]) };
  });

  return {
    kinds,
    dispose() {
      for (const { full, reduced, distant, caster } of kinds)
        for (const batch of [...full, reduced, distant, caster]) batch?.mesh.dispose();
      for (const texture of [...barks, ...clusters]) texture.dispose();
    },
  };
}

/** Three colours, the sizes, the place in the atlas, the edges of the bands, and the two of the box. */
const TABLE_ROWS = 5 + (BANDS + 1) + 2;

function outlineRows({ heights, halfWidths }: Silhouette): number[][] {
  const widest = Math.min(1, Math.max(...halfWidths));
  return [...heights.map((height, edge) => [halfWidths[edge], height]), [widest, 0], [widest, 1]];
}

/** Writes the table of colours and sizes that shaders/common/plant.glsl reads. */
export function describeKinds({ scene, inputs, world }: Context, { shapes, silhouettes, atlas }: Flora): void {
  const { kinds } = world.catalogue;
  const table = new Float32Array(kinds.length * TABLE_ROWS * 4);
  kinds.forEach((row, kind) => {
    const { colours, range, impostor } = row;
    const shape = shapes[kind];
    const [leaf, accent] = colours.leaves ?? [colours.body, colours.body];
    const rows = [
      [...rgb(leaf), row.surface === 'tree' ? Number(world.params[`species.${row.species}.weathering`]) : 0],
      [...rgb(accent), rangePerScale(row, world.quality)],
      [...rgb(colours.body), fullRange(row, world.quality)],
      [shape.radius, shape.height, handoverShare(shape), Math.min(1, range / world.quality.treeRange)],
      ...(impostor
        ? [[impostor.column, impostor.row, atlas.columns, atlas.rows], ...outlineRows(silhouettes[kind])]
        : []),
    ];
    rows.forEach((values, line) => table.set(values, (line * kinds.length + kind) * 4));
  });
  inputs.setTexture('kinds', createTable(scene, 'kinds of plant', table, kinds.length));
}
