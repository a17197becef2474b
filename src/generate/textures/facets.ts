import { hashUnit } from '../random.ts';
import type { Picture } from './picture.ts';
import { packChannels, tilingCells, tilingNoise } from './tiling.ts';

/** The tilt of a block's faces, along u and v: a ledge on top, a flank on each side, an overhang, and the front. */
const FACES = [
  [0, 1],
  [-1, -0.1],
  [1, -0.1],
  [0, -1],
  [0, 0],
];
/** How far from the block's middle each face begins, in cells. */
const SETBACKS = [0.12, 0.1, 0.1, 0.3, 0];

/** Each cell as a chiselled block. Facets that lean at random would read as blotches; these read as relief. */
function facetCells(
  seed: number,
  columns: number,
  rows: number,
  warp: Float32Array,
): { tilts: Float32Array; cell: Uint16Array; edge: Float32Array } {
  const { cell, edge, offsets } = tilingCells(seed, columns, rows, warp);
  const blocks = Array.from({ length: columns * rows }, (_, block) =>
    FACES.map((tilt, face) => tilt.map((lean, axis) => lean + 0.8 * (hashUnit(block, 2 * face + axis, seed) - 0.5))),
  );
  const tilts = new Float32Array(offsets.length);
  for (let at = 0; at < cell.length; at++) {
    // A block is what lies under all of its faces, so the lowest one shows.
    let deepest = -Infinity;
    for (let face = 0; face < FACES.length; face++) {
      const tilt = blocks[cell[at]][face];
      const depth = tilt[0] * offsets[2 * at] + tilt[1] * offsets[2 * at + 1] - SETBACKS[face];
      if (depth <= deepest) continue;
      deepest = depth;
      tilts[2 * at] = tilt[0];
      tilts[2 * at + 1] = tilt[1];
    }
  }
  return { tilts, cell, edge };
}

/** Rock: each facet's tilt along u and v, its tone, and 0 in the cracks along some of its edges. */
export function paintFacets(): Picture {
  const warp = tilingNoise(51, 16, 2).map((value) => 0.06 * value);
  const large = facetCells(1, 6, 4, warp);
  const small = facetCells(2, 15, 13, warp);
  const cracks = tilingNoise(55, 8, 2);
  const tilt = (axis: number) => (at: number) =>
    0.5 + 0.27 * large.tilts[2 * at + axis] + 0.06 * small.tilts[2 * at + axis];
  return packChannels(
    tilt(0),
    tilt(1),
    (at) => 0.7 * hashUnit(large.cell[at], 0, 3) + 0.3 * hashUnit(small.cell[at], 1, 3),
    (at) => 18 * large.edge[at] + 1.6 * cracks[at] + 0.25,
  );
}
