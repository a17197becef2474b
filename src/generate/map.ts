import { rgb, type Rgb } from '../params/field.ts';
import type { Grid } from './grid.ts';
import type { Land } from './land/land.ts';
import { clamp, lerp, smoothstep } from './scalar.ts';
import { surveyLand } from './tiles/survey.ts';
import { createPicture, type Picture } from './textures/picture.ts';

/** Maps are lit from the north-west; lit from the south, hills read as hollows. */
const LIGHT = { x: -0.55, y: 0.63, z: 0.55 };
const PAPER = rgb('#f3ecd6');
const SHADE = rgb('#39486e');
/** Water reaches its deepest colour at this depth, in metres. */
const DEEP = 14;

function blend(colour: Rgb, other: Rgb, share: number): void {
  for (let channel = 0; channel < 3; channel++) colour[channel] = lerp(colour[channel], other[channel], share);
}

/** Shaded relief with contours, in the world's own colours, a pixel for each sample. The first row is south. */
export function paintMap(land: Land, grid: Grid): Picture {
  const { params } = land;
  const { size, spacing } = grid;
  const { heights, relief, cover } = surveyLand(land, grid);
  const [grass, lush, upland, shallows, deep] = (['grass', 'lushGrass', 'upland', 'shallows', 'deep'] as const).map(
    (name) => rgb(params[`colour.${name}`]),
  );
  const [sand, forest, rock, snow] = (['sand', 'forest', 'rock', 'snow'] as const).map((name) =>
    rgb(params[`colour.${name}`]),
  );
  const contourInterval = 6.25 * spacing;
  const picture = createPicture(size);
  const colour: Rgb = [0, 0, 0];
  const water: Rgb = [0, 0, 0];

  for (let at = 0, texel = 0; at < heights.length; at++, texel += 4) {
    const above = heights[at] - params['water.level'];
    const east = relief[texel] / 127.5 - 1;
    const north = relief[texel + 1] / 127.5 - 1;
    const up = Math.sqrt(Math.max(0.01, 1 - east * east - north * north));
    const covered = (channel: number): number => smoothstep(100, 155, cover[texel + channel]);
    // Metres of height that one pixel spans, which turns a height into a distance on the map.
    const risePerPixel = Math.max(0.02, Math.sqrt(1 - up * up) / up) * spacing;

    blend(colour, grass, 1);
    blend(colour, lush, (0.5 * relief[texel + 3]) / 255);
    blend(colour, upland, smoothstep(0.5, 1, above / params['forest.treeLine']));
    blend(colour, PAPER, 0.42);
    blend(colour, forest, 0.72 * covered(1));
    blend(colour, sand, covered(0));
    blend(colour, rock, 0.85 * covered(2));
    blend(colour, snow, covered(3));

    const lit = east * LIGHT.x + up * LIGHT.y + north * LIGHT.z - LIGHT.y;
    blend(colour, lit > 0 ? PAPER : SHADE, (0.8 * Math.abs(lit)) / (Math.abs(lit) + 0.42));
    const fromContour = Math.abs(above - contourInterval * Math.round(above / contourInterval)) / risePerPixel;
    blend(colour, SHADE, 0.17 * clamp(1 - 1.4 * fromContour, 0, 1));

    blend(water, shallows, 1);
    blend(water, deep, 0.3 + 0.55 * smoothstep(0, DEEP, -above));
    blend(water, PAPER, 0.2);
    blend(colour, water, clamp(0.5 - above / risePerPixel, 0, 1));
    for (let channel = 0; channel < 3; channel++) picture.data[texel + channel] = 255 * colour[channel];
    picture.data[texel + 3] = 255;
  }
  return picture;
}
