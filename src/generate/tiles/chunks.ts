import { clamp } from '../scalar.ts';

/** A tile is culled in this many pieces along each side. */
const CHUNKS_ACROSS = 8;
/** Numbers in a chunk's box: its least x, y and z, and then its greatest. */
export const BOX = 6;

/** Indices sorted into the chunks that have any. Chunk `n` runs from `starts[n]` to `starts[n + 1]`. */
export interface Chunks {
  indices: Uint16Array | Uint32Array;
  starts: Uint32Array;
  /** Measured from the tile's corner. */
  boxes: Float32Array;
  /** One box round them all. */
  whole: Float32Array;
}

/** Triangles for upright strips of `tall` quads each, whose corners count across and then up. */
export function quadIndices(strips: number, tall = 1): Uint32Array {
  const indices = new Uint32Array(strips * tall * 6);
  for (let quad = 0, at = 0; at < indices.length; quad++, at += 6) {
    const corner = 2 * (quad + Math.floor(quad / tall));
    indices[at] = indices[at + 3] = corner;
    indices[at + 1] = corner + 1;
    indices[at + 2] = indices[at + 4] = corner + 3;
    indices[at + 5] = corner + 2;
  }
  return indices;
}

/** Widens a box along one axis, whose least value is at `low`, to hold a value. */
function stretch(boxes: Float32Array, low: number, value: number): void {
  if (value < boxes[low]) boxes[low] = value;
  if (value > boxes[low + 3]) boxes[low + 3] = value;
}

/** Sorts triangles by the middle of their first edge, and boxes each chunk round its own triangles. */
export function sortIntoChunks(triangles: Uint16Array | Uint32Array, positions: Float32Array, width: number): Chunks {
  const cellOf = (a: number, b: number): number =>
    clamp(Math.floor(((positions[a] + positions[b]) * CHUNKS_ACROSS) / width / 2), 0, CHUNKS_ACROSS - 1);
  const cells = new Uint8Array(triangles.length / 3);
  const counts = new Uint32Array(CHUNKS_ACROSS ** 2);
  for (let triangle = 0, at = 0; triangle < cells.length; triangle++, at += 3) {
    const a = triangles[at] * 3;
    const b = triangles[at + 1] * 3;
    counts[(cells[triangle] = cellOf(a + 2, b + 2) * CHUNKS_ACROSS + cellOf(a, b))] += 3;
  }

  const used = [...counts.keys()].filter((cell) => counts[cell] > 0);
  const chunkOf = new Uint8Array(counts.length);
  const starts = new Uint32Array(used.length + 1);
  used.forEach((cell, chunk) => {
    chunkOf[cell] = chunk;
    starts[chunk + 1] = starts[chunk] + counts[cell];
  });

  const indices = triangles.slice();
  const boxes = new Float32Array(used.length * BOX).map((_, at) => (at % BOX < 3 ? Infinity : -Infinity));
  const next = starts.slice();
  for (let triangle = 0; triangle < cells.length; triangle++) {
    const chunk = chunkOf[cells[triangle]];
    const out = (next[chunk] += 3) - 3;
    const box = chunk * BOX;
    for (let corner = 0; corner < 3; corner++) {
      const at = 3 * (indices[out + corner] = triangles[3 * triangle + corner]);
      stretch(boxes, box, positions[at]);
      stretch(boxes, box + 1, positions[at + 1]);
      stretch(boxes, box + 2, positions[at + 2]);
    }
  }
  const whole = boxes.slice(0, BOX);
  boxes.forEach((value, at) => (whole[at % BOX] = (at % BOX < 3 ? Math.min : Math.max)(whole[at % BOX], value)));
  return { indices, starts, boxes, whole };
}
