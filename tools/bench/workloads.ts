import { landOf } from '../../__tests__/support/lands.ts';

/** Sets a job up, untimed. Each call of the job then does the same work, and says how many units that was. */
export type Contender = () => Promise<() => number>;

/** The terrain of the `classic` preset. */
export const CLASSIC = { size: 400, amplitude: 100, frequency: 3 / 400, octaves: 6 };

/** How many viewpoints the figures for whole views are averaged over. */
export const PLACES = 4;

export const DECIMATED_SIZE = 65;

/** Patches of the default world at several spacings, each with about the bound that a tile of that spacing has. */
export function patches(): { heights: Float32Array; bound: number }[] {
  const { heights } = landOf().bare;
  return Array.from({ length: 30 }, (_, index) => {
    const spacing = 2 << (index % 6);
    const grid = { x: 1700 * index, z: -2300 * index, spacing, size: DECIMATED_SIZE };
    return { heights: heights.fill(grid), bound: 0.3 * spacing };
  });
}
