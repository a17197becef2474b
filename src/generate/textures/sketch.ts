import { createRandom, type Random } from '../random.ts';
import { lerp } from '../scalar.ts';
import { bladeOutline, createPicture, paintBlade, type Blade, type Picture } from './picture.ts';

/** A spot on a picture, and a way to go from it. Angle 0 points up. */
export type Pen = Pick<Blade, 'u' | 'v' | 'angle'>;
/** How bright a stroke is, and whether it is a petal (1) or a leaf (0). */
export type Ink = Pick<Blade, 'tone' | 'mark'>;

export const leafInk = (tone: number): Ink => ({ tone, mark: 0 });
export const petalInk = (tone: number): Ink => ({ tone, mark: 1 });
export const turned = (pen: Pen, by: number): Pen => ({ ...pen, angle: pen.angle + by });

/** The golden ratio's fraction, whose multiples spread evenly however many are taken. */
const GOLDEN = 0.618034;

/** Draws plants from stems, leaves and dots. Lengths are shares of the picture's side. */
export class Sketch {
  readonly picture: Picture;
  private readonly random: Random;

  constructor(size: number, seed: number) {
    this.picture = createPicture(size);
    this.random = createRandom(seed);
  }

  between(from: number, to: number): number {
    return lerp(from, to, this.random());
  }

  /** Draws `count` things from the back (`depth` 0) to the front (1), spread evenly from left (`side` -1) to right. */
  fan(count: number, draw: (side: number, depth: number) => void): void {
    const start = this.random();
    for (let index = 0; index < count; index++) draw(2 * ((start + index * GOLDEN) % 1) - 1, index / (count - 1));
  }

  /** A curved stroke that keeps `taper` of its width at the tip. Gives a pen at any share of its length. */
  stem(pen: Pen, length: number, curl: number, width: number, ink: Ink, taper = 0.6): (along: number) => Pen {
    const halfWidth = (along: number): number => 0.5 * width * lerp(1, taper, along * along);
    paintBlade(this.picture, { ...pen, ...ink, length, curl, halfWidth });
    const [sin, cos] = [Math.sin(pen.angle), Math.cos(pen.angle)];
    return (along) => ({
      u: pen.u + length * along * (sin + cos * curl * along),
      v: pen.v + length * along * (cos - sin * curl * along),
      angle: pen.angle + Math.atan(2 * curl * along),
    });
  }

  leaf(pen: Pen, length: number, width: number, ink: Ink, curl = 0, widest = 0.4): void {
    paintBlade(this.picture, { ...pen, ...ink, length, curl, halfWidth: bladeOutline(width / 2, widest) });
  }

  /** An ellipse round the pen, `height` long in the way that it points. */
  dot({ u, v, angle }: Pen, width: number, height: number, ink: Ink): void {
    const base = { u: u - 0.5 * height * Math.sin(angle), v: v - 0.5 * height * Math.cos(angle), angle };
    const halfWidth = (along: number): number => width * Math.sqrt(along * (1 - along));
    paintBlade(this.picture, { ...base, ...ink, length: height, halfWidth });
  }
}
