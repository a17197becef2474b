import { decode } from 'fast-png';

export type Colour = [red: number, green: number, blue: number];
/** A column and a row, from the top left. */
export type Pixel = [x: number, y: number];

/** Colours that differ by no more than this in any channel look the same. */
const UNNOTICED = 8;

export const pngOf = (dataAddress: string): Buffer => Buffer.from(dataAddress.split(',')[1], 'base64');
export const brightnessOf = ([red, green, blue]: Colour): number => (red + green + blue) / 3;
export const gapBetween = (a: Colour, b: Colour): number => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
/** The standard deviation. */
export const spreadOf = (values: number[]): number =>
  Math.sqrt(Math.max(0, mean(values.map((value) => value ** 2)) - mean(values) ** 2));
export const isMagenta = (colour: Colour): boolean => gapBetween(colour, [255, 0, 255]) === 0;

/** The edges of the box round some pixels. */
export function boundsOf(pixels: Pixel[]): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const edge = (axis: number, pick: typeof Math.min): number =>
    pixels.reduce((found, pixel) => pick(found, pixel[axis]), pixels[0]?.[axis]);
  return {
    left: edge(0, Math.min),
    right: edge(0, Math.max) + 1,
    top: edge(1, Math.min),
    bottom: edge(1, Math.max) + 1,
  };
}

/** A photograph from the probe, to measure. */
export class Picture {
  readonly width: number;
  readonly height: number;
  private readonly png: ReturnType<typeof decode>;

  constructor(dataAddress: string) {
    this.png = decode(pngOf(dataAddress));
    ({ width: this.width, height: this.height } = this.png);
  }

  at(x: number, y: number): Colour {
    const { data, channels } = this.png;
    const start = (Math.floor(y) * this.width + Math.floor(x)) * channels;
    return [data[start], data[start + 1], data[start + 2]];
  }

  brightnessAt(x: number, y: number): number {
    return brightnessOf(this.at(x, y));
  }

  where(holds: (colour: Colour, x: number, y: number) => boolean): Pixel[] {
    const found: Pixel[] = [];
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) if (holds(this.at(x, y), x, y)) found.push([x, y]);
    return found;
  }

  changesFrom(other: Picture, tolerance = UNNOTICED): Pixel[] {
    return this.where((colour, x, y) => gapBetween(colour, other.at(x, y)) > tolerance);
  }

  /** From 0 to 1. */
  shareChangedFrom(other: Picture, tolerance = UNNOTICED): number {
    return this.changesFrom(other, tolerance).length / (this.width * this.height);
  }

  meanColour(pixels: Pixel[]): Colour {
    return [0, 1, 2].map((channel) => mean(pixels.map((pixel) => this.at(...pixel)[channel]))) as Colour;
  }

  /** Two blank pictures are alike too, so comparisons ask for many colours first. */
  countColours(): number {
    return new Set(this.where(() => true).map((pixel) => String(this.at(...pixel)))).size;
  }
}
