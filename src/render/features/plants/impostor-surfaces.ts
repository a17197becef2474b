import foliageGlsl from '../../../../shaders/foliage.glsl';
import impostorGlsl from '../../../../shaders/impostor.glsl';
import type { Surface } from '../../materials/surface.ts';
import type { Layout } from '../../meshes.ts';

/** As generate/tiles/impostor-rows.ts writes them. */
export const IMPOSTOR_LAYOUT: Layout = [
  ['treeSpot', 4],
  ['treeLooks', 4, true],
];
const SHAPE = { layout: IMPOSTOR_LAYOUT, sources: [foliageGlsl, impostorGlsl], twoSided: true };
const SPREAD = ['unpackImpostor', 'fadeImpostor', 'spreadImpostor', 'project', 'chooseViews', 'mapImpostor'];

export const IMPOSTOR: Surface = {
  ...SHAPE,
  name: 'far trees',
  vertex: {
    shape: SPREAD,
    haze: ['measureHaze'],
    light: [
      'turnImpostor',
      'sampleSkyOcclusion',
      'shadeByLand',
      'offsetImpostorShadow',
      'shadeByPlants',
      'aimLight',
      'gatherLight',
      'lightImpostor',
    ],
  },
  fragment: { surface: ['cutImpostor', 'weighCrown'], toon: 'diffuse', composite: ['paintImpostor'] },
};

export const IMPOSTOR_CASTER: Surface = {
  ...SHAPE,
  name: 'far tree shadows',
  vertex: { shape: SPREAD, light: ['mapDapple'] },
  fragment: { surface: ['cutImpostor', 'castImpostor', 'assumeLeaves', 'castDappled'] },
};
