import { TREE_KINDS, type Plant } from './kinds';
import type { Area } from './scatter';

/** 16-bit numbers for each vertex. */
export const IMPOSTOR_STRIDE = 8;
const FULL = 65535;

/**
 * A tile's trees as four vertices each, for one plain draw. Instancing would be smaller, but a two-triangle instance
 * leaves most of a GPU idle and costs a software renderer a whole draw. shaders/impostor.glsl unpacks them:
 * x and z in metres from the tile's corner, height as a share of the tile's range, kind × 4 + corner; turn, scale, tint, lean.
 */
export function packImpostors(
  plants: Plant[],
  area: Area,
  range: { minHeight: number; maxHeight: number },
): Uint16Array {
  const trees = plants.filter((plant) => plant.kind < TREE_KINDS);
  const rows = new Uint16Array(trees.length * 4 * IMPOSTOR_STRIDE);
  const toShare = FULL / Math.max(1e-3, range.maxHeight - range.minHeight);
  let at = 0;
  for (const tree of trees) {
    for (let corner = 0; corner < 4; corner++, at += IMPOSTOR_STRIDE) {
      rows[at] = tree.x - area.x;
      rows[at + 1] = Math.min(FULL, Math.max(0, (tree.y - range.minHeight) * toShare));
      rows[at + 2] = tree.z - area.z;
      rows[at + 3] = tree.kind * 4 + corner;
      rows[at + 4] = tree.turn * FULL;
      rows[at + 5] = (tree.scale / 2) * FULL;
      rows[at + 6] = tree.tint * FULL;
      rows[at + 7] = (tree.lean + 0.5) * FULL;
    }
  }
  return rows;
}
