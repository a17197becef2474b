import { CustomBlock } from '@babylonjs/core/Materials/Node/Blocks/customBlock.js';
import { ClipPlanesBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/clipPlanesBlock.js';
import type { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock.js';
import { FragmentOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import { InstancesBlock } from '@babylonjs/core/Materials/Node/Blocks/Vertex/instancesBlock.js';
import { VertexOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Vertex/vertexOutputBlock.js';
import { NodeMaterialBlockConnectionPointTypes as Types } from '@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js';
import { NodeMaterialSystemValues } from '@babylonjs/core/Materials/Node/Enums/nodeMaterialSystemValues.js';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import type { NodeMaterialConnectionPoint } from '@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import ground from '../../../shaders/common/ground.glsl';
import haze from '../../../shaders/common/haze.glsl';
import light from '../../../shaders/common/light.glsl';
import plant from '../../../shaders/common/plant.glsl';
import rock from '../../../shaders/common/rock.glsl';
import shadow from '../../../shaders/common/shadow.glsl';
import space from '../../../shaders/common/space.glsl';
import type { Context } from '../context.ts';
import type { Layout } from '../meshes.ts';
import { SamplerBlock } from './sampler-block.ts';
import { SHARED_CONSTANTS } from './shader-constants.ts';
import { indexStages, INOUT_SUFFIX, type Port, type Stage } from './stages.ts';

/**
 * A surface is two lists of GLSL functions, each of which becomes a block. Parameters are wired by name: to the
 * latest stage that put that name out, or else to an attribute, or else to one of the world's `Inputs`.
 * The vertex stages must give `clip`, and the fragment stages `colour`.
 */
export interface Surface {
  name: string;
  /** GLSL files, besides those in shaders/common. */
  sources: string[];
  /** The attributes of its meshes. */
  layout: Layout;
  vertex: string[];
  fragment: string[];
  /** Obeys clip planes, which the water's passes need. */
  clipped?: boolean;
  twoSided?: boolean;
  blended?: boolean;
}

/** Inputs that differ from mesh to mesh. They are kept in a mesh's `metadata`. */
export interface MeshInputs {
  tile?: Vector4;
  textures?: Record<string, Texture>;
}

const COMMON = [SHARED_CONSTANTS, space, light, shadow, haze, ground, rock, plant];
const ATTRIBUTES = [
  'position',
  'normal',
  'uv',
  'card',
  'traits',
  'treeSpot',
  'treeLooks',
  'world0',
  'world1',
  'world2',
  'world3',
];
// Large-world rendering recognises these matrices by their names.
const SYSTEM_VALUES: Record<string, NodeMaterialSystemValues> = {
  world: NodeMaterialSystemValues.World,
  viewProjection: NodeMaterialSystemValues.ViewProjection,
};
const TYPES: Record<string, keyof typeof Types> = {
  float: 'Float',
  vec2: 'Vector2',
  vec3: 'Vector3',
  vec4: 'Vector4',
  mat4: 'Matrix',
};

const isSampler = (port: Port): boolean => port.type.startsWith('sampler');

function createSource({ inputs }: Context, port: Port): InputBlock | ImageSourceBlock {
  const { name, type } = port;
  if (isSampler(port)) {
    const image = new SamplerBlock(name);
    inputs.followTexture(name, image);
    return image;
  }
  const isColour = type === 'vec3' && name.endsWith('Colour');
  const block = new InputBlock(name, undefined, Types[isColour ? 'Color3' : TYPES[type]]);
  if (ATTRIBUTES.includes(name)) return block.setAsAttribute(name);
  if (name in SYSTEM_VALUES) return block.setAsSystemValue(SYSTEM_VALUES[name]);
  inputs.followValue(name, type, block);
  block.visibleInInspector = type !== 'mat4';
  block.groupInInspector = isColour ? 'Colours' : 'Values';
  return block;
}

function createBlock({ name, inputs, outputs, code }: Stage, target: 'Vertex' | 'Fragment'): CustomBlock {
  const typeOf = (port: Port): string => (isSampler(port) ? 'sampler2D' : TYPES[port.type]);
  const block = new CustomBlock(name);
  block.options = {
    name,
    target,
    functionName: name,
    code: code.split('\n'),
    inParameters: inputs.map((port) => ({
      name: port.name + (port.flow === 'inout' ? INOUT_SUFFIX : ''),
      type: typeOf(port),
    })),
    outParameters: outputs.map((port) => ({ name: port.name, type: typeOf(port) })),
  };
  return block;
}

/** Sets what belongs to one mesh, after Babylon has bound what all share. */
function bindMesh(
  material: NodeMaterial,
  sources: Map<string, InputBlock | ImageSourceBlock>,
  { anchor }: Context,
  mesh: AbstractMesh,
): void {
  const effect = material.getEffect();
  const { tile, textures } = (mesh.metadata ?? {}) as MeshInputs;
  const uniform = (name: string): string => (sources.get(name) as InputBlock | undefined)?.associatedVariableName ?? '';
  const { x, y, z } = mesh.absolutePosition;
  effect.setFloat3(uniform('origin'), x - anchor.x, y, z - anchor.z);
  if (tile) effect.setVector4(uniform('tile'), tile);
  for (const name in textures) {
    const image = sources.get(name) as ImageSourceBlock | undefined;
    if (image) effect.setTexture(image.samplerName, textures[name]);
  }
}

/** The one place where blocks are wired. Opaque meshes are drawn in the order in which their materials were made. */
export function createMaterial(context: Context, surface: Surface): NodeMaterial {
  const material = new NodeMaterial(surface.name, context.scene);
  const stageOf = indexStages([...COMMON, ...surface.sources]);
  const sources = new Map<string, InputBlock | ImageSourceBlock>();
  const wires = new Map<string, NodeMaterialConnectionPoint>();

  function wireFor(port: Port): NodeMaterialConnectionPoint {
    if (!wires.has(port.name)) {
      const source = createSource(context, port);
      sources.set(port.name, source);
      wires.set(port.name, source.outputs[0]);
    }
    return wires.get(port.name)!;
  }

  for (const [target, names] of [
    ['Vertex', surface.vertex],
    ['Fragment', surface.fragment],
  ] as const) {
    for (const stage of names.map(stageOf)) {
      const block = createBlock(stage, target);
      stage.inputs.forEach((port, index) => wireFor(port).connectTo(block.inputs[index], true));
      stage.outputs.forEach((port, index) => wires.set(port.name, block.outputs[index]));
    }
  }

  const vertexOutput = new VertexOutputBlock('vertex output');
  wires.get('clip')!.connectTo(vertexOutput.vector);
  material.addOutputNode(vertexOutput);
  const fragmentOutput = new FragmentOutputBlock('fragment output');
  wires.get('colour')!.connectTo(fragmentOutput.rgba);
  material.addOutputNode(fragmentOutput);
  if (wires.has('world3')) {
    // Babylon declares a thin instance's attributes only where this block asks for them.
    const instances = new InstancesBlock('instances');
    for (const input of instances.inputs) wireFor({ name: input.name, type: 'vec4', flow: 'in' }).connectTo(input);
    material.addOutputNode(instances);
  }
  if (surface.clipped) {
    const clipPlanes = new ClipPlanesBlock('clip planes');
    wires.get('worldPosition')!.connectTo(clipPlanes.worldPosition);
    material.addOutputNode(clipPlanes);
  }

  // An opaque surface's alpha carries data for later passes, and must not switch blending on.
  material.ignoreAlpha = !surface.blended;
  material.disableDepthWrite = surface.blended === true;
  material.backFaceCulling = !surface.twoSided;
  material.onBindObservable.add((mesh) => bindMesh(material, sources, context, mesh));
  const fail = (cause: string): void =>
    context.fail(new Error(`The shader for "${surface.name}" did not compile: ${cause}`));
  material.onBuildErrorObservable.add(fail);
  material.onError = (_, errors) => fail(errors);
  // Babylon counts a mesh again whenever it finds the effect that the mesh has, and would then never delete the program.
  material.onEffectCreatedObservable.add(({ effect, subMesh }) => subMesh?.effect === effect && effect.dispose());
  material.build();
  context.materials.push({ material, layout: surface.layout });
  return material;
}
