import { hashUnit } from '../random.ts';
import { clamp } from '../scalar.ts';
import type { Picture } from './picture.ts';
import { packChannels, slopesOf, tilingCells, tilingNoise } from './tiling.ts';

/** Stones across the texture, of the large kind and of the gravel between them. */
const CELLS = { large: 11, small: 34 };
/** This share of the large cells holds a stone, whose radius in cells lies between these. */
const STONES = { share: 0.72, radii: [0.3, 0.62] };

/** Each cell's point as a worn dome, cut back from the cell's edges so that no two touch. */
function domes(
  seed: number,
  cells: number,
  share: number,
  warp: Float32Array,
): { heights: Float32Array; cell: Uint16Array } {
  const { cell, edge, offsets } = tilingCells(seed, cells, cells, warp);
  const [least, most] = STONES.radii;
  const heights = edge.map((fromEdge, at) => {
    if (hashUnit(cell[at], 1, seed) > share) return 0;
    const radius = least + (most - least) * hashUnit(cell[at], 2, seed);
    const round = 1 - (offsets[2 * at] ** 2 + offsets[2 * at + 1] ** 2) / radius ** 2;
    return Math.sqrt(clamp(round, 0, 1) * clamp(5 * fromEdge - 0.15, 0, 1));
  });
  return { heights, cell };
}

/** Water-worn stones on gravel: the slopes along u and v, each stone's tone, and the height, which is 0 in the gaps. */
export function paintCobbles(): Picture {
  const warp = tilingNoise(91, 16, 1).map((value) => 0.22 * value);
  const large = domes(5, CELLS.large, STONES.share, warp);
  const small = domes(6, CELLS.small, 1, warp);
  const heights = large.heights.map((height, at) => (height > 0 ? 0.4 + 0.6 * height : 0.35 * small.heights[at]));
  return packChannels(
    ...slopesOf(heights, -1.3),
    (at) => (large.heights[at] > 0 ? hashUnit(large.cell[at], 3, 5) : hashUnit(small.cell[at], 3, 6)),
    (at) => heights[at],
  );
}
