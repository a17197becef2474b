import { CHANNELS, RELIEF } from '../land/channels.ts';
import { emptyCover, emptySite } from '../land/cover.ts';
import { Floors } from '../land/floors.ts';
import { gridNormals, withApron, withoutApron, type Grid } from '../grid.ts';
import type { Terrain } from '../land/ground.ts';
import { Marker } from '../regions/marks.ts';

/** The ground over a grid. The byte arrays are RGBA textures with a texel for each sample, packed as `CHANNELS` says. */
export interface Survey {
  grid: Grid;
  heights: Float32Array;
  /** Normal x, normal z and hollowness, each from -1 to 1, and moisture. */
  relief: Uint8Array;
  /** Sand, forest, rock and snow, as in `Cover`. */
  cover: Uint8Array;
  /** The habitats' floors, as in `FLOORS`. */
  floor: Uint8Array;
  /** Where trails and stony beds lie, as in `MARKS`. */
  marks: Uint8Array;
}

/** One of the `RELIEF` bytes of a sample, from -1 to 1. */
export const reliefAt = ({ relief }: Survey, at: number, component: number): number =>
  relief[4 * at + component] / 127.5 - 1;

/** Beside a stream, a sample counts as this share as steep as its steepest step to a neighbour. */
const BRINK = 0.55;

function steepestStep(heights: Float32Array, at: number, stride: number): number {
  let steepest = 0;
  for (let row = at - stride; row <= at + stride; row += stride)
    for (let other = row - 1; other <= row + 1; other++)
      steepest = Math.max(steepest, Math.abs(heights[other] - heights[at]));
  return steepest;
}

export function surveyLand(whole: Terrain, grid: Grid): Survey {
  const { x, z, size, spacing } = grid;
  const land = whole.forSpacing(spacing);
  const { rules } = land;
  const apron = land.heights.fill(withApron(grid));
  const normals = gridNormals(apron, grid);
  const [damp, grove, patch] = [rules.damp.fill(grid), rules.grove.fill(grid), rules.patch.fill(grid)];
  const relief = new Uint8Array(size * size * 4);
  const textures = { relief, cover: new Uint8Array(size * size * 4) };
  // Each channel's bytes, a texel apart. The loop names them one by one, as a look-up by name would be far slower.
  const [moisture, forest, sand, rock, snow] = (['moisture', 'forest', 'sand', 'rock', 'snow'] as const).map((name) =>
    textures[CHANNELS[name].texture].subarray(CHANNELS[name].component),
  );
  const marker = new Marker(land, grid);
  const floors = new Floors(land, grid);
  const site = emptySite();
  const cover = emptyCover();
  const stride = size + 2;

  for (let row = 0, at = 0; row < size; row++) {
    let bareUntil = -Infinity;
    for (let column = 0, centre = (row + 1) * stride + 1; column < size; column++, at++, centre++) {
      const up = normals[at * 3 + 1];
      const bend =
        (apron[centre - 1] + apron[centre + 1] + apron[centre - stride] + apron[centre + stride] - 4 * apron[centre]) /
        spacing;
      site.height = apron[centre];
      site.slope = Math.sqrt(Math.max(0, 1 - up * up)) / up;
      if (x + column * spacing >= bareUntil) bareUntil = marker.mark(at, x + column * spacing, z + row * spacing, site);
      // The foot and the brink of a gorge's wall are rock too, or turf would run up it in spikes.
      if (site.fromStream < Infinity)
        site.slope = Math.max(site.slope, (BRINK * steepestStep(apron, centre, stride)) / spacing);
      site.hollow = bend / (Math.abs(bend) + 0.7);
      site.damp = damp[at];
      site.grove = grove[at];
      site.patch = patch[at];
      rules.decide(site, cover);
      floors.decide(column, row, site, cover);

      const texel = at * 4;
      relief[texel + RELIEF.normalX] = 128 + 127.5 * normals[at * 3];
      relief[texel + RELIEF.normalZ] = 128 + 127.5 * normals[at * 3 + 2];
      relief[texel + RELIEF.hollow] = 128 + 127.5 * site.hollow;
      moisture[texel] = 0.5 + 255 * cover.moisture;
      forest[texel] = 0.5 + 255 * cover.forest;
      sand[texel] = 0.5 + 255 * cover.sand;
      rock[texel] = 0.5 + 255 * cover.rock;
      snow[texel] = 0.5 + 255 * cover.snow;
    }
  }
  return { grid, heights: withoutApron(apron, size), ...textures, floor: floors.bytes, marks: marker.marks };
}
