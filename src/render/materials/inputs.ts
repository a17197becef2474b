import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { DECLARED_INPUTS, isSampler } from './declared-inputs.ts';

interface Input {
  components: number[];
  texture?: Texture;
  /** The blocks of that name, in all materials. */
  blocks: NodeMaterialBlock[];
}

/**
 * The values of shaders/common/inputs.glsl, for one world. A value reaches its blocks only when it changes, so an edit
 * made in the inspector holds until then.
 */
export class Inputs {
  private readonly inputs = new Map<string, Input>();
  private readonly followers = new Map<NodeMaterial, NodeMaterialBlock[]>();

  /** `blank` stands in for a texture that has not arrived, so that no sampler reads another's. */
  constructor(private readonly blank: Texture) {
    for (const { name, type } of DECLARED_INPUTS.values())
      this.inputs.set(name, { components: new Array<number>(type === 'mat4' ? 16 : 4).fill(0), blocks: [] });
  }

  /** A float or a vector. */
  set(name: string, x: number, y = 0, z = 0, w = 0): void {
    const input = this.find(name);
    const { components } = input;
    if (components[0] === x && components[1] === y && components[2] === z && components[3] === w) return;
    components[0] = x;
    components[1] = y;
    components[2] = z;
    components[3] = w;
    this.publish(input);
  }

  /** A float. */
  get(name: string): number {
    return this.find(name).components[0];
  }

  setColour(name: string, colour: readonly number[]): void {
    this.set(name, colour[0], colour[1], colour[2]);
  }

  setMatrix(name: string, matrix: Matrix): void {
    const input = this.find(name);
    matrix.copyToArray(input.components);
    this.publish(input);
  }

  /** Takes the texture over, and disposes the one that it replaces. */
  setTexture(name: string, texture: Texture): void {
    const input = this.find(name);
    const replaced = input.texture;
    input.texture = texture;
    this.publish(input);
    replaced?.dispose();
  }

  /** Finds a material's blocks by their names. Call after each build, since loading a graph replaces them all. */
  connect(material: NodeMaterial): void {
    const before = this.followers.get(material) ?? [];
    const blocks = material.attachedBlocks.filter(isWorldInput);
    this.followers.set(material, blocks);
    for (const input of this.inputs.values()) input.blocks = input.blocks.filter((block) => !before.includes(block));
    for (const block of blocks) {
      const input = this.find(block.name);
      input.blocks.push(block);
      if (!before.includes(block)) this.write(input, block);
    }
  }

  dispose(): void {
    this.blank.dispose();
    for (const { texture } of this.inputs.values()) texture?.dispose();
  }

  private find(name: string): Input {
    const input = this.inputs.get(name);
    if (!input) throw new Error(`shaders/common/inputs.glsl declares no input named "${name}".`);
    return input;
  }

  private publish(input: Input): void {
    for (const block of input.blocks) this.write(input, block);
  }

  private write({ components, texture }: Input, block: NodeMaterialBlock): void {
    if (block instanceof ImageSourceBlock) block.texture = texture ?? this.blank;
    else if (block instanceof InputBlock) {
      if (typeof block.value === 'number') block.value = components[0];
      else if (block.value instanceof Matrix) Matrix.FromArrayToRef(components, 0, block.value);
      else block.value?.fromArray(components);
    }
  }
}

function isWorldInput(block: NodeMaterialBlock): boolean {
  const declared = DECLARED_INPUTS.get(block.name);
  if (!declared) return false;
  if (isSampler(declared)) return block instanceof ImageSourceBlock;
  return block instanceof InputBlock && block.isUniform && !block.isSystemValue;
}
