import { rgb, type Rgb } from '../params/field.ts';
import type { Params } from '../params/schema.ts';
import type { Grid } from './grid.ts';
import { BORDERED_CHANNELS, RELIEF } from './land/channels.ts';
import { blendColour, coverShare, createGroundPainter } from './land/ground-colour.ts';
import type { Terrain } from './land/ground.ts';
import { COARSEST } from './land/land.ts';
import { heightsAboveWater } from './land/water.ts';
import { clamp, smoothstep } from './scalar.ts';
import { createPicture, type Picture } from './textures/picture.ts';
import { reliefAt, surveyLand } from './tiles/survey.ts';

/** Maps are lit from the north-west; lit from the south, hills read as hollows. */
const LIGHT = { x: -0.55, y: 0.63, z: 0.55 };
const PAPER = rgb('#f3ecd6');
const SHADE = rgb('#39486e');
/** How much paper shows through. Open grass is palest, so that woods and rock stand out from it. */
const WASH = { grass: 0.42, covered: 0.06, water: 0.2 };
/** Water reaches its deepest colour at this depth, in metres. */
const DEEP = 14;
/** Metres between contours, for each metre that a pixel spans, and how dark they are. */
const CONTOURS = { interval: 6.25, opacity: 0.17 };

/** Coarser sheets show the bare land, so that they wait for no plans. In metres. */
export const COARSEST_WITH_TARNS = 2;

/** Paints water of a depth in metres over `colour`. */
export function paintWater(colour: Rgb, [shallows, deep]: Rgb[], depth: number): Rgb {
  blendColour(colour, shallows, 1);
  blendColour(colour, deep, 0.3 + 0.55 * smoothstep(0, DEEP, depth));
  blendColour(colour, PAPER, WASH.water);
  return colour;
}

export const waterColoursOf = (params: Params): Rgb[] => [params['colour.shallows'], params['colour.deep']].map(rgb);

/** Shaded relief with contours, in the world's own colours, a pixel for each sample. The first row is south. */
export function paintMap(terrain: Terrain, grid: Grid): Picture {
  const land = grid.spacing > COARSEST_WITH_TARNS ? terrain.bare : terrain.forSpacing(COARSEST.water);
  const { params, seaLevel } = land;
  const { size, spacing } = grid;
  const survey = surveyLand(land, grid);
  // Seen from above, a wood is green whatever lies on its floor.
  survey.floor.fill(0);
  const aboveWater = heightsAboveWater(land, grid, survey.heights);
  const paintGround = createGroundPainter(land);
  const waterColours = waterColoursOf(params);
  const interval = CONTOURS.interval * spacing;
  const picture = createPicture(size);
  const water: Rgb = [0.5, 0.5, 0.5];

  for (let at = 0; at < size * size; at++) {
    const east = reliefAt(survey, at, RELIEF.normalX);
    const north = reliefAt(survey, at, RELIEF.normalZ);
    const up = Math.sqrt(Math.max(0.01, 1 - east * east - north * north));
    // Metres of height that one pixel spans, which turns a height into a distance on the map.
    const risePerPixel = Math.max(0.02, Math.sqrt(1 - up * up) / up) * spacing;

    const colour = paintGround(survey, at);
    let grassy = 1;
    for (const channel of BORDERED_CHANNELS) grassy *= 1 - coverShare(params, channel, survey, at);
    blendColour(colour, PAPER, WASH.covered + (WASH.grass - WASH.covered) * grassy);

    const lit = east * LIGHT.x + up * LIGHT.y + north * LIGHT.z - LIGHT.y;
    blendColour(colour, lit > 0 ? PAPER : SHADE, (0.8 * Math.abs(lit)) / (Math.abs(lit) + 0.42));
    const altitude = survey.heights[at] - seaLevel;
    const fromContour = Math.abs(altitude - interval * Math.round(altitude / interval)) / risePerPixel;
    blendColour(colour, SHADE, CONTOURS.opacity * clamp(1 - 1.4 * fromContour, 0, 1));

    paintWater(water, waterColours, -aboveWater[at]);
    blendColour(colour, water, clamp(0.5 - aboveWater[at] / risePerPixel, 0, 1));
    for (let part = 0; part < 3; part++) picture.data[4 * at + part] = 255 * colour[part];
    picture.data[4 * at + 3] = 255;
  }
  return picture;
}
