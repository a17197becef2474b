import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, lerp, RADIANS, wrap } from '../../generate/scalar.ts';
import { LATITUDE } from '../../generate/sun.ts';
import { rgb, type Rgb } from '../../params/field.ts';
import { SCHEMA, type Params } from '../../params/schema.ts';
import { SPECIES_NAMES, speciesOf } from '../../params/species.ts';
import { landRange } from '../../world/streaming/land-range.ts';
import type { World } from '../../world/world.ts';
import type { Context, View } from '../context.ts';
import { writeRamps } from './ramps.ts';
import { ANCHOR_STEP, CLOUD_CELL, CLOUD_PERIOD } from './shader-constants.ts';
import { createTexture } from '../textures.ts';

const COLOURS = {
  sandColour: 'colour.sand',
  grassColour: 'colour.grass',
  lushColour: 'colour.lushGrass',
  uplandColour: 'colour.upland',
  forestColour: 'colour.forest',
  flowerColour: 'colour.flowers',
  rockColour: 'colour.rock',
  strataColour: 'colour.strata',
  snowColour: 'colour.snow',
} as const;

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
export function litWaterColour({ params, daylight }: World, name: 'colour.deep' | 'colour.shallows'): Rgb {
  const sunShare = clamp(0.25 + 1.3 * daylight.toLight.y, 0, 1);
  return rgb(params[name]).map(
    (value, channel) => value * (daylight.shade[channel] + sunShare * daylight.light[channel]),
  ) as Rgb;
}

function writeParams(context: Context): void {
  const { inputs, world } = context;
  const { params } = world;
  for (const [input, name] of Object.entries(COLOURS)) inputs.setColour(input, rgb(params[name]));
  inputs.setColour('lowCanopyColour', canopyColour(params, 0.05));
  inputs.setColour('highCanopyColour', canopyColour(params, 0.6));
  inputs.set('bands', params['cover.blend'], params['cover.edgeNoise'], params['cover.colourNoise']);
  inputs.set('treeLine', params['forest.treeLine']);
  inputs.set('meadow', params['meadow.grass'], params['meadow.flowers']);
  inputs.set(
    'water',
    world.parts.water ? params['water.level'] : Math.min(-200, params['water.level']),
    params['water.clarity'],
  );
  inputs.set('rippling', params['water.ripples']);
  inputs.set('foam', params['water.foam']);
  inputs.set('caustics', params['water.caustics']);
  inputs.set('cloudCover', params['sky.clouds']);
  inputs.set(
    'cloudShadow',
    0.83 - 0.4 * params['sky.clouds'],
    params['light.shadows'] ? Math.min(0.66, 4 * params['sky.clouds']) : 0,
  );
  inputs.set('debugView', SCHEMA['debug.view'].options.indexOf(params['debug.view']));
  writeRamps(context);
}

function writeDaylight({ inputs, world, eye, anchor }: Context, starTurn: Matrix): void {
  const { daylight, params } = world;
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
  inputs.set('toSun', toSun.x, toSun.y, toSun.z);
  inputs.set('toMoon', toMoon.x, toMoon.y, toMoon.z);
  inputs.set('night', daylight.stars);
  inputs.set('starlight', daylight.stars * params['sky.stars']);
  inputs.setMatrix('starTurn', Matrix.RotationAxisToRef(CELESTIAL_POLE, (-world.time.hour / 12) * Math.PI, starTurn));
  inputs.set('air', 4.4e-4 * params['sky.haze'], 2.6e-3 * params['sky.mist'] * daylight.mist, landRange(world));

  const [x, z] = [eye.x - anchor.x, eye.z - anchor.z];
  const reach = POINT_SUN_DISTANCE;
  if (params['light.pointSun'])
    inputs.set('light', x + toLight.x * reach, eye.y + toLight.y * reach, z + toLight.z * reach, 1);
  else inputs.set('light', toLight.x, toLight.y, toLight.z, 0);
  // By day a lantern adds little, as an eye that is used to the sun would see it.
  const brightness = params['light.lantern'] ? 1.25 - 1.6 * daylight.shade[1] : 0;
  inputs.set('lantern', x, eye.y + world.nodes.lantern.transform.position.y, z, brightness);
  inputs.set('viewer', x, eye.y, z);
}

/** Everything that moves is wrapped here, in doubles, so that shaders never see a large time. */
function writeWeather({ inputs, world, eye }: Context): void {
  const { params } = world;
  const { clock } = world.time;
  const east = Math.sin(params['wind.direction'] * RADIANS);
  const north = Math.cos(params['wind.direction'] * RADIANS);
  const gusts = GUST_SPEED * clock;
  const clouds = CLOUD_SPEED * clock;
  // A walk begins in sunshine, and then the gap in the clouds closes.
  inputs.set('cloudGap', Math.max(0, 1 - clock / 90));
  inputs.set('seconds', clock % 1000);
  inputs.set('wind', east * params['wind.strength'], north * params['wind.strength']);
  inputs.set('windDrift', wrap(east * gusts, ANCHOR_STEP), wrap(north * gusts, ANCHOR_STEP));
  inputs.set('cloudDrift', wrap(east * clouds, ANCHOR_STEP), wrap(north * clouds, ANCHOR_STEP));
  inputs.set(
    'cloudCells',
    wrap((east * clouds - eye.x) / CLOUD_CELL, CLOUD_PERIOD),
    wrap((north * clouds - eye.z) / CLOUD_CELL, CLOUD_PERIOD),
  );
  inputs.set('cirrusDrift', wrap(-east * clock * 3e-4, 1), wrap(-north * clock * 3e-4, 1));
}

/** Turns parameters, the hour and the weather into the inputs that all surfaces share. */
export function createUniformView(context: Context): View {
  const { scene, world, inputs } = context;
  const starTurn = new Matrix();
  let written = -1;
  world.entities.with('patterns').onEntityAdded.subscribe(({ patterns }) => {
    for (const [name, picture] of Object.entries(patterns))
      inputs.setTexture(name, createTexture(scene, name, picture, name === 'tufts' ? 'sprite' : 'pattern'));
  });
  return {
    sync() {
      if (written !== world.revisions.uniforms) writeParams(context);
      written = world.revisions.uniforms;
      inputs.set('barkRelief', world.quality.barkRelief ? world.params['forest.barkRelief'] : 0);
      writeDaylight(context, starTurn);
      writeWeather(context);
    },
  };
}
