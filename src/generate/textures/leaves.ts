import type { Species } from '../../params/species.ts';
import { createRandom, type Random } from '../random.ts';
import { createPicture, bladeOutline, paintBlade, type Blade, type Picture } from './picture.ts';

export const LEAF_TEXELS = 512;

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
  [0.88, 0.42],
  [0.12, 0.42],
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

/** A cluster is a heap of puffs, lowest first: the u and v of each, and its radius. Unlike sizes hide the repeats. */
const PUFFS = [
  [0.62, 0.2, 0.13],
  [0.3, 0.27, 0.16],
  [0.82, 0.42, 0.125],
  [0.53, 0.44, 0.2],
  [0.16, 0.52, 0.11],
  [0.72, 0.68, 0.15],
  [0.36, 0.7, 0.17],
  [0.55, 0.85, 0.09],
];

/**
 * Draws a twig to each puff, and calls `sprout` for spots all over it, this far apart. A puff is painted from its dark
 * underside to its light top. `x` and `y` run from -1 to 1 over it.
 */
function heap(
  paint: Paint,
  random: Random,
  spacing: number,
  sprout: (spot: { u: number; v: number }, x: number, y: number, depth: number) => void,
): void {
  const twig = (along: number): number => 0.007 - 0.004 * along;
  for (const [u, v] of PUFFS) {
    const [across, up] = [u - 0.5, v - 0.35];
    paint({ u: 0.5, v: 0.35, angle: Math.atan2(across, up), length: Math.hypot(across, up), halfWidth: twig }, 1.5);
  }
  for (const [u, v, radius] of PUFFS) {
    const count = Math.round(Math.PI * (radius / spacing) ** 2);
    const spots = Array.from({ length: count }, (_, index) => {
      const [around, out] = [index * GOLDEN_ANGLE + random(), Math.sqrt((index + random()) / count)];
      return [out * Math.sin(around), out * Math.cos(around)];
    });
    for (const [x, y] of spots.sort((a, b) => a[1] - b[1]))
      sprout({ u: u + radius * x, v: v + 0.85 * radius * y }, x, y, 0.5 - 0.45 * y - 0.5 * (v - 0.5));
  }
}

/** Leaves spread from the top of each puff, and hang over each other like shingles. */
function broadleaves(paint: Paint, random: Random, longest: number, halfWidth: Blade['halfWidth']): void {
  heap(paint, random, 0.52 * longest, ({ u, v }, x, y, depth) => {
    const angle = Math.atan2(x, y - 0.55) + 2 * (random() - 0.5);
    const length = longest * (0.7 + 0.3 * random());
    const base = { u: u - 0.3 * length * Math.sin(angle), v: v - 0.3 * length * Math.cos(angle) };
    paint({ ...base, angle, length, halfWidth }, depth + 0.55 * (random() - 0.5));
  });
}

type Stem = Pick<Blade, 'u' | 'v' | 'angle' | 'length'>;

const pointOn = ({ u, v, angle }: Stem, along: number): { u: number; v: number } => ({
  u: u + along * Math.sin(angle),
  v: v + along * Math.cos(angle),
});
const NEEDLE = bladeOutline(0.003, 0.3);
const BACKING = bladeOutline(0.036, 0.3);

/** A shoot with needles all along it. This year's growth, at its tip, is the palest. */
function shoot(paint: Paint, stem: Stem, depth: number): void {
  for (let along = 0, side = 1; along < stem.length; along += 0.0046, side = -side) {
    const share = along / stem.length;
    const needle = { ...pointOn(stem, along), angle: stem.angle + side * (0.75 - 0.45 * share * share) };
    paint({ ...needle, length: 0.027, halfWidth: NEEDLE }, depth - 0.6 * share);
  }
}

/** A branchlet, with side shoots that shorten toward its tip. */
function branchlet(paint: Paint, random: Random, stem: Stem, depth: number): void {
  // A dark backing closes the pinholes between needles, which would sparkle from afar.
  paint({ ...stem, length: 0.85 * stem.length, halfWidth: BACKING }, depth + 0.2);
  for (let along = 0.04, side = 1; along < stem.length - 0.05; along += 0.023, side = -side) {
    const length = Math.min(0.07, 0.4 * (stem.length - along)) * (0.5 + 0.5 * random());
    const angle = stem.angle + side * (0.5 + 0.3 * random());
    shoot(paint, { ...pointOn(stem, along), angle, length }, depth - 1.1 * along + 0.4 * (random() - 0.5));
  }
  shoot(paint, stem, depth);
}

const PAINTERS: Record<Species['leafShape'], (paint: Paint, random: Random) => void> = {
  lobed(paint, random) {
    const outline = bladeOutline(0.026, 0.58);
    broadleaves(paint, random, 0.088, (along) => outline(along) * (0.76 + 0.3 * Math.abs(Math.sin(along * 10))));
  },
  oval: (paint, random) => broadleaves(paint, random, 0.088, bladeOutline(0.023)),
  blossom(paint, random) {
    PAINTERS.oval(paint, random);
    const halfWidth = bladeOutline(0.012, 0.7);
    heap(
      () => {},
      random,
      0.13,
      (spot, x, y) => {
        if (y < -0.3) return;
        const length = 0.024 + 0.014 * random();
        for (let petal = 0; petal < 5; petal++)
          paint({ ...spot, angle: x + 0.4 * Math.PI * petal, length, halfWidth, petal: 1 }, 0);
      },
    );
  },
  spray(paint, random) {
    const [shoulder, halfWidth] = [KITE[1][1], KITE[1][0] - 0.5];
    paint({ u: 0.5, v: 0.08, angle: 0, length: 0.66, halfWidth: bladeOutline(0.11) }, 1.4);
    // From the tip down, so that the pale end of each branchlet lies over the dark base of the next.
    branchlet(paint, random, { u: 0.5, v: 0.55, angle: 0, length: 0.41 }, 0.9);
    for (let index = 7; index >= 0; index--) {
      const v = 0.05 + 0.077 * index;
      const angle = 0.56 + 0.14 * random();
      const toEdge = (1 - v) / (Math.cos(angle) + (Math.sin(angle) * (1 - shoulder)) / halfWidth);
      const length = toEdge - 0.035;
      branchlet(paint, random, { u: 0.5, v, angle: index % 2 ? angle : -angle, length }, 1.25 - 0.5 * v);
    }
    shoot(paint, { u: 0.5, v: 0.03, angle: 0, length: 0.55 }, 1.3);
  },
  tuft(paint, random) {
    const halfWidth = bladeOutline(0.0062, 0.15);
    // Fans of long needles, drawn in toward the middle so that the card holds them.
    heap(paint, random, 0.088, ({ u, v }, x, y, depth) => {
      const base = { u: 0.5 + 0.88 * (u - 0.5), v: 0.45 + 0.85 * (v - 0.5) };
      const lean = Math.atan2(x, y + 0.8) + 0.6 * (random() - 0.5);
      for (let needle = -7; needle <= 7; needle++) {
        const length = 0.09 + 0.08 * random();
        paint({ ...base, angle: lean + 0.21 * needle, length, halfWidth }, depth + 0.5 * (random() - 0.5));
      }
    });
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
    const mark = 0.85 - 0.7 * depth + 0.25 * (random() - 0.5);
    paintBlade(picture, { ...blade, tone: 0.87 - 0.44 * depth + 0.12 * (random() - 0.5), mark });
  }, random);
  evenOut(picture);
  return picture;
}
