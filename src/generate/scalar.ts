// Only + - * / and sqrt, which every browser rounds alike, so that a seed gives the same world everywhere.

export const RADIANS = Math.PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 to 1 in a straight line, as `value` goes between `from` and `to`. */
export function ramp(from: number, to: number, value: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** The derivative of `smoothstep` with respect to `value`. */
export function smoothstepSlope(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return (6 * t * (1 - t)) / (to - from);
}

/** The remainder, from 0 up to `period`. Rounding could otherwise leave it at either end or just outside. */
export function wrap(value: number, period: number): number {
  const rest = value - Math.floor(value / period) * period;
  return rest < 0 || rest >= period ? 0 : rest;
}

/** The tangent of an angle below 90°, from Bhaskara's approximation of the sine; within 2% up to 80°. */
export function tangent(degrees: number): number {
  const sine = (angle: number): number => (4 * angle * (180 - angle)) / (40500 - angle * (180 - angle));
  return sine(degrees) / sine(90 - degrees);
}
