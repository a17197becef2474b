import { clamp } from '../scalar.ts';

/** An RGBA texture whose first row is v = 0. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export function createPicture(width: number, height = width): Picture {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** A leaf, a needle or a blade of grass. Lengths are shares of the picture's height; angle 0 points along +v. */
export interface Blade {
  u: number;
  v: number;
  angle: number;
  length: number;
  /** Half its width, from its base (0) to its tip (1). */
  halfWidth: (along: number) => number;
  /** How far the tip curls to the right, against the length. */
  curl?: number;
  /** Written to red and green, from 0 to 1. */
  tone: number;
  mark: number;
  /** Written to blue. */
  petal?: number;
}

const outlines = new WeakMap<Blade['halfWidth'], { widths: number[]; widest: number }>();

/** Hundreds of blades share an outline, and sampling it would take longer than painting a small one. */
function sampleOutline(halfWidth: Blade['halfWidth']): { widths: number[]; widest: number } {
  if (!outlines.has(halfWidth)) {
    const widths = Array.from({ length: 65 }, (_, step) => halfWidth(step / 64));
    outlines.set(halfWidth, { widths, widest: Math.max(...widths) });
  }
  return outlines.get(halfWidth)!;
}

/** Paints over what is there. Colour is premultiplied by coverage, so that mipmaps average only what is painted. */
export function paintBlade(
  { width, height, data }: Picture,
  { u, v, angle, length, halfWidth, curl = 0, tone, mark, petal = 0 }: Blade,
): void {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const [baseX, baseY, long] = [u * height, v * height, length * height];
  const { widths, widest } = sampleOutline(halfWidth);
  const margin = widest * height + Math.abs(curl) * long + 1;
  const span = (base: number, reach: number, slack: number, size: number): number[] => [
    Math.max(0, Math.floor(base + Math.min(0, reach) - slack)),
    Math.min(size - 1, Math.ceil(base + Math.max(0, reach) + slack)),
  ];
  const [left, right] = span(baseX, sin * long, margin * Math.abs(cos), width);
  const [bottom, top] = span(baseY, cos * long, margin * Math.abs(sin), height);

  for (let y = bottom; y <= top; y++) {
    for (let x = left; x <= right; x++) {
      const along = ((x - baseX) * sin + (y - baseY) * cos) / long;
      if (along < 0 || along > 1) continue;
      const across = (x - baseX) * cos - (y - baseY) * sin - curl * long * along * along;
      const coverage = clamp(widths[Math.round(along * 64)] * height - Math.abs(across) + 0.5, 0, 1);
      if (coverage === 0) continue;
      const at = (y * width + x) * 4;
      // One half of each blade is a little darker, which reads as a fold along its rib.
      data[at] += (255 * tone * (across > 0 ? 1 : 0.88) - data[at]) * coverage;
      data[at + 1] += (255 * mark - data[at + 1]) * coverage;
      data[at + 2] += (255 * petal - data[at + 2]) * coverage;
      data[at + 3] += (255 - data[at + 3]) * coverage;
    }
  }
}

/** A blade's outline: pointed at both ends, and widest at `widest` of its length. */
export function bladeOutline(halfWidth: number, widest = 0.4): Blade['halfWidth'] {
  const skew = Math.log(0.5) / Math.log(widest);
  return (along) => halfWidth * Math.max(0, Math.sin(Math.PI * along ** skew)) ** 0.8;
}
