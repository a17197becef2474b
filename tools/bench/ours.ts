import { Decimation } from '../../src/generate/tiles/decimate.ts';
import { gridMesh, withApron } from '../../src/generate/grid.ts';
import type { JobInput } from '../../src/generate/jobs.ts';
import { createLattice, Octaves } from '../../src/generate/land/noise.ts';
import { buildTile, type TileAddress, type TileDetail } from '../../src/generate/tiles/tile.ts';
import { buildTree } from '../../src/generate/tree/mesh.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { SPECIES_NAMES, speciesOf } from '../../src/params/species.ts';
import { planTiles } from '../../src/world/streaming/plan-tiles.ts';
import { createWorld } from '../../src/world/world.ts';
import { landOf, range } from '../../__tests__/support/lands.ts';
import { CLASSIC, DECIMATED_SIZE, patches, PLACES, type Contender } from './workloads.ts';

const GRID = { x: 0, z: 0, spacing: 1, size: CLASSIC.size };
const classicOctaves = (): Octaves =>
  new Octaves(createLattice(1), { ...CLASSIC, frequencyX: CLASSIC.frequency, frequencyZ: CLASSIC.frequency });

/** Every tile that the planner asks for at `medium` from a few places, and whether it is drawn once all have come. */
function plannedTiles(landRange: number): { address: TileAddress; detail: TileDetail; drawn: boolean }[] {
  return range(PLACES).flatMap((place) => {
    const details = new Map<TileAddress, TileDetail>();
    const world = createWorld({
      run: async (_, input) => {
        const { address, detail } = input as JobInput<'tile'>;
        details.set(address, detail);
        return undefined;
      },
    });
    world.quality = { ...QUALITIES.medium, landRange };
    const [x, z] = [700 + 21_300 * place, 2900 - 30_700 * place];
    Object.assign(world.nodes.viewer.transform.position, { x, y: world.land.heightAt(x, z) + 1.7, z });
    const demand = {
      eye: world.nodes.viewer.transform.position,
      range: landRange,
      quality: world.quality,
      hasTrees: world.parts.plants,
    };
    planTiles(world.entities, world.tiles, world, demand);
    return world.entities.with('tile').entities.map(({ tile }) => ({
      address: tile.address,
      detail: details.get(tile.address)!,
      drawn: !tile.split && tile.distance <= landRange,
    }));
  });
}

/** Counts tiles, so that the figure is the mean over their levels. */
const tiles =
  (planted: boolean): Contender =>
  async () => {
    const land = landOf();
    const chosen = plannedTiles(QUALITIES.medium.landRange)
      .filter(({ detail }, index) => index % 5 === 0 && (!planted || detail.treeRange > 0))
      .map(({ address, detail }) => ({ address, detail: planted ? detail : { ...detail, treeRange: 0 } }));
    return () => chosen.map(({ address, detail }) => buildTile(land, address, detail)).length;
  };

/** Counts the triangles that are drawn all round one viewer, before any culling. */
const terrainTo =
  (landRange: number): Contender =>
  async () => {
    const land = landOf();
    const planned = plannedTiles(landRange);
    return () =>
      planned.reduce((triangles, { address, detail, drawn }) => {
        const { indices } = buildTile(land, address, { ...detail, treeRange: 0 }).mesh;
        return triangles + (drawn ? indices.length / 3 / PLACES : 0);
      }, 0);
  };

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
  terrainTo8km: terrainTo(8000),
  terrainTo16km: terrainTo(16_000),
} satisfies Record<string, Contender>;
