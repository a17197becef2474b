import { errorBound, TILE_CELLS, tileWidth } from '../../generate/tiles/tile.ts';
import type { World } from '../world.ts';

/** A height that the drawn ground does not exceed at a point, while a coarse or outdated tile stands in there. */
export function standInHeight(world: World, x: number, z: number): number {
  for (const { tile, ground, transform } of world.tiles.shown) {
    const { level } = tile.address;
    const spacing = tileWidth(level) / TILE_CELLS;
    const column = Math.floor((x - transform.position.x) / spacing);
    const row = Math.floor((z - transform.position.z) / spacing);
    if (column < 0 || row < 0 || column >= TILE_CELLS || row >= TILE_CELLS) continue;
    if (level === 0 && tile.revision === world.revisions.ground) break;
    const { heights } = ground!.survey;
    const [south, north] = [row, row + 1].map((line) => line * (TILE_CELLS + 1) + column);
    return (
      Math.max(heights[south], heights[south + 1], heights[north], heights[north + 1]) +
      errorBound(level, world.quality)
    );
  }
  return -Infinity;
}
