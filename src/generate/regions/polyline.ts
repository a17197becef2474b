import type { Point } from '../land/noise.ts';
import { hashUnit } from '../random.ts';
import { lerp, smoothstep } from '../scalar.ts';

/** A point of a line that is being smoothed. `along` counts the points of the rough line that it began as. */
export interface Station extends Point {
  along: number;
}

/** `Math.hypot` is not rounded alike in every browser. */
export const lengthOf = (east: number, north: number): number => Math.sqrt(east * east + north * north);
export const distanceBetween = (a: Point, b: Point): number => lengthOf(a.x - b.x, a.z - b.z);

export function lineLength(line: readonly Point[]): number {
  let length = 0;
  for (let at = 1; at < line.length; at++) length += distanceBetween(line[at - 1], line[at]);
  return length;
}

const between = (a: Station, b: Station, share: number): Station => ({
  x: lerp(a.x, b.x, share),
  z: lerp(a.z, b.z, share),
  along: lerp(a.along, b.along, share),
});

/** Chaikin's (1974) corner cutting. The ends keep their places and directions. */
export function cutCorners(line: Station[], times: number): Station[] {
  if (times === 0) return line;
  const cut = [line[0]];
  for (let at = 1; at < line.length; at++)
    cut.push(between(line[at - 1], line[at], 0.25), between(line[at - 1], line[at], 0.75));
  cut.push(line.at(-1)!);
  return cutCorners(cut, times - 1);
}

/** Evenly spaced points, about `spacing` apart, with exactly the same ends. */
export function resample(line: Station[], spacing: number): Station[] {
  const length = lineLength(line);
  const steps = Math.max(1, Math.round(length / spacing));
  const even = [line[0]];
  for (let at = 1, passed = 0; at < line.length; at++) {
    const run = distanceBetween(line[at - 1], line[at]);
    while (even.length < steps && (even.length * length) / steps < passed + run)
      even.push(between(line[at - 1], line[at], ((even.length * length) / steps - passed) / run));
    passed += run;
  }
  even.push(line.at(-1)!);
  return even;
}

/** The unit vector to the left of a line at one of its points. */
export function leftOf(line: readonly Point[], at: number): Point {
  const behind = line[Math.max(0, at - 1)];
  const ahead = line[Math.min(line.length - 1, at + 1)];
  const run = distanceBetween(behind, ahead) || 1;
  return { x: (behind.z - ahead.z) / run, z: (ahead.x - behind.x) / run };
}

/** The sine of the angle by which a line turns left, between `span` points before one of its points and after it. */
export function turnAt(line: readonly Point[], at: number, span: number): number {
  const before = leftOf(line, Math.max(0, at - span));
  const after = leftOf(line, Math.min(line.length - 1, at + span));
  return before.x * after.z - before.z * after.x;
}

/** Moves each point but the ends to the left by `offset`, which fades out over `taper` points toward them. */
export function sway(line: Station[], taper: number, offset: (station: Station, at: number) => number): Station[] {
  return line.map((station, at) => {
    const fromEnd = Math.min(at, line.length - 1 - at);
    if (fromEnd === 0) return station;
    const left = leftOf(line, at);
    const metres = offset(station, at) * smoothstep(0, taper, fromEnd);
    return { x: station.x + metres * left.x, z: station.z + metres * left.z, along: station.along };
  });
}

/** Swings between about -1 and 1 once for each unit of `phase`, unevenly. */
export function wave(phase: number, salt: number): number {
  const swing = Math.floor(phase);
  const crest = (index: number): number => (index & 1 ? -1 : 1) * (0.25 + 0.75 * hashUnit(index, 0, salt));
  return lerp(crest(swing), crest(swing + 1), smoothstep(0, 1, phase - swing));
}

/** Each value becomes the mean of those within `radius`. The window narrows toward the ends, which keeps a slope true. */
export function blur(values: readonly number[], radius: number): number[] {
  return values.map((_, at) => {
    const reach = Math.min(radius, at, values.length - 1 - at);
    let sum = 0;
    for (let other = at - reach; other <= at + reach; other++) sum += values[other];
    return sum / (2 * reach + 1);
  });
}

/** The least values that are nowhere below the given ones, and fall by no more than `falls[at]` between `at - 1` and `at`. */
export function envelope(values: readonly number[], falls: (at: number) => number): number[] {
  const raised = [...values];
  for (let at = 1; at < raised.length; at++) raised[at] = Math.max(raised[at], raised[at - 1] - falls(at));
  for (let at = raised.length - 1; at > 0; at--) raised[at - 1] = Math.max(raised[at - 1], raised[at] - falls(at));
  return raised;
}
