import type { Species } from '../../params/species.ts';
import { createRandom, type Random } from '../random.ts';
import { createPicture, bladeOutline, paintBlade, type Blade, type Picture } from './picture.ts';

export const LEAF_TEXELS = 256;

type Corner = readonly [u: number, v: number];
/** The part of its picture that a leaf card shows: lower left, lower right, upper left, upper right. */
export type CardCorners = readonly [Corner, Corner, Corner, Corner];

const rectangle = (left: number, right: number): CardCorners => [
  [left, 0],
  [right, 0],
  [left, 1],
  [right, 1],
];
const KITE: CardCorners = [
  [0.5, 0],
  [0.94, 0.42],
  [0.06, 0.42],
  [0.5, 1],
];

/** Cards lie many layers deep, and a clear texel costs as much as a leaf. So each cluster is painted to fill its card. */
export const CARD_CORNERS: Record<Species['leafShape'], CardCorners> = {
  lobed: rectangle(0, 1),
  oval: rectangle(0, 1),
  spray: KITE,
  tuft: rectangle(0, 1),
  strand: rectangle(0.13, 0.87),
  blossom: rectangle(0, 1),
};

const GOLDEN_ANGLE = 2.39996;
type Paint = (blade: Omit<Blade, 'tone' | 'mark'>, depth: number) => void;

/** Sprigs round a cluster's centre: a bearing in turns, and a reach. Were they alike, crowns would be heaps of balls. */
const SPRIGS = [
  [0.04, 0.44],
  [0.13, 0.62],
  [0.23, 0.36],
  [0.31, 0.5],
  [0.4, 0.56],
  [0.52, 0.33],
  [0.62, 0.63],
  [0.72, 0.46],
  [0.8, 0.3],
  [0.89, 0.57],
];

/** Leaves stand to both sides of each sprig, in a light layer, and a dark one that shows between the sprigs. */
function sprigs(paint: Paint, random: Random, length: number, halfWidth: Blade['halfWidth']): void {
  for (const depth of [0.9, 0.2]) {
    for (const sprig of SPRIGS) {
      const [turns, reach] = depth > 0.5 ? [sprig[0] + 0.05, 0.3 + 0.4 * sprig[1]] : sprig;
      const curve = random() - 0.5;
      for (let out = reach - length, side = 1; out > 0; out -= 0.33 * length, side = -side) {
        const bearing = 2 * Math.PI * turns + curve * (reach - out) + (0.5 * length * (random() - 0.5)) / (out + 0.1);
        const [u, v] = [0.5 + out * Math.sin(bearing), 0.5 + out * Math.cos(bearing)];
        const angle = bearing + side * (0.25 + 0.9 * random());
        const long = length * (0.75 + 0.3 * random());
        const furthest = Math.max(
          Math.abs(u + long * Math.sin(angle) - 0.5),
          Math.abs(v + long * Math.cos(angle) - 0.5),
        );
        if (furthest < 0.49) paint({ u, v, angle, length: long, halfWidth }, depth - 0.6 * (out - 0.2));
      }
    }
  }
}

/** A shoot with needles all along it, which are shortest at its tip. */
function shoot(paint: Paint, { u, v, angle, length }: Omit<Blade, 'tone' | 'mark' | 'halfWidth'>, depth: number): void {
  const halfWidth = bladeOutline(0.0048, 0.3);
  for (let along = 0, side = 1; along < length; along += 0.009, side = -side) {
    const needle = { u: u + along * Math.sin(angle), v: v + along * Math.cos(angle), angle: angle + 0.62 * side };
    // This year's growth is the palest.
    paint({ ...needle, length: 0.046 - (0.016 * along) / length, halfWidth }, depth - (0.7 * along) / length);
  }
}

