import terrainGlsl from '../../../../shaders/terrain.glsl';
import type { Surface } from '../../materials/material.ts';
import { POSITIONS } from '../../meshes.ts';

const GROUND = {
  sources: [terrainGlsl],
  layout: POSITIONS,
  vertex: ['hangSkirt', 'project', 'mapTile', 'measureAir', 'lookUp'],
  clipped: true,
};
const CLOSE_UP = [
  'readGround',
  'readDetail',
  'weighCover',
  'paintMeadow',
  'paintBands',
  'paintUnderfoot',
  'shadeByLand',
  'shadeByPlants',
];

export const NEAR: Surface = {
  ...GROUND,
  name: 'terrain',
  fragment: [...CLOSE_UP, 'aimSun', 'gatherLight', 'addLantern', 'applyLight', 'veil'],
};

/** Beyond the shadow maps and the lantern, and too far for fine grain. It fills most of the picture. */
export const FAR: Surface = {
  ...GROUND,
  name: 'far terrain',
  fragment: [
    'readGround',
    'skipDetail',
    'weighCover',
    'paintMeadow',
    'paintCanopy',
    'paintBands',
    'shadeByLand',
    'shadeByForest',
    'aimSun',
    'gatherLight',
    'applyLight',
    'veil',
  ],
};

/** All the land, while the sun is a point light: diffuse, specular and attenuation, for each pixel. */
export const POINT_LIT: Surface = {
  ...GROUND,
  name: 'point-lit terrain',
  fragment: [...CLOSE_UP, 'aimLight', 'gatherLight', 'addLantern', 'applyLight', 'addHighlight', 'veil'],
};

export const BED: Surface = {
  ...GROUND,
  name: 'lake bed',
  vertex: [...GROUND.vertex, 'shadeByLand'],
  fragment: [
    'readGround',
    'readDetail',
    'paintBed',
    'shadeByPlants',
    'aimLight',
    'gatherLight',
    'applyLight',
    'measureWater',
    'veil',
    'markDepth',
  ],
};

export const DEBUG: Surface = {
  ...GROUND,
  name: 'terrain debug view',
  fragment: ['readGround', 'skipDetail', 'weighCover', 'showDebugView'],
};
