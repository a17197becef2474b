import barkGlsl from '../../../../shaders/bark.glsl';
import boulderGlsl from '../../../../shaders/boulder.glsl';
import foliageGlsl from '../../../../shaders/foliage.glsl';
import type { Surface } from '../../materials/material.ts';
import type { Layout } from '../../meshes.ts';

/** The same order as `VERTEX` in generate/tree/shape.ts. */
export const PLANT_LAYOUT: Layout = [
  ['position', 3],
  ['normal', 3],
  ['uv', 2],
  ['card', 4],
  ['traits', 4],
];

const LEAF_CARDS = ['placeInstance', 'swayInWind', 'spreadCard', 'project'];
/** All three ramps: diffuse, specular and edge. */
const TOON = ['shadeByPlants', 'aimLight', 'gatherLight', 'addLantern', 'applyLight', 'addHighlight', 'addEdge'];

export const BARK: Surface = {
  name: 'bark',
  layout: PLANT_LAYOUT,
  sources: [barkGlsl, boulderGlsl],
  vertex: ['placeInstance', 'swayInWind', 'settleProp', 'project', 'frameBark', 'lookUp', 'shadeByLand', 'measureAir'],
  fragment: ['paintBark', ...TOON, 'veil'],
};

export const BOULDER: Surface = {
  name: 'boulder',
  layout: PLANT_LAYOUT,
  sources: [boulderGlsl],
  vertex: ['placeInstance', 'roundOff', 'settleProp', 'project', 'lookUp', 'shadeByLand', 'measureAir'],
  fragment: ['paintBoulder', ...TOON, 'measureWater', 'veil', 'markDepth'],
  clipped: true,
};

/** Leaves are drawn many layers deep, so all that can be is done per vertex. */
export const FOLIAGE: Surface = {
  name: 'foliage',
  layout: PLANT_LAYOUT,
  sources: [foliageGlsl],
  vertex: [
    ...LEAF_CARDS,
    'tintFoliage',
    'lookUp',
    'shadeByLand',
    'shadeByPlants',
    'aimLight',
    'gatherLight',
    'addLantern',
    'weighLight',
    'measureAir',
    'veilEarly',
    'glowLeaves',
  ],
  fragment: ['cutLeaves', 'tiltLeaves', 'stepLight', 'paintLeaves'],
};

export const CASTER: Surface = {
  name: 'near shadows',
  layout: PLANT_LAYOUT,
  sources: [foliageGlsl],
  vertex: LEAF_CARDS.filter((stage) => stage !== 'swayInWind'),
  fragment: ['cutLeaves', 'castLeaves'],
};
