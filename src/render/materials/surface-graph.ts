import { ClipPlanesBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/clipPlanesBlock.js';
import { FragmentOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock.js';
import { PrePassOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Fragment/prePassOutputBlock.js';
import { InstancesBlock } from '@babylonjs/core/Materials/Node/Blocks/Vertex/instancesBlock.js';
import { VertexOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Vertex/vertexOutputBlock.js';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock.js';
import ground from '../../../shaders/common/ground.glsl';
import haze from '../../../shaders/common/haze.glsl';
import light from '../../../shaders/common/light.glsl';
import plant from '../../../shaders/common/plant.glsl';
import rock from '../../../shaders/common/rock.glsl';
import shadow from '../../../shaders/common/shadow.glsl';
import space from '../../../shaders/common/space.glsl';
import { layOutFrames } from './editor-layout.ts';
import { GraphBuilder, type Target, type Wire } from './graph-builder.ts';
import { SHARED_CONSTANTS } from './shader-constants.ts';
import { createStage, parseGlsl } from './stages.ts';
import type { Frames, Surface, ToonRamps } from './surface.ts';

export type ToonStep = (graph: GraphBuilder, ramps: ToonRamps) => Wire;

const COMMON = parseGlsl([SHARED_CONSTANTS, space, light, shadow, haze, ground, rock, plant]);

/** Replaces a material's blocks with those of a surface. */
export function wireSurface(material: NodeMaterial, surface: Surface, toonStep: ToonStep): void {
  const declarations = parseGlsl(surface.sources, COMMON);
  const graph = new GraphBuilder(surface);

  function addFrames(frames: Frames, target: Target): void {
    for (const [name, stages] of Object.entries(frames) as [string, string[] | ToonRamps][]) {
      graph.beginFrame(name, target);
      if (typeof stages === 'string') graph.name('lit', toonStep(graph, stages), 'vec3');
      else for (const stage of stages) graph.addStage(createStage(declarations, stage));
    }
    graph.beginFrame('output', target);
  }

  /** `inputs` gives a wire's name for each of the block's ports. */
  function addOutput(block: NodeMaterialBlock, inputs: Record<string, string>, comments = ''): void {
    const wires = Object.entries(inputs).map(([port, name]) => [port, graph.need(name, block.name)]);
    material.addOutputNode(graph.add(Object.assign(block, { comments }), Object.fromEntries(wires)));
  }

  material.clear();
  addFrames(surface.vertex, 'Vertex');
  addOutput(new VertexOutputBlock('vertex output'), { vector: 'clip' });
  if (surface.instanced) {
    const instances = new InstancesBlock('instances');
    const ports = Object.fromEntries(instances.inputs.map(({ name }) => [name, name]));
    addOutput(instances, ports, "Without this block, Babylon leaves out a thin instance's attributes.");
  }
  addFrames(surface.fragment, 'Fragment');
  addOutput(new FragmentOutputBlock('fragment output'), { rgba: 'colour' });
  if (surface.clipped) addOutput(new ClipPlanesBlock('clip planes'), { worldPosition: 'worldPosition' });
  addOutput(new PrePassOutputBlock('pre-pass'), {}, "Blank, so that a host's SSAO leaves our own shading alone.");
  material.editorData = layOutFrames(graph.frames);
}
