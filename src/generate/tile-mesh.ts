import type { Survey } from './survey';

export interface TileMesh {
  /** x and z count from the tile's south-west corner; y is the true height. */
  positions: Float32Array;
  /** Triangles wholly above the water come first and those wholly below last, so each pass draws one range. */
  indices: Uint16Array;
  /** Indices before `landEnd` reach above the water, and those from `bedStart` reach below it. */
  landEnd: number;
  bedStart: number;
  minHeight: number;
  maxHeight: number;
}

/** The water passes overlap the waterline by this many metres, so that ripples never uncover a gap. */
export const WATERLINE_OVERLAP = 0.25;

/** How far a skirt hangs, in sample spacings. It must cover the step to a coarser neighbour on a cliff. */
const SKIRT_DEPTH = 6;

/** Gathers the samples that `triangles` uses into a mesh, and hangs a skirt from its border to hide cracks. */
export function buildTileMesh({ grid, heights }: Survey, triangles: Uint32Array, waterLevel: number): TileMesh {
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
      positions[vertexCount * 3 + 1] = height - hangs * SKIRT_DEPTH * spacing;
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

  const [dry, shore, sunk]: number[][] = [[], [], []];
  for (let at = 0; at < triangles.length; at += 3) {
    const a = triangles[at];
    const b = triangles[at + 1];
    const c = triangles[at + 2];
    const isDry = Math.min(heights[a], heights[b], heights[c]) > waterLevel + WATERLINE_OVERLAP;
    const list = isDry
      ? dry
      : Math.max(heights[a], heights[b], heights[c]) < waterLevel - WATERLINE_OVERLAP
        ? sunk
        : shore;
    list.push(vertex(a, 0), vertex(b, 0), vertex(c, 0));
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
    minHeight,
    maxHeight,
  };
}
