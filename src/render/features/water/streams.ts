import sprayGlsl from '../../../../shaders/spray.glsl';
import streamGlsl from '../../../../shaders/stream.glsl';
import waterGlsl from '../../../../shaders/water.glsl';
import type { Tile } from '../../../generate/tiles/tile.ts';
import { SPRAY_LAYOUT } from '../../../generate/tiles/water/spray-mesh.ts';
import { STREAM_LAYOUT } from '../../../generate/tiles/water/stream-mesh.ts';
import type { Context, View } from '../../context.ts';
import { blendOverInk } from '../../materials/blending.ts';
import type { Surface } from '../../materials/surface.ts';
import { SPRAY_RANGE } from '../../materials/shader-constants.ts';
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
    composite: ['tintStream', 'glintStream', 'frothStream', 'partFall', 'hideUnderside'],
    haze: ['hazeLayer'],
  },
  clipped: true,
  twoSided: true,
};

const SPRAY: Surface = {
  name: 'spray',
  layout: SPRAY_LAYOUT,
  sources: [waterGlsl, streamGlsl, sprayGlsl],
  vertex: {
    shape: ['flyPuff', 'project'],
    light: ['sampleSkyOcclusion', 'shadeByLand', 'shadePuff', 'shadeByPlants', 'aimLight', 'gatherLight', 'addLantern'],
    haze: ['measureHaze'],
  },
  fragment: { surface: ['aimEye', 'paintPuff'], haze: ['hazeLayer'] },
  twoSided: true,
};

/** Still water sees streams edge-on, so only those that fall are worth a draw there. */
const hasFalls = ({ waters }: Tile): boolean => waters.spray !== undefined;

/** Streams with their falls, and then spray. Each takes one draw for a tile that has some in view. */
export function createStreamView(context: Context): View {
  function createLayer(surface: Surface, part: 'streams' | 'spray'): TileLayer {
    const material = blendOverInk(context.materials.create(surface), context.inputs);
    material.disableDepthWrite = true;
    if (surface.clipped) material.clipPlane = context.keepForPass;
    return new TileLayer(context, part, material, surface.layout, ({ waters }) => waters[part]);
  }
  const [streams, spray] = [createLayer(STREAM, 'streams'), createLayer(SPRAY, 'spray')];
  return {
    show(pass) {
      streams.show(pass, pass.submerged ? 0 : Infinity);
      spray.show(pass, pass.submerged ? 0 : SPRAY_RANGE);
    },
    collect(pass, meshes) {
      if (pass.name !== 'shadow' && pass.side === 'above')
        streams.collect(pass, context.world.quality.mirrorTreeRange, hasFalls, meshes);
    },
    dispose: () => [streams, spray].forEach((layer) => layer.dispose()),
  };
}
