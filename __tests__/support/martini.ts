import Martini from '@mapbox/martini';
import { worstError } from './meshes.ts';

/** The fewest triangles with which martini truly stays within `bound`. Its own estimate of the error is too low. */
export function martiniTriangles(heights: Float32Array, size: number, bound: number): number {
  const tile = new Martini(size).createTile(heights);
  for (let asked = bound; ; asked *= 0.97) {
    const { vertices, triangles } = tile.getMesh(asked);
    const samples = triangles.map((vertex) => vertices[2 * vertex + 1] * size + vertices[2 * vertex]);
    if (worstError(heights, size, samples) <= bound) return triangles.length / 3;
  }
}
