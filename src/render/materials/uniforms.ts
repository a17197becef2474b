import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CHANNELS, FLOORS } from '../../generate/land/channels.ts';
import { clamp, lerp, wrap } from '../../generate/scalar.ts';
import { LATITUDE } from '../../generate/sun.ts';
import { rgb, type Rgb } from '../../params/field.ts';
import { SCHEMA, type Params } from '../../params/schema.ts';
import { SPECIES_NAMES, speciesOf } from '../../params/species.ts';
import { landRange } from '../../world/streaming/land-range.ts';
import { daylightOf } from '../../world/systems/advance-day.ts';
import { winds } from '../../world/systems/blow-wind.ts';
import { lanterns } from '../../world/systems/light-lantern.ts';
import type { World } from '../../world/world.ts';
import type { Context, View } from '../context.ts';
import { ANCHOR_STEP } from '../space.ts';
import { createTexture } from '../textures.ts';
import { writeRamps } from './ramps.ts';
import { CLOUD_CELL, CLOUD_PERIOD } from './shader-constants.ts';

const COLOURS = {
  trailColour: 'colour.trail',
  sandColour: CHANNELS.sand.colour,
  grassColour: 'colour.grass',
  lushColour: CHANNELS.moisture.colour,
  uplandColour: 'colour.upland',
  forestColour: CHANNELS.forest.colour,
  litterColour: FLOORS.leaves.colour,
  needleColour: FLOORS.needles.colour,
  heathColour: FLOORS.heath.colour,
  bogColour: FLOORS.bog.colour,
  flowerColour: 'colour.flowers',
  rockColour: CHANNELS.rock.colour,
  strataColour: 'colour.strata',
  snowColour: CHANNELS.snow.colour,
} as const;

/** Inputs that are a parameter as it stands. */
const NUMBERS = {
  coverBlend: 'cover.blend',
  edgeNoise: 'cover.edgeNoise',
  colourNoise: 'cover.colourNoise',
  treeLine: 'forest.treeLine',
  snowLine: 'cover.snow',
  grassHeight: 'meadow.grass',
  trackWear: 'meadow.tracks',
  flowerShare: 'meadow.flowers',
  clarity: 'water.clarity',
  rippling: 'water.ripples',
  foam: 'water.foam',
  caustics: 'water.caustics',
  cloudCover: 'sky.clouds',
} as const;

/** What a metre of air takes at sea level, with `sky.haze` and `sky.mist` at 1. */
const THICKEST_HAZE = 5.4e-4;
const THICKEST_MIST = 2.6e-3;
/** A walk begins in sunshine, and then the gap in the clouds closes over this many seconds. */
const SUNNY_START = 90;
/** This much of the gap stays, so that the foreground is never dull for long. */
const LASTING_GAP = 0.3;
/** Cirrus crosses this share of its texture in a second. */
const CIRRUS_SPEED = 3e-4;
// Metres a second.
const GUST_SPEED = 5.5;
const CLOUD_SPEED = 14;
/** How far the point sun stands from the viewer, in metres. */
const POINT_SUN_DISTANCE = 900;
const CELESTIAL_POLE = new Vector3(0, Math.sin(LATITUDE), Math.cos(LATITUDE));

/** How far a typical tree's colour lies toward its species' accent. */
const MEAN_TINT = 0.3;

