import { CustomBlock } from '@babylonjs/core/Materials/Node/Blocks/customBlock.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import { NodeMaterialBlockConnectionPointTypes as Types } from '@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js';
import { NodeMaterialBlockTargets } from '@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockTargets.js';
import { NodeMaterialSystemValues } from '@babylonjs/core/Materials/Node/Enums/nodeMaterialSystemValues.js';
import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock.js';
import type { NodeMaterialConnectionPoint } from '@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js';
import { SamplerBlock } from '../babylon-internals.ts';
import { DECLARED_INPUTS, isSampler, type DeclaredInput } from './declared-inputs.ts';
import { inputNameOf, type Port, type Stage } from './stages.ts';
import type { Surface } from './surface.ts';

export type Wire = NodeMaterialConnectionPoint;
export type Target = 'Vertex' | 'Fragment';

/** Blocks that the editor shows together. */
export interface Frame {
  name: string;
  target: Target;
  blocks: NodeMaterialBlock[];
}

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
const INSTANCE_LAYOUT = [0, 1, 2, 3].map((column) => [`world${column}`, 4] as const);

function createInput({ name, type, comment, group }: DeclaredInput): NodeMaterialBlock {
  if (isSampler({ type })) return Object.assign(new SamplerBlock(name), { comments: comment });
  // A colour gets a picker in the inspector.
  const block = new InputBlock(name, undefined, Types[name.endsWith('Colour') ? 'Color3' : TYPES[type]]);
  block.comments = comment;
  if (name in SYSTEM_VALUES) return block.setAsSystemValue(SYSTEM_VALUES[name]);
  block.setDefaultValue();
  block.visibleInInspector = type !== 'mat4';
  block.groupInInspector = group;
  return block;
}

/** Collects the blocks of one material into frames, and wires them by name. */
export class GraphBuilder {
  readonly frames: Frame[] = [];
  private readonly wires = new Map<string, { wire: Wire; type?: string }>();

  constructor(private readonly surface: Surface) {}

  get target(): Target {
    return this.frames.at(-1)!.target;
  }

  /** The blocks that follow go into this frame. */
  beginFrame(name: string, target: Target): void {
    this.frames.push({ name, target, blocks: [] });
  }

  /** Adds a block, with wires to its inputs by their names. */
  add<Block extends NodeMaterialBlock>(block: Block, inputs: Record<string, Wire> = {}): Block {
    for (const [name, wire] of Object.entries(inputs)) wire.connectTo(block.getInputByName(name)!, true);
    this.frames.at(-1)!.blocks.push(block);
    return block;
  }

  addStage({ name, comment, inputs, outputs, code }: Stage): void {
    const typeOf = (port: Port): string => (isSampler(port) ? 'sampler2D' : TYPES[port.type]);
    const block = new CustomBlock(name);
    block.comments = comment;
    block.options = {
      name,
      target: this.target,
      functionName: name,
      code: code.split('\n'),
      inParameters: inputs.map((port) => ({ name: inputNameOf(port), type: typeOf(port) })),
      outParameters: outputs.map((port) => ({ name: port.name, type: typeOf(port) })),
    };
    this.add(block, Object.fromEntries(inputs.map((port) => [inputNameOf(port), this.feed(name, port)])));
    // A texture block would otherwise search all the graph behind it, at every draw, to learn which shader it is in.
    if (this.target === 'Vertex') for (const output of block.outputs) output.target = NodeMaterialBlockTargets.Vertex;
    outputs.forEach((port, index) => this.name(port.name, block.outputs[index], port.type));
  }

  /** Later stages that ask for this name get this wire. */
  name(name: string, wire: Wire, type: string): void {
    this.wires.set(name, { wire, type });
  }

  /** The wire of that name. An attribute or one of the world's inputs gets its block when it is first asked for. */
  find(name: string): Wire | undefined {
    if (!this.wires.has(name)) this.addSource(name);
    return this.wires.get(name)?.wire;
  }

  /** The same, where there must be one. `user` is what asks for it. */
  need(name: string, user: string): Wire {
    const wire = this.find(name);
    if (wire) return wire;
    throw new Error(
      `In the surface "${this.surface.name}", ${user} needs "${name}", which is no earlier stage's output, ` +
        'no attribute, and no input of shaders/common/inputs.glsl.',
    );
  }

  private feed(stage: string, { name, type }: Port): Wire {
    const wire = this.need(name, stage);
    const given = this.wires.get(name)!.type;
    if (given === type) return wire;
    throw new Error(
      `In the surface "${this.surface.name}", ${stage} takes "${name}" as a ${type}, and it is a ${given}.`,
    );
  }

  private addSource(name: string): void {
    const { layout, instanced } = this.surface;
    const size = [...layout, ...(instanced ? INSTANCE_LAYOUT : [])].find(([attribute]) => attribute === name)?.[1];
    const declared = DECLARED_INPUTS.get(name);
    if (size) {
      const type = `vec${size}`;
      this.name(name, this.add(new InputBlock(name, undefined, Types[TYPES[type]]).setAsAttribute(name)).output, type);
    } else if (declared) this.name(name, this.add(createInput(declared)).outputs[0], declared.type);
  }
}
