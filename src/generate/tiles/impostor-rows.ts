import { quadIndices, sortIntoChunks, type Chunks } from './chunks.ts';
import { DEFAULT_CATALOGUE, type Catalogue } from '../catalogue/kinds.ts';
import type { Placement } from '../catalogue/placement.ts';
import { clamp } from '../scalar.ts';
import type { Area } from '../grid.ts';
import { BANDS } from '../textures/silhouette.ts';

/** 16-bit numbers for each vertex. */
export const IMPOSTOR_STRIDE = 8;
/** A vertex's fourth number is its kind times this, plus its corner. */
export const CORNERS = 16;
const FULL = 65535;

/** Near trees are bound by pixels, so bands hug their outline. Far ones are bound by vertices, and get a box. */
export const BANDED = Array.from({ length: 2 * (BANDS + 1) }, (_, corner) => corner);
const BOXED = [0, 1, 2, 3].map((corner) => BANDED.length + corner);

/** Where packed trees are measured from. */
export interface ImpostorFrame {
  x: number;
  z: number;
  minHeight: number;
  maxHeight: number;
}

/**
 * Trees as vertices for one plain draw. Instancing would be smaller, but an instance of two triangles leaves most
 * of a GPU idle and costs a software renderer a whole draw. shaders/impostor.glsl unpacks them: x and z in metres
 * from the frame's corner, height as a share of its range, kind and corner; turn, scale, tint, lean.
 */
export function writeImpostors(
  trees: Placement[],
  frame: ImpostorFrame,
  corners: number[],
  vertices: Uint16Array,
): void {
  const toShare = FULL / Math.max(1e-3, frame.maxHeight - frame.minHeight);
  let at = 0;
  for (const tree of trees) {
    for (const corner of corners) {
      vertices[at++] = tree.x - frame.x;
      vertices[at++] = clamp((tree.y - frame.minHeight) * toShare, 0, FULL);
      vertices[at++] = tree.z - frame.z;
      vertices[at++] = tree.kind * CORNERS + corner;
      vertices[at++] = tree.turn * FULL;
      vertices[at++] = (tree.scale / 2) * FULL;
      vertices[at++] = tree.tint * FULL;
      vertices[at++] = (tree.lean + 0.5) * FULL;
    }
  }
}

/** Those of a tile's plants that have an impostor, as boxes. The chunks' bounds hold the trees' feet. */
export function packImpostors(
  plants: Placement[],
  { x, z, width }: Area,
  { minHeight, maxHeight }: Pick<ImpostorFrame, 'minHeight' | 'maxHeight'>,
  { kinds }: Catalogue = DEFAULT_CATALOGUE,
): { vertices: Uint16Array; chunks: Chunks } {
  const trees = plants.filter((plant) => kinds[plant.kind].hasImpostor);
  const vertices = new Uint16Array(trees.length * BOXED.length * IMPOSTOR_STRIDE);
  writeImpostors(trees, { x, z, minHeight, maxHeight }, BOXED, vertices);
  const feet = new Float32Array(trees.length * BOXED.length * 3);
  for (let vertex = 0; vertex < feet.length / 3; vertex++) {
    const tree = trees[Math.floor(vertex / BOXED.length)];
    feet[vertex * 3] = tree.x - x;
    feet[vertex * 3 + 1] = tree.y;
    feet[vertex * 3 + 2] = tree.z - z;
  }
  return { vertices, chunks: sortIntoChunks(quadIndices(trees.length), feet, width) };
}
