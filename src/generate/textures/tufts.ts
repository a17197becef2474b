import { createRandom } from '../random.ts';
import { createPicture, bladeOutline, paintBlade, type Picture } from './picture.ts';

export const TUFT_TEXELS = 256;

/** Four cells side by side: grass, flowers, reeds and a fern. Red is brightness; green marks petals and seed heads. */
export function paintTufts(): Picture {
  const picture = createPicture(4 * TUFT_TEXELS, TUFT_TEXELS);
  const random = createRandom(7);
  const tapered = (halfWidth: number) => (along: number) =>
    halfWidth * (1 - along ** 2.2) * Math.min(1, 0.25 + 6 * along);

  function blades(cell: number, count: number, tallest: number, halfWidth: number, splay: number): void {
    for (let blade = 0; blade < count; blade++) {
      const side = 2 * ((blade * 0.618) % 1) - 1;
      const length = tallest * (1 - 0.5 * random() * (0.4 + blade / count)) * (1 - 0.2 * side * side);
      const lean = splay * (0.85 * side + 0.8 * (random() - 0.5));
      const root = 0.2 * random() * Math.abs(side) + 0.08 * random();
      paintBlade(picture, {
        u: cell + 0.5 + 0.25 * side,
        // Roots at many heights hide the card's straight lower edge.
        v: root,
        angle: 0.4 * lean,
        length: length - root,
        halfWidth: tapered(halfWidth),
        curl: lean * 0.55,
        tone: 0.55 + 0.45 * random(),
        mark: 0,
      });
    }
  }

  blades(0, 27, 0.98, 0.0135, 0.3);

  blades(1, 18, 0.66, 0.012, 0.3);
  for (let flower = 0; flower < 6; flower++) {
    const [u, v] = [1.16 + 0.136 * flower, 0.55 + 0.36 * ((flower * 0.618) % 1)];
    paintBlade(picture, { u, v: 0, angle: 0, length: v, halfWidth: () => 0.005, tone: 0.6, mark: 0 });
    for (let petal = 0; petal < 7; petal++) {
      paintBlade(picture, {
        u,
        v,
        angle: petal * 0.898 + flower,
        length: 0.034 + 0.022 * Math.abs(Math.sin(petal * 0.898 + flower)),
        halfWidth: bladeOutline(0.0105, 0.65),
        tone: 0.7 + 0.3 * random(),
        mark: 1,
      });
    }
    paintBlade(picture, {
      u,
      v: v - 0.012,
      angle: 0,
      length: 0.024,
      halfWidth: bladeOutline(0.013, 0.5),
      tone: 1,
      mark: 0.3,
    });
  }

  blades(2, 17, 0.95, 0.011, 0.22);
  for (const [u, length] of [
    [2.33, 0.8],
    [2.52, 0.97],
    [2.68, 0.88],
  ]) {
    paintBlade(picture, { u, v: 0, angle: 0, length, halfWidth: () => 0.005, tone: 0.7, mark: 0 });
    paintBlade(picture, {
      u,
      v: length - 0.15,
      angle: 0,
      length: 0.12,
      halfWidth: bladeOutline(0.02, 0.5),
      tone: 0.8,
      mark: 1,
    });
  }

  for (const lean of [0.05, -0.3, 0.36, -0.62, 0.66]) {
    let [u, v] = [3.5, 0];
    const step = 0.05 - 0.03 * Math.abs(lean);
    const tone = 0.6 + 0.35 * random();
    for (let pair = 0; pair < 18; pair++) {
      const angle = lean * (0.4 + pair / 8);
      [u, v] = [u + step * Math.sin(angle), v + step * Math.cos(angle)];
      const length = 0.02 + 0.11 * Math.sin((Math.PI * (pair + 2)) / 20.5);
      for (const side of [-1.15, 1.15])
        paintBlade(picture, { u, v, angle: angle + side, length, halfWidth: bladeOutline(0.016, 0.3), tone, mark: 0 });
    }
  }
  return picture;
}
