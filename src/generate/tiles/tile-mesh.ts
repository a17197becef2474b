import type { Survey } from './survey.ts';

export interface TileMesh {
  /** x and z count from the tile's south-west corner; y is the true height. */
  positions: Float32Array;
  /** Triangles wholly above the water come first and those wholly below last, so each pass draws one range. */
  indices: Uint16Array;
  /** Indices before `landEnd` reach above the water, and those from `bedStart` reach below it. */
  landEnd: number;
  bedStart: number;
  /** Vertices from this one on are the foot of the skirt. */
  skirtStart: number;
  minHeight: number;
  maxHeight: number;
}

/** The water passes overlap the waterline by this many metres, so that ripples never uncover a gap. */
export const WATERLINE_OVERLAP = 0.25;

/** How much further skirts hang while very different tiles meet, in metres. Always hanging so far would waste pixels. */
export const SKIRT_DROP = 400;

/** Deep enough to reach a neighbour two levels finer or one coarser, judging by how sharply the border bends. */
function skirtDepth({ grid: { size, spacing }, heights }: Survey, errorBound: number): number {
  let bend = 0;
  for (const [first, step] of [
    [0, 1],
    [size * (size - 1), 1],
    [0, size],
    [size - 1, size],
  ]) {
    for (let along = 1, at = first + step; along < size - 1; along++, at += step) {
      bend = Math.max(bend, Math.abs(heights[at - step] - 2 * heights[at] + heights[at + step]));
    }
  }
  return spacing + 2 * errorBound + bend;
}

/** Gathers the samples that `triangles` uses into a mesh, and hangs a skirt from its border to hide cracks. */
export function buildTileMesh(
  survey: Survey,
  triangles: Uint32Array,
  aboveWater: Float32Array,
  errorBound: number,
): TileMesh {
  const { grid, heights } = survey;
  const depth = skirtDepth(survey, errorBound);
  const { size, spacing } = grid;
  const last = size - 1;
  const positions = new Float32Array((Math.min(size * size, triangles.length) + 4 * size) * 3);
  // A sample's vertex number plus one; the second half is for the vertex at the foot of its skirt.
  const numbers = new Uint16Array(2 * size * size);
  let vertexCount = 0;
  let minHeight = Infinity;
  let maxHeight = -Infinity;

  function vertex(sample: number, hangs: 0 | 1): number {
    const slot = sample + hangs * size * size;
    if (numbers[slot] === 0) {
      const height = heights[sample];
      positions[vertexCount * 3] = (sample % size) * spacing;
      positions[vertexCount * 3 + 1] = height - hangs * depth;
      positions[vertexCount * 3 + 2] = Math.floor(sample / size) * spacing;
      minHeight = Math.min(minHeight, height);
      maxHeight = Math.max(maxHeight, height);
      numbers[slot] = ++vertexCount;
    }
    return numbers[slot] - 1;
  }

  function addSkirt(from: number, to: number, list: number[]): void {
    const alongRow = Math.abs(from - to) < size && (Math.max(from, to) <= last || Math.min(from, to) >= last * size);
    const column = from % size;
    if (!alongRow && !((column === 0 || column === last) && column === to % size)) return;
    list.push(vertex(to, 0), vertex(from, 0), vertex(from, 1), vertex(to, 0), vertex(from, 1), vertex(to, 1));
  }

  for (let at = 0; at < triangles.length; at++) vertex(triangles[at], 0);
  const skirtStart = vertexCount;
  const [dry, shore, sunk]: number[][] = [[], [], []];
  for (let at = 0; at < triangles.length; at += 3) {
    const a = triangles[at];
    const b = triangles[at + 1];
    const c = triangles[at + 2];
    const isDry = Math.min(aboveWater[a], aboveWater[b], aboveWater[c]) > WATERLINE_OVERLAP;
    const isSunk = Math.max(aboveWater[a], aboveWater[b], aboveWater[c]) < -WATERLINE_OVERLAP;
    const list = isDry ? dry : isSunk ? sunk : shore;
    list.push(numbers[a] - 1, numbers[b] - 1, numbers[c] - 1);
    addSkirt(a, b, list);
    addSkirt(b, c, list);
    addSkirt(c, a, list);
  }

  const landEnd = dry.length + shore.length;
  const indices = new Uint16Array(landEnd + sunk.length);
  indices.set(dry);
  indices.set(shore, dry.length);
  indices.set(sunk, landEnd);
  return {
    positions: positions.slice(0, vertexCount * 3),
    indices,
    landEnd,
    bedStart: dry.length,
    skirtStart,
    minHeight,
    maxHeight,
  };
}
