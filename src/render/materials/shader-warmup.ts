import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Context, View } from '../context.ts';
import { createGeometry, createMesh, strideOf } from '../meshes.ts';

/**
 * Compiles every material as soon as the first ground is on screen, and keeps it compiled, so that meeting the first
 * lake or boulder costs no hitch. Babylon compiles for a mesh and forgets with the last one, so each gets a hidden mesh.
 */
export function createShaderWarmup({ scene, world, materials, nodeOf }: Context): View {
  let unready: Mesh[] = materials.inUse.map(({ material, surface: { layout, instanced } }) => {
    const name = `${material.name} warm-up`;
    const geometry = createGeometry(scene, name, layout, new Float32Array(strideOf(layout)), new Uint16Array(3));
    const mesh = createMesh({ name, parent: nodeOf(world.assets.patterns), geometry, material });
    if (instanced) mesh.thinInstanceSetBuffer('matrix', new Float32Array(16));
    mesh.setEnabled(false);
    return mesh;
  });
  return {
    sync() {
      if (unready.length > 0 && world.tiles.shown.length > 0) unready = unready.filter((mesh) => !mesh.isReady(true));
    },
    isBusy: () => unready.length > 0,
  };
}
