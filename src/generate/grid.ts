/** A square of the world, from its south-west corner. */
export interface Area {
  x: number;
  z: number;
  width: number;
}

/** A square of samples, stored row by row from the south-west corner. */
export interface Grid {
  /** World position of the first sample. */
  x: number;
  z: number;
  spacing: number;
  /** Samples along each side. */
  size: number;
}

/** The same grid with one more sample all round, so that border samples have all their neighbours. */
export function withApron({ x, z, spacing, size }: Grid): Grid {
  return { x: x - spacing, z: z - spacing, spacing, size: size + 2 };
}

export function withoutApron(samples: Float32Array, size: number): Float32Array {
  const inner = new Float32Array(size * size);
  for (let row = 0; row < size; row++) {
    const start = (row + 1) * (size + 2) + 1;
    inner.set(samples.subarray(start, start + size), row * size);
  }
  return inner;
}

/**
 * Unit normals, from heights that have an apron. Each is the area-weighted mean of the six triangles that meet at
 * the vertex in `gridIndices`; summing their cross products leaves this stencil.
 */
export function gridNormals(apronHeights: Float32Array, { size, spacing }: Grid): Float32Array {
  const normals = new Float32Array(size * size * 3);
  const stride = size + 2;
  const y = 6 * spacing;
  for (let row = 0, out = 0; row < size; row++) {
    for (let at = (row + 1) * stride + 1, end = at + size; at < end; at++, out += 3) {
      const eastward = apronHeights[at + 1] - apronHeights[at - 1];
      const northward = apronHeights[at + stride] - apronHeights[at - stride];
      const diagonal = apronHeights[at + stride + 1] - apronHeights[at - stride - 1];
      const x = northward - 2 * eastward - diagonal;
      const z = eastward - 2 * northward - diagonal;
      const scale = 1 / Math.sqrt(x * x + y * y + z * z);
      normals[out] = x * scale;
      normals[out + 1] = y * scale;
      normals[out + 2] = z * scale;
    }
  }
  return normals;
}

/** Two triangles a cell, split from south-west to north-east, anticlockwise on a map. */
export function gridIndices(size: number): Uint32Array {
  const indices = new Uint32Array((size - 1) * (size - 1) * 6);
  for (let row = 0, out = 0; row < size - 1; row++) {
    for (let corner = row * size, end = corner + size - 1; corner < end; corner++, out += 6) {
      indices[out] = indices[out + 3] = corner;
      indices[out + 1] = corner + 1;
      indices[out + 2] = indices[out + 4] = corner + size + 1;
      indices[out + 5] = corner + size;
    }
  }
  return indices;
}

export interface GridMesh {
  /** x and z count from the grid's first sample. */
  positions: Float32Array;
  normals: Float32Array;
  indices: Uint32Array;
}

/** The undecimated mesh of a grid, from heights that have an apron. */
export function gridMesh(apronHeights: Float32Array, grid: Grid): GridMesh {
  const { size, spacing } = grid;
  const positions = new Float32Array(size * size * 3);
  for (let row = 0, out = 0; row < size; row++) {
    const first = (row + 1) * (size + 2) + 1;
    for (let column = 0; column < size; column++, out += 3) {
      positions[out] = column * spacing;
      positions[out + 1] = apronHeights[first + column];
      positions[out + 2] = row * spacing;
    }
  }
  return { positions, normals: gridNormals(apronHeights, grid), indices: gridIndices(size) };
}
