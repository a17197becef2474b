import { emptyCover, emptySite } from '../land/cover.ts';
import { gridNormals, withApron, withoutApron, type Grid } from '../grid.ts';
import type { Land } from '../land/land.ts';

/** The ground over a grid. The two byte arrays are RGBA textures with a texel for each sample. */
export interface Survey {
  grid: Grid;
  heights: Float32Array;
  /** Normal x, normal z and hollowness, each from -1 to 1, and moisture. */
  relief: Uint8Array;
  /** Sand, forest, rock and snow, as in `Cover`. */
  cover: Uint8Array;
}

export function surveyLand(land: Land, grid: Grid): Survey {
  const { x, z, size, spacing } = grid;
  const { rules, seaLevel } = land;
  const apron = land.heights.fill(withApron(grid));
  const normals = gridNormals(apron, grid);
  const [damp, grove, patch] = [rules.damp.fill(grid), rules.grove.fill(grid), rules.patch.fill(grid)];
  const relief = new Uint8Array(size * size * 4);
  const texels = new Uint8Array(size * size * 4);
  const site = emptySite();
  const cover = emptyCover();
  const stride = size + 2;

  for (let row = 0, at = 0; row < size; row++) {
    for (let column = 0, centre = (row + 1) * stride + 1; column < size; column++, at++, centre++) {
      const up = normals[at * 3 + 1];
      const bend =
        (apron[centre - 1] + apron[centre + 1] + apron[centre - stride] + apron[centre + stride] - 4 * apron[centre]) /
        spacing;
      site.height = apron[centre];
      site.waterAltitude = land.waterLevelAt(x + column * spacing, z + row * spacing) - seaLevel;
      site.slope = Math.sqrt(Math.max(0, 1 - up * up)) / up;
      site.hollow = bend / (Math.abs(bend) + 0.7);
      site.damp = damp[at];
      site.grove = grove[at];
      site.patch = patch[at];
      rules.decide(site, cover);

      const texel = at * 4;
      relief[texel] = 128 + 127.5 * normals[at * 3];
      relief[texel + 1] = 128 + 127.5 * normals[at * 3 + 2];
      relief[texel + 2] = 128 + 127.5 * site.hollow;
      relief[texel + 3] = 0.5 + 255 * cover.moisture;
      texels[texel] = 0.5 + 255 * cover.sand;
      texels[texel + 1] = 0.5 + 255 * cover.forest;
      texels[texel + 2] = 0.5 + 255 * cover.rock;
      texels[texel + 3] = 0.5 + 255 * cover.snow;
    }
  }
  return { grid, heights: withoutApron(apron, size), relief, cover: texels };
}
