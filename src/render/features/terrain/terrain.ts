import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { tileWidth, type Tile } from '../../../generate/tiles/tile.ts';
import { SKIRT_DROP } from '../../../generate/tiles/tile-mesh.ts';
import type { TileEntity } from '../../../world/components.ts';
import type { World } from '../../../world/world.ts';
import type { CameraPass } from '../../passes/pass.ts';
import { ChunkedMesh } from '../../visibility/chunked-mesh.ts';
import type { Context, View } from '../../context.ts';
import type { Surface } from '../../materials/surface.ts';
import { createVertices, POSITIONS } from '../../meshes.ts';
import { BED, DEBUG, FAR, NEAR, POINT_LIT, TARN_BED } from './surfaces.ts';
import { createTexture } from '../../textures.ts';
import { watchTiles } from '../../tiles.ts';

const TILE_MAPS = { tileRelief: 'relief', tileCover: 'cover', tileFloor: 'floor', tileMarks: 'marks' } as const;

/** How far murk lets one see under water, in multiples of its clarity. */
const MURK_RANGE = 40;

/** The refraction ends where the water is seen so flat that it is nearly all mirror. In metres, and metres for each of the eye's height. */
const BED_RANGE = 120;
const BED_RANGE_PER_METRE = 50;

/** The mirror has fewer pixels than the picture, so distant tiles give way to their parents there, which saves draws. */
function coarserTiles(world: World, tiles: TileEntity[], chosen: TileEntity[] = []): TileEntity[] {
  for (const entity of tiles) {
    const { tile } = entity;
    const isFar =
      tile.address.level > 1 && tile.distance > 0.35 * world.quality.splitDistance * tileWidth(tile.address.level);
    if (tile.shown || (isFar && tile.wanted && tile.revision === world.revisions.ground)) chosen.push(entity);
    else coarserTiles(world, tile.children, chosen);
  }
  return chosen;
}

interface UploadedTile {
  above: ChunkedMesh;
  below: ChunkedMesh;
  /** The part of `above` that lies in tarns, for the refraction. */
  inTarns?: ChunkedMesh;
  dispose(): void;
}

export function createTerrainView(context: Context): View {
  const { scene, world, keepAbove, keepSeaBed } = context;
  const create = (surface: Surface): NodeMaterial =>
    Object.assign(context.materials.create(surface), { clipPlane: surface === BED ? keepSeaBed : keepAbove });
  const [near, far, pointLit, bed] = [NEAR, FAR, POINT_LIT, BED].map(create);
  const tarnBed = context.materials.create(TARN_BED);
  let debug: NodeMaterial | undefined;

  function upload(entity: TileEntity, { survey, mesh, chunks, waters: { tarns } }: Tile): UploadedTile {
    const { size, spacing } = survey.grid;
    const textures = Object.fromEntries(
      Object.entries(TILE_MAPS).map(([input, part]) => {
        const texels = { width: size, height: size, data: survey[part] };
        return [input, createTexture(scene, `${entity.name} ${part}`, texels, 'map')];
      }),
    );
    const vertices = createVertices(scene, POSITIONS, mesh.positions);
    const source = {
      layout: POSITIONS,
      vertices,
      inputs: { tileSpacing: spacing, tileLevel: entity.tile.address.level, skirtStart: mesh.skirtStart, ...textures },
    };
    const above = new ChunkedMesh(context, entity, { ...source, name: 'land', chunks: chunks.land });
    const below = new ChunkedMesh(context, entity, { ...source, name: 'lake bed', chunks: chunks.bed });
    const parts = [above, below, vertices, ...Object.values(textures)];
    let inTarns: ChunkedMesh | undefined;
    if (tarns) {
      const { layout } = TARN_BED;
      const own = { name: 'tarn bed', layout, vertices: createVertices(scene, layout, tarns.vertices) };
      inTarns = new ChunkedMesh(context, entity, { ...source, ...own, chunks: tarns.chunks });
      parts.push(inTarns, own.vertices);
    }
    return { above, below, inTarns, dispose: () => parts.forEach((part) => part.dispose()) };
  }
  const tiles = watchTiles(context, upload);

  /** Whether a tile stands in for its grandchildren, or shows land that has since been edited. */
  const isStandIn = ({ tile }: TileEntity): boolean =>
    tile.revision !== world.revisions.ground || !tile.wanted || tile.children.some((child) => child.tile.split);

  /** To a diver in a tarn or a pool, all the land below its level is bed. Its banks hide what lies outside. */
  const isAboveSea = ({ waterLevel }: CameraPass): boolean => waterLevel > world.land.seaLevel;

  function landMaterial({ tile }: TileEntity): NodeMaterial {
    const { params, quality } = world;
    if (params['debug.view'] !== 'off') {
      debug ??= create(DEBUG);
      debug.wireframe = params['debug.view'] === 'wireframe';
      return debug;
    }
    if (params['light.pointSun']) return pointLit;
    const { level } = tile.address;
    return level === 0 || quality.splitDistance * tileWidth(level) < quality.shadowRanges.at(-1)! ? near : far;
  }

  return {
    sync: () => context.inputs.set('skirtDrop', world.tiles.shown.some(isStandIn) ? SKIRT_DROP : 0),
    show(pass) {
      const { frustum, submerged } = pass;
      const query = { frustum, range: submerged ? MURK_RANGE * world.params['water.clarity'] : Infinity };
      tiles.forEach(({ above, below }, entity) => {
        const { shown } = entity.tile;
        if (!shown || (submerged && !isAboveSea(pass))) above.hideFromCameras();
        else above.select(pass, query, submerged ? bed : landMaterial(entity));
        // Without water, the bed is land like any other.
        if (shown && (submerged || !world.parts.water))
          below.select(pass, query, submerged ? bed : landMaterial(entity));
        else below.hideFromCameras();
      });
    },
    collect(pass, meshes) {
      if (pass.name === 'shadow') return;
      const { side, frustum, owner } = pass;
      const isBed = side === 'below';
      const range = isBed ? BED_RANGE + BED_RANGE_PER_METRE * Math.abs(owner.eye.y - owner.waterLevel) : Infinity;
      const query = { frustum, range, byWater: true };
      for (const entity of isBed ? world.tiles.shown : coarserTiles(world, world.tiles.roots)) {
        const uploaded = tiles.get(entity)!;
        const part = isAboveSea(owner) ? uploaded.above : uploaded[side];
        const mesh = part.select(pass, query, isBed ? bed : landMaterial(entity));
        if (mesh) meshes.push(mesh);
        const inTarns = isBed && !owner.submerged && uploaded.inTarns?.select(pass, query, tarnBed);
        if (inTarns) meshes.push(inTarns);
      }
    },
    dispose: () => tiles.forEach((tile) => tile.dispose()),
  };
}
