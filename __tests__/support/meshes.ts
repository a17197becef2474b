// Checks on triangle meshes that share no code with the generators.

/** Calls `visit` with the mesh's height over every sample beneath every triangle, by barycentric weights. */
export function rasterize(
  heights: ArrayLike<number>,
  size: number,
  triangles: ArrayLike<number>,
  visit: (sample: number, meshHeight: number) => void,
): void {
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [triangles[at], triangles[at + 1], triangles[at + 2]];
    const [ax, bx, cx] = [a % size, b % size, c % size];
    const [az, bz, cz] = [(a - ax) / size, (b - bx) / size, (c - cx) / size];
    const area = (bx - ax) * (cz - az) - (bz - az) * (cx - ax);
    for (let z = Math.min(az, bz, cz); z <= Math.max(az, bz, cz); z++) {
      for (let x = Math.min(ax, bx, cx); x <= Math.max(ax, bx, cx); x++) {
        const ofB = ((x - ax) * (cz - az) - (z - az) * (cx - ax)) / area;
        const ofC = ((bx - ax) * (z - az) - (bz - az) * (x - ax)) / area;
        if (ofB < 0 || ofC < 0 || ofB + ofC > 1 + 1e-9) continue;
        visit(z * size + x, heights[a] + ofB * (heights[b] - heights[a]) + ofC * (heights[c] - heights[a]));
      }
    }
  }
}

/** The largest vertical distance from a sample to the mesh; infinite if any sample is left uncovered. */
export function worstError(heights: ArrayLike<number>, size: number, triangles: ArrayLike<number>): number {
  const covered = new Uint8Array(size * size);
  let worst = 0;
  rasterize(heights, size, triangles, (sample, height) => {
    covered[sample] = 1;
    worst = Math.max(worst, Math.abs(height - heights[sample]));
  });
  return covered.includes(0) ? Infinity : worst;
}

/** The height of a mesh over a point, or NaN if it has none there. Upright triangles, such as skirts, are ignored. */
export function drawnHeight(
  mesh: { positions: Float32Array; indices: ArrayLike<number> },
  x: number,
  z: number,
): number {
  const { positions: p, indices } = mesh;
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at];
    const b = 3 * indices[at + 1];
    const c = 3 * indices[at + 2];
    const area = (p[b] - p[a]) * (p[c + 2] - p[a + 2]) - (p[b + 2] - p[a + 2]) * (p[c] - p[a]);
    const ofB = ((x - p[a]) * (p[c + 2] - p[a + 2]) - (z - p[a + 2]) * (p[c] - p[a])) / area;
    const ofC = ((p[b] - p[a]) * (z - p[a + 2]) - (p[b + 2] - p[a + 2]) * (x - p[a])) / area;
    if (area !== 0 && ofB >= 0 && ofC >= 0 && ofB + ofC <= 1 + 1e-9)
      return p[a + 1] + ofB * (p[b + 1] - p[a + 1]) + ofC * (p[c + 1] - p[a + 1]);
  }
  return NaN;
}
