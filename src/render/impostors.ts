import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import foliageGlsl from '../../shaders/foliage.glsl';
import impostorGlsl from '../../shaders/impostor.glsl';
import { IMPOSTOR_STRIDE } from '../generate/impostor-rows';
import { tileWidth, type Tile } from '../generate/tile';
import type { TileEntity } from '../world/components';
import { isSubmerged, type Context, type View } from './context';
import { createMaterial, type Surface } from './material';
import { CAMERA_LAYER, createGeometry, createMesh, NO_LAYER, quadIndices, type Layout } from './meshes';
import { watchTiles } from './tiles';

const SHAPE = { sources: [foliageGlsl, impostorGlsl], twoSided: true };
const SPREAD = ['unpackImpostor', 'spreadImpostor', 'project'];
const IMPOSTOR: Surface = {
  ...SHAPE,
  name: 'far trees',
  vertex: [...SPREAD, 'tintImpostor', 'shadeByLand', 'gatherLight', 'measureAir'],
  fragment: ['cutImpostor', 'paintImpostor', 'applyLight', 'veil'],
};
const CASTER: Surface = {
  ...SHAPE,
  name: 'far tree shadows',
  vertex: SPREAD,
  fragment: ['cutImpostor', 'castImpostor'],
};
const LAYOUT: Layout = [
  ['treeSpot', 4],
  ['treeLooks', 4, true],
];

/** No crown reaches further than this from its foot, in metres. */
const TREE_REACH = 45;
/** The last trees stand this much beyond the range; see `spreadImpostor`. */
const STRAGGLERS = 1.25;

/** Far trees: one plain draw for each tile, however many trees it has. */
export function createImpostorView(context: Context): View {
  const { scene, world } = context;
  const material = createMaterial(context, IMPOSTOR);
  const caster = createMaterial(context, CASTER);

  function upload(
    entity: TileEntity,
    { impostors, mesh }: Tile,
  ): { trees: Mesh; shadows: Mesh; dispose(): void } | undefined {
    if (impostors.length === 0) return undefined;
    const width = tileWidth(entity.tile.address.level);
    const plan = {
      parent: context.nodeOf(entity),
      geometry: createGeometry(
        scene,
        `${entity.name} trees`,
        LAYOUT,
        impostors,
        quadIndices(impostors.length / IMPOSTOR_STRIDE / 4),
      ),
      box: [
        new Vector3(-12, mesh.minHeight, -12),
        new Vector3(width + 12, mesh.maxHeight + TREE_REACH, width + 12),
      ] as [Vector3, Vector3],
      inputs: { tile: new Vector4(0, 0, mesh.minHeight, mesh.maxHeight - mesh.minHeight) },
    };
    const trees = createMesh({ ...plan, name: 'trees', material });
    const shadows = createMesh({ ...plan, name: 'tree shadows', material: caster });
    shadows.layerMask = NO_LAYER;
    return { trees, shadows, dispose: () => [trees, shadows].forEach((part) => part.dispose()) };
  }

  const tiles = watchTiles(context, upload);
  return {
    sync() {
      const range = world.supplies.flora.flora && !isSubmerged(context) ? STRAGGLERS * world.quality.treeRange : -1;
      for (const entity of world.shown) {
        const trees = tiles.get(entity)?.trees;
        if (trees) trees.layerMask = entity.tile.distance < range ? CAMERA_LAYER : NO_LAYER;
      }
    },
    collect(pass, meshes) {
      if (!world.supplies.flora.flora) return;
      for (const entity of world.shown) {
        const tile = tiles.get(entity);
        if (!tile) continue;
        if (pass.name === 'shadow') {
          if (!pass.isNear && entity.tile.distance < pass.radius) meshes.push(tile.shadows);
        } else if (
          pass.side === 'above' &&
          entity.tile.distance < STRAGGLERS * world.quality.mirrorTreeRange &&
          tile.trees.isInFrustum(pass.frustum)
        ) {
          meshes.push(tile.trees);
        }
      }
    },
  };
}
