import streamGlsl from '../../../../shaders/stream.glsl';
import waterGlsl from '../../../../shaders/water.glsl';
import { STREAM_LAYOUT } from '../../../generate/tiles/water/stream-mesh.ts';
import type { Context, View } from '../../context.ts';
import { blendInTurn } from '../../materials/blending.ts';
import type { Surface } from '../../materials/surface.ts';
import { TileLayer } from './tile-layer.ts';

const STREAM: Surface = {
  name: 'stream',
  layout: STREAM_LAYOUT,
  sources: [waterGlsl, streamGlsl],
  vertex: {
    shape: ['widenStream', 'project', 'pullStream'],
    light: ['sampleSkyOcclusion', 'shadeByLand'],
    haze: ['measureHaze'],
  },
  fragment: {
    surface: ['rippleStream', 'streakStream', 'aimEye'],
    light: ['shadeByPlants', 'aimLight', 'gatherLight', 'addLantern'],
    composite: ['tintStream', 'glintStream', 'frothStream'],
    haze: ['hazeLayer'],
  },
  clipped: true,
  twoSided: true,
};

/** Streams and their falls, in one draw for each tile that has some in view. */
export function createStreamView(context: Context): View {
  const material = blendInTurn(context.materials.create(STREAM), 'premultiplied');
  material.disableDepthWrite = true;
  material.clipPlane = context.keepForPass;
  const streams = new TileLayer(context, 'streams', material, STREAM_LAYOUT, ({ waters }) => waters.streams);
  return {
    show: (pass) => streams.show(pass, pass.submerged ? 0 : Infinity),
    collect(pass, meshes) {
      if (pass.name === 'mirror' && pass.side === 'above')
        streams.collect(pass, context.world.quality.mirrorTreeRange, meshes);
    },
    dispose: () => streams.dispose(),
  };
}
