import type { Picture } from './picture';

/** A hexagon round a silhouette: its half widths at the foot, the waist and the top, and the waist's height, as shares. */
export type Outline = [foot: number, waist: number, top: number, waistHeight: number];

/** Room for filtering, in texels. */
const MARGIN = 2;

/** The smallest such hexagon that holds the first `cells` square cells of a strip, each mirrored too. */
export function fitOutline({ width, height: size, data }: Picture, cells: number): Outline {
  const reaches = new Float32Array(size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < cells * size; column++) {
      if (data[(row * width + column) * 4 + 3] === 0) continue;
      reaches[row] = Math.max(
        reaches[row],
        Math.min(1, (Math.abs((column % size) + 0.5 - size / 2) + MARGIN) / (size / 2)),
      );
    }
  }

  let best: Outline = [1, 1, 1, 0.5];
  const areaOf = ([foot, waist, top, height]: Outline): number =>
    (foot + waist) * height + (waist + top) * (1 - height);
  for (let waist = Math.max(...reaches); waist <= 1; waist += 0.05) {
    for (let waistRow = 4; waistRow < size; waistRow += 4) {
      const ends = [0, 0];
      reaches.forEach((reach, row) => {
        const end = row < waistRow ? 0 : 1;
        const along = Math.abs(row + 0.5 - waistRow) / (end === 0 ? waistRow : size - waistRow);
        ends[end] = Math.max(ends[end], waist + (reach - waist) / along);
      });
      const outline: Outline = [ends[0], waist, ends[1], waistRow / size];
      if (areaOf(outline) < areaOf(best)) best = outline;
    }
  }
  return best;
}
