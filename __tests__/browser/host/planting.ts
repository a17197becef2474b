import { IMPOSTOR_STRIDE, packImpostors } from '../../../src/generate/tiles/impostor-rows.ts';
import type { JobInput } from '../../../src/generate/jobs.ts';
import type { Placement } from '../../../src/generate/catalogue/placement.ts';
import { NEAR_PLANT_LEVEL, tileWidth, type Tile, type TileAddress } from '../../../src/generate/tiles/tile.ts';
import type { JobRunner } from '../../../src/world/streaming/work.ts';
import type { World } from '../../../src/world/world.ts';

function replant(tile: Tile, { level, column, row }: TileAddress, plants: Placement[]): void {
  const width = tileWidth(level);
  const own = plants.filter(({ x, z }) => Math.floor(x / width) === column && Math.floor(z / width) === row);
  const { vertices, chunks } = packImpostors(own, { x: column * width, z: row * width, width }, tile.mesh);
  tile.plants = level <= NEAR_PLANT_LEVEL ? own : [];
  tile.impostors = vertices;
  tile.chunks.trees = chunks;
}

/** The same workers, whose tiles hold these plants and no others. */
export function withPlants(workers: JobRunner, plants: Placement[]): JobRunner {
  return {
    async run(name, input, ...rest) {
      const result = await workers.run(name, input, ...rest);
      if (name === 'tile' && result) replant(result as Tile, (input as JobInput<'tile'>).address, plants);
      return result;
    },
  };
}

/** How many trees the shown tiles hold within the range. All corners of a tree's impostor lie at its foot. */
export function countTrees({ tiles: { shown }, quality, nodes }: World): number {
  const eye = nodes.viewer.transform.position;
  let trees = 0;
  for (const { ground, transform } of shown) {
    const rows = ground!.impostors;
    for (let at = 0; at < rows.length; at += IMPOSTOR_STRIDE) {
      const isNew = rows[at] !== rows[at - IMPOSTOR_STRIDE] || rows[at + 2] !== rows[at + 2 - IMPOSTOR_STRIDE];
      const away = Math.hypot(transform.position.x + rows[at] - eye.x, transform.position.z + rows[at + 2] - eye.z);
      if (isNew && away < quality.treeRange) trees++;
    }
  }
  return trees;
}
