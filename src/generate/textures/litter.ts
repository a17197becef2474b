import { createPicture, type Picture } from './picture.ts';
import { leafInk, Sketch, turned, type Pen } from './sketch.ts';

export const LITTER_TEXELS = 512;

/** Strews things over a repeating picture. One that crosses an edge is drawn again at the other. */
function strew(
  sketch: Sketch,
  count: number,
  reach: number,
  draw: (pen: Pen, depth: number, luck: number) => void,
): void {
  const copies = (at: number): number[] => [at, at - 1, at + 1].filter((copy) => Math.abs(copy - 0.5) < 0.5 + reach);
  for (let index = 0; index < count; index++) {
    const [across, up, turn, luck] = [0, 0, 0, 0].map(() => sketch.between(0, 1));
    for (const u of copies(across))
      for (const v of copies(up)) draw({ u, v, angle: 2 * Math.PI * turn }, index / count, luck);
  }
}

/** What lies on top is lighter, which stands in for the shadows between the layers. */
const toneAt = (depth: number, luck: number): number => 0.2 + 0.5 * depth + 0.22 * ((7 * luck) % 1);

/**
 * The ground at arm's length, repeating. Red and green are the brightness and the hue of fallen leaves, blue is the
 * brightness of needles and twigs, and alpha that of moss. Each has a mean near 0.5.
 */
export function paintLitter(): Picture {
  const [leaves, needles, moss] = [1, 2, 3].map((seed) => new Sketch(LITTER_TEXELS, seed));
  strew(leaves, 2600, 0.05, (pen, depth, luck) =>
    leaves.leaf(
      pen,
      0.03 + 0.018 * ((13 * luck) % 1),
      0.024,
      { tone: toneAt(depth, luck), mark: luck },
      luck - 0.5,
      0.55,
    ),
  );
  strew(needles, 5200, 0.04, (pen, depth, luck) => needles.leaf(pen, 0.036, 0.005, leafInk(0.2 + toneAt(depth, luck))));
  strew(needles, 26, 0.14, (pen, _, luck) => {
    const ink = leafInk(luck < 0.6 ? 0.08 : 0.95);
    needles.stem(turned(needles.stem(pen, 0.06 + 0.08 * luck, luck - 0.5, 0.006, ink)(0.5), 0.6), 0.04, 0, 0.004, ink);
  });
  strew(moss, 5200, 0.02, (pen, depth, luck) => moss.dot(pen, 0.012, 0.024, leafInk(0.08 + toneAt(depth, luck))));

  const picture = createPicture(LITTER_TEXELS);
  /** Brightness is premultiplied, so the soil is added where nothing covers it. */
  const over = (soil: number, { picture: { data } }: Sketch, at: number): number =>
    data[at] + soil * (255 - data[at + 3]);
  for (let at = 0; at < picture.data.length; at += 4) {
    picture.data[at] = over(0.15, leaves, at);
    picture.data[at + 1] = leaves.picture.data[at + 1];
    picture.data[at + 2] = over(0.33, needles, at);
    picture.data[at + 3] = over(0.35, moss, at);
  }
  return picture;
}
