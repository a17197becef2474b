import { quadIndices, sortIntoChunks, type Chunks } from './chunks';
import { TREE_KINDS, type Plant } from './kinds';
import { clamp } from './scalar';
import type { Area } from './scatter';

/** 16-bit numbers for each vertex. */
export const IMPOSTOR_STRIDE = 8;
/** A vertex's fourth number is its kind times this, plus its corner. */
export const CORNERS = 16;
const FULL = 65535;

/** Near trees are bound by pixels, so a hexagon hugs their outline. Far ones are bound by vertices, and get a box. */
const HEXAGON = [0, 1, 2, 3, 4, 5];
const BOX = [6, 7, 8, 9];

/**
 * A tile's trees as vertices for one plain draw. Instancing would be smaller, but an instance of two triangles
 * leaves most of a GPU idle and costs a software renderer a whole draw. shaders/impostor.glsl unpacks them: x and z
 * in metres from the tile's corner, height as a share of the tile's range, kind and corner; turn, scale, tint, lean.
 * The chunks' boxes hold the trees' feet.
 */
export function packImpostors(
  plants: Plant[],
  area: Area,
  range: { minHeight: number; maxHeight: number },
  isNear: boolean,
): { vertices: Uint16Array; chunks: Chunks } {
  const trees = plants.filter((plant) => plant.kind < TREE_KINDS);
  const corners = isNear ? HEXAGON : BOX;
  const vertices = new Uint16Array(trees.length * corners.length * IMPOSTOR_STRIDE);
  const feet = new Float32Array(trees.length * corners.length * 3);
  const toShare = FULL / Math.max(1e-3, range.maxHeight - range.minHeight);
  let vertex = 0;
  for (const tree of trees) {
    for (const corner of corners) {
      const at = vertex * IMPOSTOR_STRIDE;
      feet[vertex * 3] = vertices[at] = tree.x - area.x;
      feet[vertex * 3 + 1] = tree.y;
      feet[vertex++ * 3 + 2] = vertices[at + 2] = tree.z - area.z;
      vertices[at + 1] = clamp((tree.y - range.minHeight) * toShare, 0, FULL);
      vertices[at + 3] = tree.kind * CORNERS + corner;
      vertices[at + 4] = tree.turn * FULL;
      vertices[at + 5] = (tree.scale / 2) * FULL;
      vertices[at + 6] = tree.tint * FULL;
      vertices[at + 7] = (tree.lean + 0.5) * FULL;
    }
  }
  return { vertices, chunks: sortIntoChunks(quadIndices(trees.length, corners.length / 2 - 1), feet, area.width) };
}
