import barkGlsl from '../../../../shaders/bark.glsl';
import boulderGlsl from '../../../../shaders/boulder.glsl';
import builtGlsl from '../../../../shaders/built.glsl';
import foliageGlsl from '../../../../shaders/foliage.glsl';
import type { Surface } from '../../materials/surface.ts';
import type { Layout } from '../../meshes.ts';

/** The same order as `VERTEX` in generate/tree/shape.ts. */
export const PLANT_LAYOUT: Layout = [
  ['position', 3],
  ['normal', 3],
  ['uv', 2],
  ['card', 4],
  ['traits', 4],
];

const INSTANCES = { layout: PLANT_LAYOUT, instanced: true };
const PLACE = ['readInstance', 'placeInstance'];
const CARDS = ['sizeCard', 'mapCard', 'aimCard', 'spreadCard', 'project'];
const SKY_SHADOWS = ['sampleSkyOcclusion', 'shadeByLand'];
const LIGHT = ['shadeByPlants', 'aimLight', 'gatherLight', 'addLantern', 'weighLight'];
const GLOSSY_LIGHT = [...LIGHT, 'aimEye', 'weighHighlight'];

export const BARK: Surface = {
  ...INSTANCES,
  name: 'bark',
  sources: [barkGlsl],
  vertex: {
    shape: [...PLACE, 'swayInWind', 'sinkProp', 'project'],
    surface: ['mapBark', 'tintBark'],
    light: SKY_SHADOWS,
    haze: ['measureHaze'],
  },
  fragment: {
    surface: ['sampleBark', 'paintBark'],
    light: ['offsetBarkShadow', ...GLOSSY_LIGHT],
    toon: 'edge',
    haze: ['applyHaze'],
  },
};

export const BOULDER: Surface = {
  ...INSTANCES,
  name: 'boulder',
  sources: [boulderGlsl],
  vertex: {
    shape: [...PLACE, 'roundOff', 'sinkProp', 'project'],
    surface: ['tintRock'],
    light: SKY_SHADOWS,
    haze: ['measureHaze'],
  },
  fragment: {
    surface: ['paintBoulder', 'capBoulder', 'polishBoulder'],
    light: ['offsetBoulderShadow', ...GLOSSY_LIGHT.toSpliced(GLOSSY_LIGHT.indexOf('addLantern'), 0, 'bounceLight')],
    toon: 'edge',
    haze: ['measureMurk', 'applyHaze', 'markDepth'],
  },
  clipped: true,
};

export const BUILT: Surface = {
  ...INSTANCES,
  name: 'timber and masonry',
  sources: [builtGlsl],
  vertex: {
    shape: [...PLACE, 'sinkProp', 'project'],
    surface: ['readPaint'],
    light: SKY_SHADOWS,
    haze: ['measureHaze'],
  },
  fragment: {
    surface: ['paintBuilt'],
    light: ['offsetBuiltShadow', ...GLOSSY_LIGHT],
    toon: 'specular',
    haze: ['glowBuilt', 'measureMurk', 'applyHaze', 'markDepth'],
  },
  clipped: true,
};

/** Leaves are drawn many layers deep, so all that can be is done per vertex. */
export const FOLIAGE: Surface = {
  ...INSTANCES,
  name: 'foliage',
  sources: [foliageGlsl],
  vertex: {
    shape: [...PLACE, 'swayInWind', 'bowToWalker', ...CARDS],
    surface: ['tintFoliage'],
    haze: ['measureHaze'],
    light: [...SKY_SHADOWS, 'offsetCrownShadow', ...LIGHT, 'applyHazeEarly', 'glowLeaves'],
  },
  fragment: { surface: ['cutLeaves', 'tiltLeaves'], toon: 'diffuse', composite: ['paintLeaves'] },
};

export const CASTER: Surface = {
  ...INSTANCES,
  name: 'near shadows',
  sources: [foliageGlsl],
  vertex: { shape: [...PLACE, ...CARDS], light: ['mapDapple'] },
  fragment: { surface: ['cutLeaves', 'castLeaves', 'castDappled'] },
};
