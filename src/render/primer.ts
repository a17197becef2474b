import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Context, View } from './context';
import { createGeometry, createMesh, strideOf } from './meshes';

/**
 * Compiles every material as soon as the first ground is on screen, and keeps it compiled, so that meeting the first
 * lake or boulder costs no hitch. Babylon compiles for a mesh and forgets with the last one, so each gets a hidden mesh.
 */
export function createPrimer({ scene, world, materials, nodeOf }: Context): View {
  let unready: Mesh[] = materials.map(({ material, layout }) => {
    const name = `${material.name} primer`;
    const geometry = createGeometry(scene, name, layout, new Float32Array(strideOf(layout)), new Uint16Array(3));
    const mesh = createMesh({ name, parent: nodeOf(world.supplies.patterns), geometry, material });
    mesh.setEnabled(false);
    return mesh;
  });
  return {
    sync() {
      if (unready.length > 0 && world.shown.length > 0) unready = unready.filter((mesh) => !mesh.isReady(true));
    },
    isBusy: () => unready.length > 0,
  };
}
