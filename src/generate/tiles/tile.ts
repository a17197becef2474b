import type { Quality } from '../../params/quality.ts';
import { sortIntoChunks, type Chunks } from './chunks.ts';
import { Decimation, KEEP_ALL } from './decimate.ts';
import { packImpostors } from './impostor-rows.ts';
import { isLandmark } from '../catalogue/family.ts';
import type { Placement } from '../catalogue/placement.ts';
import type { Land } from '../land/land.ts';
import { heightsAboveWater } from '../land/water.ts';
import { clamp } from '../scalar.ts';
import { Scatter } from '../catalogue/scatter.ts';
import { surveyLand, type Survey } from './survey.ts';
import { buildTileMesh, type TileMesh } from './tile-mesh.ts';
import { buildSprayMesh } from './water/spray-mesh.ts';
import { buildStreamMesh } from './water/stream-mesh.ts';
import { buildTarnMesh } from './water/tarn-mesh.ts';
import { keepChannels, streamsOver, type TileWaters } from './water/waters.ts';

export const TILE_CELLS = 128;
/** The finest tiles stay this close to `heightAt`, in metres. */
const FINEST_ERROR = 0.02;
/** Tiles up to this level list their plants one by one, for drawing as meshes. */
export const NEAR_PLANT_LEVEL = 1;
export const CRAG_LEVEL = 2;

/** Level 0 has a sample every metre, and each level above doubles the spacing. */
export interface TileAddress {
  level: number;
  column: number;
  row: number;
}

export const tileWidth = (level: number): number => TILE_CELLS * 2 ** level;

export interface Tile {
  survey: Survey;
  mesh: TileMesh;
  waters: TileWaters;
  /** In world coordinates, and empty above `NEAR_PLANT_LEVEL`. */
  plants: Placement[];
  /** Those that show from afar as meshes, at any level that has trees. */
  landmarks: Placement[];
  /** The vertices of its trees; see `packImpostors`. */
  impostors: Uint16Array;
  /** What reaches above the water, what reaches below it, and the impostors, each sorted for culling. */
  chunks: Record<'land' | 'bed' | 'trees', Chunks>;
}

export interface TileDetail extends Pick<Quality, 'splitDistance' | 'errorAngle' | 'treeRange'> {
  /** Given for a tile that stays at least this many metres away, further than its level needs. It may stray more. */
  seenFrom?: number;
}

export const hasPlants = (level: number, { splitDistance, treeRange }: TileDetail): boolean =>
  tileWidth(level) * splitDistance < treeRange;

export function errorBound(level: number, { splitDistance, errorAngle, seenFrom }: TileDetail): number {
  if (seenFrom !== undefined) return errorAngle * seenFrom;
  return level === 0 ? FINEST_ERROR : errorAngle * splitDistance * tileWidth(level);
}

/** The bound at the water's edge, for a tile whose bound is `bound` elsewhere. */
const waterlineBound = (bound: number): number => Math.max(0.3 * bound, Math.min(bound, FINEST_ERROR));

/** On a flat shore a small error in height moves the waterline a long way, so the bound tightens there. */
export function shoreBounds(aboveWater: Float32Array, bound: number): Float32Array {
  const tightest = waterlineBound(bound);
  const bounds = new Float32Array(aboveWater.length);
  for (let at = 0; at < bounds.length; at++) bounds[at] = clamp(Math.abs(aboveWater[at]), tightest, bound);
  return bounds;
}

/** A tile depends only on the land, its address and the detail asked for: never on a neighbour. */
export function buildTile(whole: Land, { level, column, row }: TileAddress, detail: TileDetail): Tile {
  const width = tileWidth(level);
  const area = { x: column * width, z: row * width, width };
  const spacing = width / TILE_CELLS;
  const land = whole.forSpacing(spacing);
  const size = TILE_CELLS + 1;
  const survey = surveyLand(land, { x: area.x, z: area.z, spacing, size });
  const aboveWater = heightsAboveWater(land, survey.grid, survey.heights);
  const bound = errorBound(level, detail);
  const streams = streamsOver(land, survey.grid);
  const bounds = shoreBounds(aboveWater, bound);
  keepChannels(bounds, survey.grid, streams, waterlineBound(bound));
  const decimation = new Decimation(survey.heights, size, land.params['terrain.decimate'] ? bounds : KEEP_ALL);
  const triangles = decimation.triangles();
  const heightAt = (x: number, z: number): number =>
    decimation.heightAt(clamp((x - area.x) / spacing, 0, TILE_CELLS), clamp((z - area.z) / spacing, 0, TILE_CELLS));
  const mesh = buildTileMesh(survey, triangles, heightsAboveWater(land.bare, survey.grid, survey.heights), bound);

  const scatter = new Scatter(land);
  const plants = hasPlants(level, detail) ? scatter.trees(area) : [];
  if (level <= CRAG_LEVEL) plants.push(...scatter.crags(area));
  if (level <= NEAR_PLANT_LEVEL) plants.push(...scatter.undergrowth(area));
  if (level === 0) plants.push(...scatter.stones(area));
  // Plants stand on the ground as this tile draws it, so none floats however coarse that is.
  for (const plant of plants) {
    if (land.catalogue.kinds[plant.kind].keepsHeight) continue;
    // A trunk brings its own footing, which spares most plants a second look at the ground.
    const buried = land.catalogue.kinds[plant.kind].surface === 'tree' ? 0 : land.heightAt(plant.x, plant.z) - plant.y;
    plant.y = decimation.heightAt((plant.x - area.x) / spacing, (plant.z - area.z) / spacing) - buried;
  }
  const impostors = packImpostors(plants, area, mesh, land.catalogue);
  return {
    survey,
    mesh,
    waters: {
      streams: buildStreamMesh({ land, area, survey, heightAt, plants }, streams),
      spray: buildSprayMesh(area, spacing, streams),
      tarns: buildTarnMesh(land, survey, triangles, aboveWater),
    },
    plants: level <= NEAR_PLANT_LEVEL ? plants : [],
    landmarks: plants.filter(({ kind }) => isLandmark(land.catalogue.kinds[kind])),
    impostors: impostors.vertices,
    chunks: {
      land: sortIntoChunks(mesh.indices.subarray(0, mesh.landEnd), mesh.positions, width),
      bed: sortIntoChunks(mesh.indices.subarray(mesh.bedStart), mesh.positions, width),
      trees: impostors.chunks,
    },
  };
}
