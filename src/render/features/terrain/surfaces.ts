import bedGlsl from '../../../../shaders/terrain/bed.glsl';
import debugGlsl from '../../../../shaders/terrain/debug.glsl';
import floorGlsl from '../../../../shaders/terrain/floor.glsl';
import groundGlsl from '../../../../shaders/terrain/ground.glsl';
import heightsGlsl from '../../../../shaders/terrain/heights.glsl';
import rockGlsl from '../../../../shaders/terrain/rock.glsl';
import waysGlsl from '../../../../shaders/terrain/ways.glsl';
import { TARN_LAYOUT } from '../../../generate/tiles/water/tarn-mesh.ts';
import type { Surface } from '../../materials/surface.ts';
import { POSITIONS } from '../../meshes.ts';

const GROUND = {
  sources: [groundGlsl, floorGlsl, rockGlsl, heightsGlsl, waysGlsl, bedGlsl, debugGlsl],
  layout: POSITIONS,
  vertex: { shape: ['hangSkirt', 'project', 'mapTile'], light: ['sampleSkyOcclusion'], haze: ['measureHaze'] },
  clipped: true,
};
const MEADOW = [
  'weighCover',
  'weighFloors',
  'paintMeadow',
  'paintFloors',
  'paintFarHerbs',
  'paintTussocks',
  'occludeGround',
];
const BARE_GROUND = ['sampleRock', 'breakBorders', 'paintSand', 'paintRock', 'paintSnow', 'roughenGround'];
const WAYS = ['weighWays', 'paintWays'];
const CLOSE_UP = [
  'readGround',
  'readDetail',
  'readLitter',
  'readChannels',
  'readShade',
  'clearGaps',
  ...MEADOW,
  'paintLitter',
  'shadeByHerbs',
  'shadeByCrowns',
  ...BARE_GROUND,
  'strewRubble',
  'driftSnow',
  'paintUnderfoot',
  'readWays',
  'addTracks',
  ...WAYS,
  'paintStones',
];
const SHADOWS = ['shadeByLand', 'skipShadowOffset', 'shadeByPlants'];

export const NEAR: Surface = {
  ...GROUND,
  name: 'terrain',
  fragment: {
    surface: CLOSE_UP,
    light: [...SHADOWS, 'aimSun', 'catchSun', 'gatherLight', 'bounceLight', 'addLantern', 'weighLight'],
    toon: 'diffuse',
    haze: ['applyHaze'],
  },
};

/** Beyond the shadow maps and the lantern, and too far for fine grain. It fills most of the picture. */
export const FAR: Surface = {
  ...GROUND,
  name: 'far terrain',
  fragment: {
    surface: [
      'readGround',
      'skipDetail',
      'readChannels',
      ...MEADOW,
      'paintCanopy',
      ...BARE_GROUND,
      'readWays',
      ...WAYS,
    ],
    light: ['shadeByLand', 'shadeByForest', 'aimSun', 'gatherLight', 'bounceLight', 'weighLight'],
    toon: 'diffuse',
    haze: ['applyHaze'],
  },
};

/** All the land, while the sun is a point light: diffuse, specular and attenuation, for each pixel. */
export const POINT_LIT: Surface = {
  ...GROUND,
  name: 'point-lit terrain',
  fragment: {
    surface: CLOSE_UP,
    light: [...SHADOWS, 'aimLight', 'gatherLight', 'addLantern', 'weighLight', 'aimEye', 'weighHighlight'],
    toon: 'specular',
    haze: ['applyHaze'],
  },
};

export const BED: Surface = {
  ...GROUND,
  name: 'lake bed',
  vertex: { ...GROUND.vertex, light: ['sampleSkyOcclusion', 'shadeByLand'] },
  fragment: {
    surface: ['floodBed', 'readGround', 'readDetail', 'paintBed', 'addCaustics'],
    light: ['skipShadowOffset', 'shadeByPlants', 'aimLight', 'gatherLight', 'weighLight'],
    toon: 'diffuse',
    haze: ['measureMurk', 'applyHaze', 'markDepth'],
  },
};

export const TARN_BED: Surface = {
  ...BED,
  name: 'tarn bed',
  layout: TARN_LAYOUT,
  vertex: { ...BED.vertex, shape: ['keepPosition', 'project', 'mapTile'] },
  fragment: {
    ...BED.fragment,
    surface: ['floodTarnBed', 'readGround', 'readDetail', 'paintBed', 'paintTarnBed', 'paintStones', 'addCaustics'],
  },
  clipped: false,
};

export const DEBUG: Surface = {
  ...GROUND,
  name: 'terrain debug view',
  vertex: { shape: GROUND.vertex.shape },
  fragment: { surface: ['readGround', 'skipDetail', 'readChannels', 'weighCover', 'showDebugView'] },
};
