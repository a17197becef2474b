import { AddBlock } from '@babylonjs/core/Materials/Node/Blocks/addBlock.js';
import { DotBlock } from '@babylonjs/core/Materials/Node/Blocks/dotBlock.js';
import { TextureBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/textureBlock.js';
import { ElbowBlock } from '@babylonjs/core/Materials/Node/Blocks/elbowBlock.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import { NormalizeBlock } from '@babylonjs/core/Materials/Node/Blocks/normalizeBlock.js';
import { RemapBlock } from '@babylonjs/core/Materials/Node/Blocks/remapBlock.js';
import { ScaleBlock } from '@babylonjs/core/Materials/Node/Blocks/scaleBlock.js';
import { VectorMergerBlock } from '@babylonjs/core/Materials/Node/Blocks/vectorMergerBlock.js';
import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock.js';
import toonGlsl from '../../../shaders/toon.glsl';
import type { GraphBuilder, Wire } from './graph-builder.ts';
import type { Surface } from './surface.ts';

/** The material whose toon frame all others copy. */
export const TOON: Surface = {
  name: 'toon',
  sources: [toonGlsl],
  layout: [
    ['position', 3],
    ['normal', 3],
  ],
  vertex: { shape: ['projectMesh'], haze: ['measureHaze'] },
  fragment: {
    surface: ['paintPlain', 'assumeSmooth'],
    light: ['skipShadows', 'aimLight', 'gatherLight', 'addLantern', 'weighLight', 'aimEye', 'weighHighlight'],
    toon: 'edge',
    haze: ['applyHaze'],
  },
};

/** The toon step, from Babylon's own blocks: three cosines look up three ramps. Gives the lit colour. */
export function buildToonStep(graph: GraphBuilder): Wire {
  const wire = (name: string): Wire => graph.need(name, 'the toon step');
  const add = (block: NodeMaterialBlock, inputs: Record<string, Wire>, comments = ''): Wire =>
    graph.add(Object.assign(block, { comments }), inputs).outputs[0];
  const unit = (name: string, input: Wire): Wire => add(new NormalizeBlock(name), { input });

  function ramp(name: string, cosine: Wire): Wire {
    const x = add(new RemapBlock('-1…1 to 0…1'), { input: cosine });
    const uv = graph.add(new VectorMergerBlock('u'), { x }).xyOut;
    // Leaves look the ramp up after a discard, where a GPU cannot work out a level for itself.
    const lod = add(Object.assign(new InputBlock('mipmap level'), { value: 0, isConstant: true }), {});
    const texture = Object.assign(new TextureBlock(`${name} ramp`), { disableLevelMultiplication: true });
    return graph.add(texture, { uv, source: wire(`${name}Ramp`), lod }).r;
  }

  // Other materials join the step at the elbows, which they find by name.
  const cosine = add(new DotBlock('N·L'), { left: wire('surfaceNormal'), right: wire('toLight') });
  const nDotL = add(new ElbowBlock('nDotL'), { input: cosine }, 'Leaves bring their own N·L here.');
  const sun = add(new ScaleBlock('stepped sun'), { input: wire('sunlight'), factor: ramp('diffuse', nDotL) });
  const sum = add(new AddBlock('shade + sun'), { left: wire('shaded'), right: sun });
  const diffuse = add(new ElbowBlock('diffuse'), { input: sum }, 'Land, grass and leaves leave here.');

  const halfway = unit('H', add(new AddBlock('L + V'), { left: wire('toLight'), right: wire('toEye') }));
  const nDotH = add(new DotBlock('N·H'), { left: wire('surfaceNormal'), right: halfway }, "Blinn's half vector.");
  const glint = add(new ScaleBlock('stepped highlight'), { input: wire('highlight'), factor: ramp('specular', nDotH) });
  const glossy = add(new AddBlock('+ highlight'), { left: diffuse, right: glint });
  const specular = add(new ElbowBlock('specular'), { input: glossy }, 'Land under a point sun leaves here.');

  const form = unit('round N', wire('roundNormal'));
  const nDotV = add(new DotBlock('N·V'), { left: form, right: wire('toEye') }, 'Near 0 at a silhouette.');
  const onlyRound = 'Only for round things: flat ground seen at a grazing angle would go dark.';
  return add(new ScaleBlock('darkened edge'), { input: specular, factor: ramp('edge', nDotV) }, onlyRound);
}
