import type { Material } from '@babylonjs/core/Materials/material.js';
import { standing, writePlacementMatrix } from '../../../generate/catalogue/placement.ts';
import type { Sign } from '../../../generate/catalogue/signs.ts';
import { Batch } from '../../batch.ts';
import type { Context, View } from '../../context.ts';
import { createGeometry, createMesh } from '../../meshes.ts';
import { PLANT_LAYOUT } from './surfaces.ts';

/** Beyond this many metres a letter is smaller than a pixel or two. */
const READING_RANGE = 45;

/** The words on the signposts near the viewer. No two are alike, so each is a mesh with one instance. */
export function createSignView(context: Context, material: Material): Required<Pick<View, 'show' | 'dispose'>> {
  const { scene, world, anchorNode: parent } = context;
  const { viewer, anchor } = context.space;
  const instance = new Float32Array(16);
  let shown: { sign: Sign; batch: Batch }[] = [];
  function dispose(): void {
    for (const { batch } of shown.splice(0)) batch.mesh.dispose();
  }
  context.watch(
    world.entities.with('signs'),
    ({ signs }) => {
      shown = signs.all
        .filter(({ letters }) => letters.indices.length > 0)
        .map((sign) => {
          const geometry = createGeometry(
            scene,
            'lettering',
            PLANT_LAYOUT,
            sign.letters.vertices,
            sign.letters.indices,
          );
          return { sign, batch: new Batch(createMesh({ name: 'lettering', parent, geometry, material })) };
        });
    },
    dispose,
  );
  return {
    show() {
      for (const { sign, batch } of shown) {
        if ((sign.x - viewer.x) ** 2 + (sign.y - viewer.y) ** 2 + (sign.z - viewer.z) ** 2 < READING_RANGE ** 2) {
          writePlacementMatrix(standing(0, sign, sign.y, 0), anchor.x, anchor.z, instance, 0);
          batch.add(instance);
        }
        batch.commit();
      }
    },
    dispose,
  };
}
