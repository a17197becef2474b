import type { Grid } from './grid.ts';

/**
 * For each sample, the height below which the land up-light hides the light. One sweep away from the light
 * carries each ridge's shadow down across the grid, so the cost does not depend on how long shadows are.
 */
export function castHorizon(
  heights: Float32Array,
  { size, spacing }: Grid,
  toLight: { x: number; y: number; z: number },
  tops: Float32Array,
): void {
  const alongX = Math.abs(toLight.x) > Math.abs(toLight.z);
  const [major, minor] = alongX ? [toLight.x, toLight.z] : [toLight.z, toLight.x];
  const [lineStride, sampleStride] = alongX ? [1, size] : [size, 1];
  const run = Math.max(1e-6, Math.abs(major));
  const drop = (spacing * toLight.y) / run;
  const sideways = Math.abs(minor) / run;
  const side = minor > 0 ? 1 : -1;
  // The shadow or the ground, whichever is higher, along the line before this one.
  let before = new Float32Array(size + 2).fill(-1e6);
  let present = before.slice();

  for (let step = 0; step < size; step++) {
    const line = major > 0 ? size - 1 - step : step;
    for (let sample = 1, at = line * lineStride; sample <= size; sample++, at += sampleStride) {
      const top = before[sample] + (before[sample + side] - before[sample]) * sideways - drop;
      tops[at] = top;
      present[sample] = top > heights[at] ? top : heights[at];
    }
    present[0] = present[1];
    present[size + 1] = present[size];
    [before, present] = [present, before];
  }
}