/** The mean leaf colour of the forest at an altitude, where 1 is the tree line. */
function canopyColour(params: Params, altitude: number): number[] {
  const trees = SPECIES_NAMES.map((name) => speciesOf(params, name)).filter(
    ({ storey, leaves }) => storey === 'canopy' && leaves > 0,
  );
  const weights = trees.map(
    (tree) => 1e-6 + tree.abundance * Math.max(0, 1 - ((altitude - tree.altitude) / tree.hardiness) ** 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 1e-9);
  return [0, 1, 2].map((channel) =>
    trees.reduce(
      (sum, tree, index) =>
        sum + (lerp(rgb(tree.leafColour)[channel], rgb(tree.leafAccent)[channel], MEAN_TINT) * weights[index]) / total,
      0,
    ),
  );
}

/** Water has no surface to light, so its colours take the light of the hour as a whole. */
export function litWaterColour({ params, entities }: World, name: 'colour.deep' | 'colour.shallows'): Rgb {
  const daylight = daylightOf(entities);
  const sunShare = clamp(0.15 + daylight.toLight.y, 0, 0.7);
  const colour = rgb(params[name]);
  // As `reflectLight` does for the land.
  const grey = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
  return colour.map(
    (value, channel) =>
      lerp(value, grey, daylight.wash) * (daylight.shade[channel] + sunShare * daylight.light[channel]),
  ) as Rgb;
}

function writeParams(context: Context): void {
  const { inputs, world } = context;
  const { params } = world;
  for (const [input, name] of Object.entries(COLOURS)) inputs.setColour(input, rgb(params[name]));
  inputs.setColour('lowCanopyColour', canopyColour(params, 0.05));
  inputs.setColour('highCanopyColour', canopyColour(params, 0.6));
  for (const [input, name] of Object.entries(NUMBERS)) inputs.set(input, params[name]);
  inputs.set('seaLevel', world.land.seaLevel);
  inputs.set('hazeDensity', THICKEST_HAZE * params['sky.haze']);
  inputs.set('cloudShadowFrom', 0.76 - 0.42 * params['sky.clouds']);
  inputs.set('cloudShadowDepth', params['light.shadows'] ? Math.min(0.76, 4 * params['sky.clouds']) : 0);
  inputs.set('debugView', SCHEMA['debug.view'].options.indexOf(params['debug.view']));
  writeRamps(context);
}

function writeDaylight({ inputs, world, space: { viewer, anchor } }: Context, starTurn: Matrix): void {
  const { params } = world;
  const daylight = daylightOf(world.entities);
  const { toSun, toMoon, toLight } = daylight;
  inputs.setColour('zenithColour', daylight.zenith);
  inputs.setColour('horizonColour', daylight.horizon);
  inputs.setColour('glowColour', daylight.glow);
  inputs.setColour('lightColour', daylight.light);
  inputs.setColour('shadeColour', daylight.shade);
  inputs.setColour('cloudColour', daylight.cloud);
  inputs.setColour('cloudShadeColour', daylight.cloudShade);
  inputs.setColour('deepColour', litWaterColour(world, 'colour.deep'));
  inputs.setColour('shallowColour', litWaterColour(world, 'colour.shallows'));
  inputs.set('colourWash', daylight.wash);
  inputs.set('toSun', toSun.x, toSun.y, toSun.z);
  inputs.set('toMoon', toMoon.x, toMoon.y, toMoon.z);
  inputs.set('night', daylight.stars);
  inputs.set('starlight', daylight.stars * params['sky.stars']);
  inputs.setMatrix('starTurn', Matrix.RotationAxisToRef(CELESTIAL_POLE, (-world.time.hour / 12) * Math.PI, starTurn));
  inputs.set('mistDensity', THICKEST_MIST * params['sky.mist'] * daylight.mist);

  const [x, z] = [viewer.x - anchor.x, viewer.z - anchor.z];
  const reach = POINT_SUN_DISTANCE;
  if (params['light.pointSun'])
    inputs.set('light', x + toLight.x * reach, viewer.y + toLight.y * reach, z + toLight.z * reach, 1);
  else inputs.set('light', toLight.x, toLight.y, toLight.z, 0);
  for (const { lantern, transform } of lanterns(world.entities)) {
    const { matrix } = transform;
    inputs.set('lanternPoint', matrix[12] - anchor.x, matrix[13], matrix[14] - anchor.z);
    inputs.set('lanternBrightness', lantern.brightness);
  }
}

/** Everything that moves is wrapped here, in doubles, so that shaders never see a large time. */
function writeWind({ inputs, world, space: { viewer } }: Context): void {
  const { clock } = world.time;
  const { east, north, strength, drift } = winds(world.entities)[0].wind;
  inputs.set('cloudGap', Math.max(LASTING_GAP, 1 - clock / SUNNY_START));
  inputs.set('seconds', clock % 1000);
  inputs.set('wind', east * strength, north * strength);
  inputs.set('windDrift', wrap(GUST_SPEED * drift.x, ANCHOR_STEP), wrap(GUST_SPEED * drift.z, ANCHOR_STEP));
  inputs.set('cloudDrift', wrap(CLOUD_SPEED * drift.x, ANCHOR_STEP), wrap(CLOUD_SPEED * drift.z, ANCHOR_STEP));
  inputs.set(
    'cloudCells',
    wrap((CLOUD_SPEED * drift.x - viewer.x) / CLOUD_CELL, CLOUD_PERIOD),
    wrap((CLOUD_SPEED * drift.z - viewer.z) / CLOUD_CELL, CLOUD_PERIOD),
  );
  inputs.set('cirrusDrift', wrap(-drift.x * CIRRUS_SPEED, 1), wrap(-drift.z * CIRRUS_SPEED, 1));
}

function writeRanges({ inputs, world, space: { viewer, anchor } }: Context): void {
  const { quality, params } = world;
  inputs.set('viewer', viewer.x - anchor.x, viewer.y, viewer.z - anchor.z);
  inputs.set('landRange', landRange(world));
  inputs.set('fullTreeRange', quality.fullTreeRange);
  inputs.set('meshRange', quality.meshRange);
  inputs.set('barkRelief', quality.barkRelief ? params['forest.barkRelief'] : 0);
}

/** Turns parameters, the hour and the weather into the inputs that all surfaces share. */
export function createUniformView(context: Context): View {
  const { scene, world, inputs } = context;
  const starTurn = new Matrix();
  let written = -1;
  context.watch(world.entities.with('patterns'), ({ patterns }) => {
    for (const [name, picture] of Object.entries(patterns))
      inputs.setTexture(name, createTexture(scene, name, picture, 'pattern'));
  });
  return {
    sync() {
      if (written !== world.revisions.uniforms) writeParams(context);
      written = world.revisions.uniforms;
      writeRanges(context);
      writeDaylight(context, starTurn);
      writeWind(context);
    },
  };
}
