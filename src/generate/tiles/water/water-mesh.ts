import { BOX, sortIntoChunks, type Chunks } from '../chunks.ts';

/** A tile's share of one kind of water. Each vertex starts with its position, from the tile's corner. */
export interface WaterMesh {
  vertices: Float32Array;
  chunks: Chunks;
}

/** Collects interleaved vertices, and the triangles between them. */
export class WaterMeshBuilder {
  readonly vertices: number[] = [];
  readonly indices: number[] = [];
  readonly stride: number;

  constructor(layout: readonly (readonly [attribute: string, size: number])[]) {
    this.stride = layout.reduce((sum, [, size]) => sum + size, 0);
  }

  get vertexCount(): number {
    return this.vertices.length / this.stride;
  }

  /** Joins the last `rows` rows of `columns` vertices each into a sheet. */
  joinRows(rows: number, columns: number): void {
    const first = this.vertexCount - rows * columns;
    for (let row = 1; row < rows; row++) {
      for (let column = 1, at = first + row * columns + 1; column < columns; column++, at++)
        this.indices.push(at - columns - 1, at, at - columns, at - columns - 1, at - 1, at);
    }
  }

  /** Nothing, if it has no triangles. Its boxes are grown by `margin`, for vertices that a shader moves. */
  finish(tileWidth: number, margin = 0): WaterMesh | undefined {
    if (this.indices.length === 0) return undefined;
    const { vertices, stride, vertexCount } = this;
    const positions = new Float32Array(3 * vertexCount).map(
      (_, at) => vertices[Math.floor(at / 3) * stride + (at % 3)],
    );
    const indices = (vertexCount > 2 ** 16 ? Uint32Array : Uint16Array).from(this.indices);
    const chunks = sortIntoChunks(indices, positions, tileWidth);
    for (const boxes of [chunks.boxes, chunks.whole])
      boxes.forEach((value, at) => (boxes[at] = value + (at % BOX < 3 ? -margin : margin)));
    return { vertices: Float32Array.from(vertices), chunks };
  }
}
