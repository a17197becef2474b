import { lerp, ramp } from '../scalar.ts';
import { createPicture, type Picture } from '../textures/picture.ts';
import { Sketch } from '../textures/sketch.ts';
import { DRAWINGS } from './drawings.ts';

/** The side of one drawing, and how many the atlas has across and up. */
export const HERB_TEXELS = 336;
export const HERB_COLUMNS = 6;
export const HERB_ROWS = Math.ceil(Object.keys(DRAWINGS).length / HERB_COLUMNS);

/** The trapezium round a drawing: its width at the foot and at the top, and its height, as shares of a cell. */
export type Card = [foot: number, top: number, height: number];

/** Coarse mipmaps spread a drawing by this much, in texels. */
const MARGIN = 3;

/** A clear pixel costs as much as a leaf, so this finds the least trapezium that holds the drawing. */
function fitCard({ width, height, data }: Picture): Card {
  const reaches = Array.from({ length: height }, (_, row) => {
    let reach = 0;
    for (let column = 0; column < width; column++)
      if (data[4 * (row * width + column) + 3] > 0) reach = Math.max(reach, Math.abs(column - width / 2) + MARGIN);
    return reach;
  });
  const rows = Math.min(height, reaches.findLastIndex((reach) => reach > 0) + MARGIN);
  const widest = Math.max(...reaches);
  let [foot, top] = [widest, widest];
  for (let tried = MARGIN; tried <= width / 2; tried++) {
    const needed = Math.max(
      ...reaches.slice(0, rows).map((reach, row) => tried + ((reach - tried) * rows) / (row + 1)),
    );
    if (needed <= width / 2 && tried + needed < foot + top) [foot, top] = [tried, needed];
  }
  return [(2 * foot) / width, (2 * top) / width, rows / height];
}

/** A plant shades its own lower part: its foot is this bright, and this share of its height is dimmed at all. */
const SELF_SHADE = { foot: 0.55, reach: 0.55 };

function shadeFoot({ width, height, data }: Picture, [, , tall]: Card): void {
  for (let at = 0; at < width * height; at++)
    data[4 * at] *= lerp(SELF_SHADE.foot, 1, ramp(0, SELF_SHADE.reach * tall * height, Math.floor(at / width)));
}

/** Every drawing, row by row. Red is brightness; green marks petals, berries and seed heads. */
export function paintHerbAtlas(): { atlas: Picture; cards: Card[] } {
  const atlas = createPicture(HERB_COLUMNS * HERB_TEXELS, HERB_ROWS * HERB_TEXELS);
  const cards = Object.values(DRAWINGS).map((draw, cell) => {
    const sketch = new Sketch(HERB_TEXELS, 7 + cell);
    draw(sketch);
    const card = fitCard(sketch.picture);
    shadeFoot(sketch.picture, card);
    const [left, bottom] = [cell % HERB_COLUMNS, Math.floor(cell / HERB_COLUMNS)].map((at) => at * HERB_TEXELS);
    for (let row = 0; row < HERB_TEXELS; row++) {
      const texels = sketch.picture.data.subarray(4 * row * HERB_TEXELS, 4 * (row + 1) * HERB_TEXELS);
      atlas.data.set(texels, 4 * ((bottom + row) * atlas.width + left));
    }
    return card;
  });
  return { atlas, cards };
}
