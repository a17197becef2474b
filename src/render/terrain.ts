import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import terrainGlsl from '../../shaders/terrain.glsl';
import { tileWidth, type Tile } from '../generate/tile';
import type { Entity, TileEntity } from '../world/components';
import { isSubmerged, type Context, type View } from './context';
import { createMaterial, type Surface } from './material';
import { CAMERA_LAYER, createGeometry, createMesh, NO_LAYER } from './meshes';
import { createTexture } from './textures';
import { watchTiles } from './tiles';

const LAND: Surface = {
  name: 'terrain',
  sources: [terrainGlsl],
  vertex: ['keepPosition', 'project', 'mapTile', 'measureAir'],
  fragment: [
    'readGround',
    'paintMeadow',
    'paintCanopy',
    'paintBands',
    'shadeByLand',
    'shadeByPlants',
    'gatherLight',
    'applyLight',
    'addHighlight',
    'veil',
    'showDebugView',
  ],
  clipped: true,
};

const BED: Surface = {
  name: 'lake bed',
  sources: [terrainGlsl],
  vertex: ['keepPosition', 'project', 'mapTile', 'shadeByLand'],
  fragment: [
    'readGround',
    'paintBed',
    'shadeByPlants',
    'gatherLight',
    'applyLight',
    'measureWater',
    'veil',
    'markDepth',
  ],
  clipped: true,
};

/** A tile's triangles above the water and below it, which share one geometry. */
interface TileMeshes {
  above?: Mesh;
  below?: Mesh;
  dispose(): void;
}

export function createTerrainView(context: Context): View {
  const { scene, world } = context;
  const land = createMaterial(context, LAND);
  const bed = createMaterial(context, BED);
  land.clipPlane = context.keepAbove;
  bed.clipPlane = context.keepBelow;

  function upload(entity: TileEntity, { survey, mesh }: Tile): TileMeshes {
    const { size, spacing } = survey.grid;
    const map = (name: string, data: Uint8Array): ReturnType<typeof createTexture> =>
      createTexture(scene, `${entity.name} ${name}`, { width: size, height: size, data }, 'map');
    const textures = { tileRelief: map('relief', survey.relief), tileCover: map('cover', survey.cover) };
    const { level } = entity.tile.address;
    const plan = {
      parent: context.nodeOf(entity),
      geometry: createGeometry(scene, entity.name, [['position', 3]], mesh.positions, mesh.indices),
      inputs: { tile: new Vector4(spacing, level, 0, 0), textures },
    };
    const box = (low: number, high: number): [Vector3, Vector3] => [
      new Vector3(0, low, 0),
      new Vector3(tileWidth(level), high, tileWidth(level)),
    ];
    const landEnd = world.parts.water ? mesh.landEnd : mesh.indices.length;
    const waterline = Math.min(mesh.maxHeight, world.params['water.level'] + 1);
    const above =
      landEnd > 0
        ? createMesh({
            ...plan,
            name: 'land',
            material: land,
            range: [0, landEnd],
            box: box(mesh.minHeight, mesh.maxHeight),
          })
        : undefined;
    const hasBed = world.parts.water && mesh.bedStart < mesh.indices.length;
    const below = hasBed
      ? createMesh({
          ...plan,
          name: 'lake bed',
          material: bed,
          range: [mesh.bedStart, mesh.indices.length],
          box: box(mesh.minHeight, waterline),
        })
      : undefined;
    return {
      above,
      below,
      dispose: () => [above, below, ...Object.values(textures)].forEach((part) => part?.dispose()),
    };
  }

  const tiles = watchTiles(context, upload);
  const meshOf = (entity: Entity, side: 'above' | 'below'): Mesh | undefined => tiles.get(entity)?.[side];

  return {
    sync() {
      const submerged = isSubmerged(context);
      land.wireframe = world.params['debug.view'] === 'wireframe';
      for (const entity of world.shown) {
        const { above, below } = tiles.get(entity) ?? {};
        if (above) above.layerMask = submerged ? NO_LAYER : CAMERA_LAYER;
        if (below) below.layerMask = submerged ? CAMERA_LAYER : NO_LAYER;
      }
    },
    collect(pass, meshes) {
      if (pass.name === 'shadow') return;
      for (const entity of world.shown) {
        const mesh = meshOf(entity, pass.side);
        if (mesh?.isInFrustum(pass.frustum)) meshes.push(mesh);
      }
    },
  };
}
