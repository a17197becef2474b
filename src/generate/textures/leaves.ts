import type { Species } from '../../params/species';
import { createRandom, type Random } from '../random';
import { createPicture, lance, paintBlade, type Blade, type Picture } from './picture';

const SIZE = 256;
type Paint = (blade: Omit<Blade, 'tone' | 'mark'>, depth: number) => void;

/** Leaves spiral out from the middle and point away from it. The rim is painted first, so it lies behind. */
function rosette(paint: Paint, random: Random, count: number, length: number, halfWidth: Blade['halfWidth']): void {
  for (let leaf = count; leaf > 0; leaf--) {
    const around = leaf * 2.39996 + 0.5 * random();
    const out = (0.49 - length) * Math.sqrt(leaf / count) * (0.82 + 0.18 * Math.sin(5 * around));
    const angle = around + 1.7 * (random() - 0.5);
    paint(
      {
        u: 0.5 + out * Math.sin(around),
        v: 0.5 + out * Math.cos(around),
        angle,
        length: length * (0.75 + 0.25 * random()),
        halfWidth,
      },
      leaf / count,
    );
  }
}

const PAINTERS: Record<Species['leafShape'], (paint: Paint, random: Random) => void> = {
  lobed(paint, random) {
    const outline = lance(0.031, 0.58);
    rosette(paint, random, 135, 0.105, (along) => outline(along) * (0.72 + 0.34 * Math.abs(Math.sin(along * 13))));
  },
  oval: (paint, random) => rosette(paint, random, 125, 0.092, lance(0.028)),
  spray(paint, random) {
    const outline = lance(0.019, 0.3);
    const needled = (along: number): number => outline(along) * (0.6 + 0.6 * ((along * 14) % 1));
    for (let shoot = 43; shoot >= 0; shoot--) {
      const along = shoot / 44;
      const side = shoot % 2 ? 1 : -1;
      const length = (0.46 - 0.3 * along) * Math.min(1, 0.55 + 3 * along) * (0.55 + 0.55 * random());
      paint(
        {
          u: 0.5,
          v: 0.04 + 0.76 * along,
          angle: side * (0.85 - 0.3 * along + 0.35 * random() - 0.2),
          length,
          halfWidth: needled,
          curl: -0.12 * side,
        },
        1 - along,
      );
    }
    paint({ u: 0.5, v: 0.05, angle: 0, length: 0.93, halfWidth: needled }, 0.3);
  },
  tuft(paint, random) {
    for (let tuft = 12; tuft >= 0; tuft--) {
      const out = 0.3 * Math.sqrt(tuft / 12);
      const [u, v] = [0.5 + out * Math.sin(tuft * 2.4), 0.47 + out * Math.cos(tuft * 2.4)];
      const depth = random();
      for (let needle = 0; needle < 20; needle++) {
        paint(
          { u, v, angle: needle * 2.4 + random(), length: 0.12 + 0.06 * random(), halfWidth: lance(0.012, 0.25) },
          depth,
        );
      }
    }
  },
  strand(paint, random) {
    for (let strand = 0; strand < 9; strand++) {
      const u = 0.14 + 0.09 * strand;
      const inset = 0.014 * (strand - 4) ** 2;
      const depth = random();
      for (let v = 0.9 - inset - 0.3 * random(), side = 1; v > inset; v -= 0.024, side = -side) {
        paint(
          {
            u: u + 0.02 * Math.sin(7 * v + strand),
            v,
            angle: side * (0.2 + 0.3 * random()),
            length: 0.085,
            halfWidth: lance(0.011),
          },
          depth,
        );
      }
    }
  },
};

/** A cluster of leaves. Red is each leaf's brightness, and green how far it is turned toward or from the light. */
export function paintLeaves(shape: Species['leafShape'], seed: number): Picture {
  const picture = createPicture(SIZE);
  const random = createRandom(seed);
  PAINTERS[shape](
    (blade, depth) =>
      paintBlade(picture, { ...blade, tone: 0.8 - 0.3 * depth + 0.3 * (random() - 0.3), mark: random() }),
    random,
  );
  return picture;
}
