// Ground below 0 m is either the bed of a sea or a dry basin, such as Death Valley, and a file does not say which.
import type { Raster } from './elevation.ts';

/** Less of a file than this share makes no sea, and no land. */
export const FLOODED_SHARE = 0.02;
/** In metres. Tidal flats and the noise of a shore stay above the first, and no dry land lies below the second. */
const [SHALLOWS, LOWEST_DRY_LAND] = [-10, -440];
const SURVEYED_SAMPLES = 50_000;
const SURVEYED_LINES = 200;

/** An even choice of the samples that have data, from the lowest up. */
export function surveyHeights(samples: Float32Array): Float32Array {
  const stride = Math.ceil(samples.length / SURVEYED_SAMPLES);
  return Float32Array.from({ length: samples.length / stride }, (_, at) => samples[at * stride])
    .filter((sample) => sample === sample)
    .sort();
}

/** The share of heights that lie level at one height, as the surface of a sea or a lake does. */
export const shareAt = (heights: Float32Array, level: number): number =>
  heights.filter((height) => Math.abs(height - level) < 0.01).length / heights.length;

/** Along one side of the data, whether it lies below 0 m. Lines start `apart` from `origin`, and run inward by `step`. */
function lowAlong(
  samples: Float32Array,
  origin: number,
  [apart, lines]: number[],
  [step, length]: number[],
): boolean[] {
  const count = Math.min(lines, SURVEYED_LINES);
  return Array.from({ length: count }, (_, index) => {
    const start = origin + Math.round((index * (lines - 1)) / (count - 1)) * apart;
    for (let inward = 0; inward < length; inward++) {
      const sample = samples[start + inward * step];
      if (sample === sample) return [sample < 0];
    }
    return [];
  }).flat();
}

/** A sea takes a corner of a file, or reaches in as a bay. A basin lies within it, or runs through it as a trough. */
function opensOutward({ width, height, samples }: Raster): boolean {
  const sides = [
    lowAlong(samples, 0, [1, width], [width, height]),
    lowAlong(samples, samples.length - width, [1, width], [-width, height]),
    lowAlong(samples, 0, [width, height], [1, width]),
    lowAlong(samples, width - 1, [width, height], [-1, width]),
  ];
  const [north, south, west, east] = sides.map((side) => side.includes(true));
  return sides.some((side) => side[0] || side.at(-1)) || north !== south || west !== east || (north && west);
}

/** What the ground below 0 m is taken for, where that is in doubt. The raster may still have its holes. */
export function judgeLowland(raster: Raster): 'sea' | 'basin' | undefined {
  const heights = surveyHeights(raster.samples);
  const [low, high] = [FLOODED_SHARE, 1 - FLOODED_SHARE].map((share) => heights[Math.floor(heights.length * share)]);
  const hasFlatSea = shareAt(heights, 0) > FLOODED_SHARE / 2;
  if (!(low < SHALLOWS && low > LOWEST_DRY_LAND && high > 0) || hasFlatSea) return undefined;
  return opensOutward(raster) ? 'sea' : 'basin';
}
