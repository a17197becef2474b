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
};

const GOLDEN_ANGLE = 2.39996;
type Paint = (blade: Omit<Blade, 'tone' | 'mark'>, depth: number) => void;

/** Sprigs round a cluster's centre, as a bearing in turns and a reach. No two match, or a crown would be a heap of balls. */
const SPRIGS = [
  [0.12, 0.56],
  [0.25, 0.42],
  [0.39, 0.5],
  [0.52, 0.3],
  [0.63, 0.57],
  [0.77, 0.4],
  [0.88, 0.5],
  [0.99, 0.42],
];

/** Leaves stand on both sides of each sprig, closer together toward the centre, which is painted last. */
function sprigs(paint: Paint, random: Random, length: number, halfWidth: Blade['halfWidth']): void {
  for (let along = 1, side = 1; along > 0; along -= 0.03 + 0.06 * along, side = -side) {
    for (const [turns, reach] of SPRIGS) {
      const bearing = 2 * Math.PI * turns + 0.2 * (random() - 0.5);
      const out = along * (reach - 0.62 * length);
      const angle = bearing + side * (along === 1 ? 0.3 : 1.15 - 0.3 * along) + 0.6 * (random() - 0.5);
      const [u, v] = [0.5 + out * Math.sin(bearing), 0.5 + out * Math.cos(bearing)];
      paint({ u, v, angle, length: length * (0.75 + 0.25 * random()), halfWidth }, along);
    }
  }
}

const PAINTERS: Record<Species['leafShape'], (paint: Paint, random: Random) => void> = {
  lobed(paint, random) {
    const outline = bladeOutline(0.044, 0.58);
    sprigs(paint, random, 0.15, (along) => outline(along) * (0.72 + 0.34 * Math.abs(Math.sin(along * 13))));
  },
  oval: (paint, random) => sprigs(paint, random, 0.135, bladeOutline(0.036)),
  spray(paint, random) {
    const outline = bladeOutline(0.022, 0.3);
    const needled = (along: number): number => outline(along) * (0.6 + 0.6 * ((along * 14) % 1));
    for (let shoot = 39; shoot >= 0; shoot--) {
      const v = 0.04 + (0.84 * shoot) / 40;
      const side = shoot % 2 ? 1 : -1;
      const angle = 0.6 + 0.25 * random();
      const [[, shoulder], halfWidth] = [KITE[1], KITE[1][0] - 0.5];
      const toEdge = (1 - v) / (Math.cos(angle) + (Math.sin(angle) * (1 - shoulder)) / halfWidth);
      const length = toEdge * (0.55 + 0.45 * random());
      paint({ u: 0.5, v, angle: side * angle, length, halfWidth: needled, curl: -0.06 * side }, 1 - v);
    }
    paint({ u: 0.5, v: 0.05, angle: 0, length: 0.93, halfWidth: needled }, 0.3);
  },
  tuft(paint, random) {
    for (let tuft = 13; tuft >= 0; tuft--) {
      const around = tuft * GOLDEN_ANGLE;
      const out = Math.sqrt(tuft / 13) * (0.37 - 0.07 * Math.cos(4 * around));
      const [u, v] = [0.5 + out * Math.sin(around), 0.5 + out * Math.cos(around)];
      const room = 0.5 - Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5));
      const depth = random();
      for (let needle = 0; needle < 22; needle++) {
        const length = Math.min(room, 0.15 + 0.08 * random());
        paint(
          { u, v, angle: needle * GOLDEN_ANGLE + 0.4 * random(), length, halfWidth: bladeOutline(0.015, 0.25) },
          depth,
        );
      }
    }
  },
  strand(paint, random) {
    for (let strand = 0; strand < 11; strand++) {
      const u = 0.185 + 0.063 * strand;
      const inset = 0.009 * (strand - 5) ** 2;
      const depth = random();
      for (let v = 0.91 - 0.5 * inset - 0.3 * random() ** 2, side = 1; v > inset; v -= 0.021, side = -side) {
        const angle = side * (0.2 + 0.3 * random());
        paint(
          { u: u + 0.018 * Math.sin(7 * v + strand), v, angle, length: 0.082, halfWidth: bladeOutline(0.0105) },
          depth,
        );
      }
    }
    // Every cluster has a solid centre; see `spreadCard`.
    paint({ u: 0.5, v: 0.42, angle: 0, length: 0.16, halfWidth: bladeOutline(0.03) }, 0.5);
  },
};

/** A cluster of leaves. Red is each leaf's brightness, and green how far it is turned toward or from the light. */
export function paintLeaves(shape: Species['leafShape'], seed: number): Picture {
  const picture = createPicture(LEAF_TEXELS);
  const random = createRandom(seed);
  PAINTERS[shape](
    (blade, depth) =>
      paintBlade(picture, { ...blade, tone: 0.8 - 0.3 * depth + 0.24 * (random() - 0.3), mark: random() }),
    random,
  );
  return picture;
}