const PAINTERS: Record<Species['leafShape'], (paint: Paint, random: Random) => void> = {
  lobed(paint, random) {
    const outline = bladeOutline(0.036, 0.58);
    sprigs(paint, random, 0.12, (along) => outline(along) * (0.72 + 0.34 * Math.abs(Math.sin(along * 13))));
  },
  oval: (paint, random) => sprigs(paint, random, 0.105, bladeOutline(0.029)),
  blossom(paint, random) {
    PAINTERS.oval(paint, random);
    const halfWidth = bladeOutline(0.015, 0.7);
    for (let flower = 0; flower < 15; flower++) {
      const [around, out] = [flower * GOLDEN_ANGLE + 0.7 * random(), 0.36 * Math.sqrt((flower + 0.6) / 15)];
      const centre = { u: 0.5 + out * Math.sin(around), v: 0.5 + out * Math.cos(around) };
      const length = 0.032 + 0.018 * random();
      for (let petal = 0; petal < 5; petal++)
        paint({ ...centre, angle: around + 0.4 * Math.PI * petal, length, halfWidth, petal: 1 }, 0);
    }
  },
  spray(paint, random) {
    const [shoulder, halfWidth] = [KITE[1][1], KITE[1][0] - 0.5];
    for (let index = 0; index < 26; index++) {
      const v = 0.05 + (0.8 * index) / 26;
      const angle = 0.5 + 0.3 * random();
      const toEdge = (1 - v) / (Math.cos(angle) + (Math.sin(angle) * (1 - shoulder)) / halfWidth);
      const length = (toEdge - 0.05) * (0.55 + 0.45 * random());
      shoot(paint, { u: 0.5, v, angle: index % 2 ? angle : -angle, length }, 1.1 - 0.5 * v - 0.3 * random());
    }
    shoot(paint, { u: 0.5, v: 0.05, angle: 0, length: 0.88 }, 0.9);
  },
  tuft(paint, random) {
    const halfWidth = bladeOutline(0.0075, 0.25);
    // Bottle brushes of needles, darkest at their base: a shorter one between each sprig and the next, and then those.
    for (const [aside, share] of [
      [0.045, 0.83],
      [0, 1],
    ]) {
      for (const [turns, reach] of SPRIGS) {
        const around = 2 * Math.PI * (turns + aside);
        const tip = share * reach - 0.1;
        for (let out = 0, side = 1; out < tip; out += 0.0042, side = -side) {
          const [u, v] = [0.5 + out * Math.sin(around), 0.5 + out * Math.cos(around)];
          const angle = around + side * Math.min(0.95, 0.2 + 12 * (tip - out)) * (0.3 + 0.7 * random());
          const depth = 2.1 - share - (0.8 * out) / tip - 0.3 * random();
          paint({ u, v, angle, length: 0.07 + 0.035 * random(), halfWidth }, depth);
        }
      }
    }
  },
  strand(paint, random) {
    const halfWidth = bladeOutline(0.0065);
    for (let strand = 0; strand < 17; strand++) {
      const u = 0.18 + 0.04 * strand;
      const inset = 0.0036 * (strand - 8) ** 2;
      const depth = random();
      for (let v = 0.93 - 0.5 * inset - 0.35 * random() ** 2, side = 1; v > inset; v -= 0.014, side = -side) {
        const angle = side * (0.2 + 0.35 * random());
        paint({ u: u + 0.014 * Math.sin(7 * v + strand), v, angle, length: 0.052, halfWidth }, depth);
      }
    }
  },
};

/** Every cluster is this bright on average, so that an impostor, which has no single leaves, matches its mesh. */
export const MEAN_LEAF = 0.66;

function evenOut({ data }: Picture): void {
  let [brightness, coverage] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    brightness += data[at];
    coverage += data[at + 3];
  }
  for (let at = 0; at < data.length; at += 4) data[at] *= (MEAN_LEAF * coverage) / brightness;
}

/** A cluster of leaves. Red is each leaf's brightness, green how far it is turned to the light, and blue a petal. */
export function paintLeaves(shape: Species['leafShape'], seed: number): Picture {
  const picture = createPicture(LEAF_TEXELS);
  const random = createRandom(seed);
  PAINTERS[shape]((blade, depth) => {
    const mark = 0.65 - 0.3 * depth + 0.6 * (random() - 0.5);
    paintBlade(picture, { ...blade, tone: 0.85 - 0.38 * depth + 0.16 * (random() - 0.5), mark });
  }, random);
  evenOut(picture);
  return picture;
}
