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
    const first = at;
    vertices[first] = tree.x - frame.x;
    vertices[first + 1] = clamp((tree.y - frame.minHeight) * toShare, 0, FULL);
    vertices[first + 2] = tree.z - frame.z;
    vertices[first + 4] = tree.turn * FULL;
    vertices[first + 5] = (tree.scale / 2) * FULL;
    vertices[first + 6] = tree.tint * FULL;
    vertices[first + 7] = (tree.lean + 0.5) * FULL;
    for (let corner = 0; corner < corners.length; corner++, at += IMPOSTOR_STRIDE) {
      for (let part = 0; part < IMPOSTOR_STRIDE; part++) vertices[at + part] = vertices[first + part];
      vertices[at + 3] = tree.kind * CORNERS + corners[corner];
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
  for (let index = 0, at = 0; index < trees.length; index++) {
    const tree = trees[index];
    for (const end = at + 3 * BOXED.length; at < end; at += 3) {
      feet[at] = tree.x - x;
      feet[at + 1] = tree.y;
      feet[at + 2] = tree.z - z;
    }
  }
  return { vertices, chunks: sortIntoChunks(quadIndices(trees.length), feet, width) };
}
