import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import foliageGlsl from '../../shaders/foliage.glsl';
import impostorGlsl from '../../shaders/impostor.glsl';
import { ChunkedMesh } from './chunked-mesh';
import { isSubmerged, type Context, type View } from './context';
import type { Interest } from './culling';
import { createMaterial, type Surface } from './material';
import { createVertices, type Layout } from './meshes';
import { watchTiles } from './tiles';

const LAYOUT: Layout = [
  ['treeSpot', 4],
  ['treeLooks', 4, true],
];
const SHAPE = { layout: LAYOUT, sources: [foliageGlsl, impostorGlsl], twoSided: true };
const SPREAD = ['unpackImpostor', 'spreadImpostor', 'project'];
const IMPOSTOR: Surface = {
  ...SHAPE,
  name: 'far trees',
  vertex: [...SPREAD, 'tintImpostor', 'lookUp', 'shadeByLand', 'gatherLight', 'measureAir'],
  fragment: ['cutImpostor', 'paintImpostor', 'applyLight', 'veil'],
};
const CASTER: Surface = {
  ...SHAPE,
  name: 'far tree shadows',
  vertex: SPREAD,
  fragment: ['cutImpostor', 'castImpostor'],
};

/** The last trees stand this much beyond the range; see `spreadImpostor`. */
const STRAGGLERS = 1.2;
/** The largest scale that a tree is planted at. */
const LARGEST = 1.35;

/** Far trees: one plain draw for each tile, however many trees it has. */
export function createImpostorView(context: Context): View {
  const { scene, world } = context;
  const material = createMaterial(context, IMPOSTOR);
  const caster = createMaterial(context, CASTER);
  let crown: Interest['crown'];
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

  return {
    sync(_, frustum) {
      const interest = {
        frustum,
        crown,
        range: crown && !isSubmerged(context) ? STRAGGLERS * world.quality.treeRange : 0,
      };
      for (const [{ tile }, { trees }] of tiles) {
        if (tile.shown) trees.select('camera', interest, material);
        else trees.hideFromCamera();
      }
    },
    collect(pass, meshes) {
      const isShadow = pass.name === 'shadow';
      if (!crown || (isShadow ? pass.isNear : pass.side === 'below')) return;
      const interest = isShadow
        ? { crown, range: pass.radius }
        : { crown, range: STRAGGLERS * world.quality.mirrorTreeRange, frustum: pass.frustum, byWater: true };
      for (const entity of world.shown) {
        const mesh =
          entity.tile.distance < interest.range &&
          tiles.get(entity)?.trees.select(pass.name, interest, isShadow ? caster : material);
        if (mesh) meshes.push(mesh);
      }
    },
  };
}
