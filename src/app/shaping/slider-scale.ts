import { clamp, lerp } from '../../generate/scalar.ts';
import type { NumberField } from '../../params/field.ts';

/** On a range of this many times the usual value, one pixel of an even slider would pass over all the useful ones. */
const TOO_WIDE = 48;

/** How a number maps to the position of its slider's knob. */
export interface SliderScale {
  min: number;
  max: number;
  toPosition(value: number): number;
  toValue(position: number): number;
  /** Keeps a few thousand steps along the slider, which keeps links short. */
  round(value: number): number;
}

const roundTo = (value: number, span: number): number =>
  Number(value.toFixed(Math.max(0, 3 - Math.floor(Math.log10(span)))));

/** An even scale, or for a wide range one that is fine round the `usual` value and logarithmic further out. */
export function scaleFor({ min, max, initial, whole }: NumberField, usual: () => number): SliderScale {
  const unit = Math.max(1, Math.abs(initial));
  if (whole || max - min < TOO_WIDE * unit) {
    const same = (value: number): number => value;
    return { min, max, toPosition: same, toValue: same, round: (value) => clamp(roundTo(value, max - min), min, max) };
  }
  const bend = (value: number): number => Math.asinh((value - usual()) / unit);
  return {
    min: 0,
    max: 1,
    toPosition: (value) => (bend(value) - bend(min)) / (bend(max) - bend(min)),
    toValue: (position) => Number((usual() + unit * Math.sinh(lerp(bend(min), bend(max), position))).toFixed(6)),
    round: (value) => clamp(roundTo(value, 10 * (unit + Math.abs(value - usual()))), min, max),
  };
}
