import type { Raster } from './elevation.ts';
import { clamp, lerp } from '../scalar.ts';

/** Every other sample, each a weighted mean of those round it that have data. */
export function halve({ width, height, samples }: Raster): Raster {
  const half = { width: (width >> 1) + 1, height: (height >> 1) + 1 };
  const means = new Float32Array(half.width * half.height);
  for (let row = 0, out = 0; row < half.height; row++) {
    for (let column = 0; column < half.width; column++, out++) {
      let sum = 0;
      let weights = 0;
      for (let y = Math.max(0, 2 * row - 1); y <= 2 * row + 1 && y < height; y++) {
        for (let x = Math.max(0, 2 * column - 1); x <= 2 * column + 1 && x < width; x++) {
          const sample = samples[y * width + x];
          if (sample !== sample) continue;
          const weight = (2 - (x & 1)) * (2 - (y & 1));
          sum += weight * sample;
          weights += weight;
        }
      }
      means[out] = sum / weights;
    }
  }
  return { ...half, samples: means };
}

const RELAXATIONS = 8;

/**
 * Stretches a smooth sheet across every hole, in place; there must be some data. Holes are first filled at half the
 * resolution, so a few passes of averaging settle a hole of any size, and the time is linear in the samples.
 */
export function fillHoles(raster: Raster): void {
  const { width, height, samples } = raster;
  let count = 0;
  for (let at = 0; at < samples.length; at++) if (samples[at] !== samples[at]) count++;
  if (count === 0) return;
  const coarse = halve(raster);
  if (width > 2 || height > 2) fillHoles(coarse);
  const anyData = coarse.samples.find((sample) => sample === sample)!;

  const holes = new Uint32Array(count);
  for (let at = 0, found = 0; found < count; at++) {
    if (samples[at] === samples[at]) continue;
    holes[found++] = at;
    // An odd row or column lies halfway between two coarse ones.
    const [column, row] = [at % width, Math.floor(at / width)];
    const before = (row >> 1) * coarse.width + (column >> 1);
    const guess = (coarse.samples[before] + coarse.samples[before + (row & 1) * coarse.width + (column & 1)]) / 2;
    samples[at] = guess === guess ? guess : anyData;
  }
  for (let pass = 0; pass < RELAXATIONS; pass++) {
    for (let hole = 0; hole < count; hole++) {
      const at = holes[hole];
      const column = at % width;
      const west = samples[column > 0 ? at - 1 : at];
      const east = samples[column < width - 1 ? at + 1 : at];
      const north = samples[at >= width ? at - width : at];
      const south = samples[at + width < samples.length ? at + width : at];
      samples[at] = (west + east + north + south) / 4;
    }
  }
}

const MOST_COARSE_LEVELS = 256;
/** With fewer levels than this, the steps are the subject rather than a rounding. */
const FEWEST_ROUNDED_LEVELS = 16;

/** The height of one step in a file that has too few levels to hide them, or 0. */
export function coarseStep(samples: Float32Array): number {
  const seen = new Set<number>();
  for (let at = 0; at < samples.length && seen.size <= MOST_COARSE_LEVELS; at++) {
    if (samples[at] !== samples[at - 1] && samples[at] === samples[at]) seen.add(samples[at]);
  }
  if (seen.size > MOST_COARSE_LEVELS || seen.size < FEWEST_ROUNDED_LEVELS) return 0;
  const levels = [...seen].sort((a, b) => a - b);
  return Math.min(...levels.slice(1).map((level, index) => level - levels[index]));
}

/** Wide first, for terraces on gentle slopes; narrow last, for the creases that clamping leaves. */
const BLUR_REACHES = [8, 4, 2, 1, 1];

/** Turns terraces back into slopes, in place. No sample moves by more than the half step that rounding moved it. */
export function smoothSteps({ width, height, samples }: Raster, step: number): void {
  const rounded = samples.slice();
  const across = new Float32Array(samples.length);
  for (const reach of BLUR_REACHES) {
    // The reach shrinks toward an edge, so both neighbours are equally far and a slope keeps its height.
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const gap = Math.min(reach, column, width - 1 - column);
        across[at] = lerp(samples[at], (samples[at - gap] + samples[at + gap]) / 2, 0.5);
      }
    }
    for (let row = 0, at = 0; row < height; row++) {
      const gap = Math.min(reach, row, height - 1 - row) * width;
      for (let column = 0; column < width; column++, at++) {
        const blurred = lerp(across[at], (across[at - gap] + across[at + gap]) / 2, 0.5);
        samples[at] = clamp(blurred, rounded[at] - step / 2, rounded[at] + step / 2);
      }
    }
  }
}
