import { Decimation } from '../../src/generate/tiles/decimate.ts';
import { gridMesh, withApron } from '../../src/generate/grid.ts';
import type { JobInput } from '../../src/generate/jobs.ts';
import type { Land } from '../../src/generate/land/land.ts';
import { createLattice, Octaves } from '../../src/generate/land/noise.ts';
import { REGION_WIDTH } from '../../src/generate/regions/plan.ts';
import { buildTile, type TileAddress, type TileDetail } from '../../src/generate/tiles/tile.ts';
import { buildTree } from '../../src/generate/tree/mesh.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import type { Edits } from '../../src/params/schema.ts';
import { SPECIES_NAMES, speciesOf } from '../../src/params/species.ts';
import { planTiles } from '../../src/world/streaming/plan-tiles.ts';
import { createWorld } from '../../src/world/world.ts';
import { landOf, range } from '../../__tests__/support/lands.ts';
import { CLASSIC, DECIMATED_SIZE, patches, PLACES, type Contender } from './workloads.ts';

const GRID = { x: 0, z: 0, spacing: 1, size: CLASSIC.size };
const classicOctaves = (): Octaves =>
  new Octaves(createLattice(1), { ...CLASSIC, frequencyX: CLASSIC.frequency, frequencyZ: CLASSIC.frequency });

/** The same seed without streams, trails or places. */
const UNPLANNED: Edits = { version: 1 };

const placeAt = (place: number): { x: number; z: number } => ({ x: 700 + 21_300 * place, z: 2900 - 30_700 * place });

interface PlannedTile {
  /** One for each place, as a player's worker holds the plans of one. */
  land: Land;
  address: TileAddress;
  detail: TileDetail;
  drawn: boolean;
}

/** Every tile that the planner asks for at `medium` from a few places, and whether it is drawn once all have come. */
function plannedTiles(landRange: number, edits?: Edits): PlannedTile[] {
  return range(PLACES).flatMap((place) => {
    const land = landOf(edits);
    const details = new Map<TileAddress, TileDetail>();
    const world = createWorld({
      run: async (_, input) => {
        const { address, detail } = input as JobInput<'tile'>;
        details.set(address, detail);
        return undefined;
      },
    });
    world.quality = { ...QUALITIES.medium, landRange };
    const { x, z } = placeAt(place);
    Object.assign(world.nodes.viewer.transform.position, { x, y: world.land.bare.heightAt(x, z) + 1.7, z });
    const demand = {
      eye: world.nodes.viewer.transform.position,
      range: landRange,
      quality: world.quality,
      hasTrees: world.parts.plants,
    };
    planTiles(world.entities, world.tiles, world, demand);
    return world.entities.with('tile').entities.map(({ tile }) => ({
      land,
      address: tile.address,
      detail: details.get(tile.address)!,
      drawn: !tile.split && tile.distance <= landRange,
    }));
  });
}

/** Counts tiles, so that the figure is the mean over their levels. The first call leaves their plans cached. */
const tiles =
  (planted: boolean, edits?: Edits): Contender =>
  async () => {
    const chosen = plannedTiles(QUALITIES.medium.landRange, edits)
      .filter(({ detail }, index) => index % 5 === 0 && (!planted || detail.treeRange > 0))
      .map(({ land, address, detail }) => ({ land, address, detail: planted ? detail : { ...detail, treeRange: 0 } }));
    return () => chosen.map(({ land, address, detail }) => buildTile(land, address, detail)).length;
  };

/** Counts the triangles that are drawn all round one viewer, before any culling. */
const terrainTo =
  (landRange: number): Contender =>
  async () => {
    const planned = plannedTiles(landRange);
    return () =>
      planned.reduce((triangles, { land, address, detail, drawn }) => {
        const { indices } = buildTile(land, address, { ...detail, treeRange: 0 }).mesh;
        return triangles + (drawn ? indices.length / 3 / PLACES : 0);
      }, 0);
  };

/** Counts points, in rows across four regions at each place. The first call leaves their plans cached. */
const heights =
  (edits?: Edits): Contender =>
  async () => {
    const { heightAt } = landOf(edits);
    const [side, step] = [100, (2 * REGION_WIDTH) / 101];
    const points = range(PLACES)
      .map(placeAt)
      .flatMap(({ x, z }) =>
        range(side * side).map((at) => [x + step * (at % side), z + step * Math.floor(at / side)]),
      );
    return () => points.map(([x, z]) => heightAt(x, z)).length;
  };

/** Counts regions, in rows of `length` from each place. Each row starts on a land that has planned nothing. */
const newRegions =
  (length: number): Contender =>
  async () =>
  () =>
    range(PLACES).flatMap((place) => {
      const [{ x, z }, { heightAt }] = [placeAt(place), landOf()];
      return range(length).map((region) => heightAt(x + region * REGION_WIDTH, z));
    }).length;

export const OURS = {
  async noise() {
    const octaves = classicOctaves();
    return () => octaves.fill(GRID).length;
  },
  async mesh() {
    const octaves = classicOctaves();
    return () => gridMesh(octaves.fill(withApron(GRID)), GRID).indices.length / 3;
  },
  async decimation() {
    const all = patches();
    return () => all.map(({ heights, bound }) => new Decimation(heights, DECIMATED_SIZE, bound).triangles()).length;
  },
  async trees() {
    const { params } = landOf();
    const species = SPECIES_NAMES.map((name) => speciesOf(params, name));
    return () => species.reduce((triangles, one, seed) => triangles + buildTree(one, seed).indices.length / 3, 0);
  },
  bareTiles: tiles(false),
  plantedTiles: tiles(true),
  unplannedTiles: tiles(true, UNPLANNED),
  heights: heights(),
  unplannedHeights: heights(UNPLANNED),
  firstRegion: newRegions(1),
  regionsInRow: newRegions(10),
  async unplannedFill() {
    const land = landOf(UNPLANNED);
    return () => range(PLACES).map((place) => land.heights.fill({ ...placeAt(place), spacing: 1, size: 513 })).length;
  },
  terrainTo8km: terrainTo(8000),
  terrainTo16km: terrainTo(16_000),
} satisfies Record<string, Contender>;
