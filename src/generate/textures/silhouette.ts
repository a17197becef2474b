import type { Picture } from './picture.ts';

/** A near impostor is this many quads, one above the other: the trunk, and then the crown in three. */
export const BANDS = 4;
/** Where the crown's bands end, as shares of its depth. */
const CROWN_JOINTS = [0, 0.22, 0.6, 1];
/** Room for filtering, in texels. */
const MARGIN = 2;

export const OPACITY_ROWS = 16;
export const OPACITY_COLUMNS = 8;

/** How a kind of tree looks from the side, in shares of its height and its radius. */
export interface Silhouette {
  /** The edges of the bands, from the foot up. Together the bands hold every side view. */
  heights: number[];
  halfWidths: number[];
  /** How much it hides, as the mean of its side views: rows from the foot up, and columns from the trunk out. */
  opacity: Float32Array;
}

/** Narrows each edge by turns, halfway to the least that its neighbours allow, so that none takes all the slack. */
function fitBands(reaches: Float32Array, heights: number[]): number[] {
  const halfWidths = heights.map(() => Math.max(...reaches));
  function leastAt(edge: number): number {
    let least = 0;
    reaches.forEach((reach, row) => {
      const height = (row + 0.5) / reaches.length;
      const other = height < heights[edge] ? edge - 1 : edge + 1;
      const nearness = (height - heights[other]) / (heights[edge] - heights[other]);
      if (nearness > 0) least = Math.max(least, halfWidths[other] + (reach - halfWidths[other]) / nearness);
    });
    return least;
  }
  for (let round = 0; round < 6; round++) {
    for (let edge = 0; edge <= BANDS; edge++) halfWidths[edge] = (halfWidths[edge] + leastAt(edge)) / 2;
  }
  return halfWidths;
}

const areaOf = ({ heights, halfWidths }: Omit<Silhouette, 'opacity'>): number =>
  heights
    .slice(1)
    .reduce((sum, top, band) => sum + (top - heights[band]) * (halfWidths[band] + halfWidths[band + 1]), 0);

/** Measures the first `cells` square cells of a strip of views, each mirrored too. */
export function measureSilhouette({ width, height: size, data }: Picture, cells: number): Silhouette {
  const reaches = new Float32Array(size);
  const opacity = new Float32Array(OPACITY_ROWS * OPACITY_COLUMNS);
  const texelShare = opacity.length / (cells * size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < cells * size; column++) {
      if (data[(row * width + column) * 4 + 3] === 0) continue;
      const out = Math.abs((column % size) + 0.5 - size / 2) / (size / 2);
      opacity[Math.floor((row / size) * OPACITY_ROWS) * OPACITY_COLUMNS + Math.floor(out * OPACITY_COLUMNS)] +=
        texelShare;
      for (let near = Math.max(0, row - 1); near <= Math.min(size - 1, row + 1); near++)
        reaches[near] = Math.max(reaches[near], Math.min(1, out + MARGIN / (size / 2)));
    }
  }
  const fits = Array.from({ length: 14 }, (_, step) => {
    const crownBase = 0.04 * (step + 1);
    const heights = [0, ...CROWN_JOINTS.map((joint) => crownBase + joint * (1 - crownBase))];
    return { heights, halfWidths: fitBands(reaches, heights) };
  });
  return { ...fits.reduce((best, fit) => (areaOf(fit) < areaOf(best) ? fit : best)), opacity };
}
