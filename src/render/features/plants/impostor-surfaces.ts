import foliageGlsl from '../../../../shaders/foliage.glsl';
import impostorGlsl from '../../../../shaders/impostor.glsl';
import type { Surface } from '../../materials/material.ts';
import type { Layout } from '../../meshes.ts';

/** As generate/tiles/impostor-rows.ts writes them. */
export const IMPOSTOR_LAYOUT: Layout = [
  ['treeSpot', 4],
  ['treeLooks', 4, true],
];
const SHAPE = { layout: IMPOSTOR_LAYOUT, sources: [foliageGlsl, impostorGlsl], twoSided: true };
const SPREAD = ['unpackImpostor', 'spreadImpostor', 'project'];

export const IMPOSTOR: Surface = {
  ...SHAPE,
  name: 'far trees',
  vertex: [...SPREAD, 'turnImpostor', 'lookUp', 'shadeByLand', 'aimLight', 'gatherLight', 'measureAir', 'tintImpostor'],
  fragment: ['cutImpostor', 'paintImpostor', 'stepLight', 'finishImpostor'],
};

export const IMPOSTOR_CASTER: Surface = {
  ...SHAPE,
  name: 'far tree shadows',
  vertex: SPREAD,
  fragment: ['cutImpostor', 'castImpostor'],
};
