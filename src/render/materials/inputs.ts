import type { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock.js';
import type { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';

type Value = number | Vector2 | Vector3 | Vector4 | Color3 | Matrix;

/**
 * The named values that all of a world's materials read. A value reaches its blocks only when it changes,
 * so an edit made in the inspector holds until then.
 */
export class Inputs {
  private readonly numbers = new Map<string, { components: number[]; blocks: InputBlock[] }>();
  private readonly textures = new Map<string, { texture: Texture | null; blocks: ImageSourceBlock[] }>();

  /** `blank` stands in for a texture that has not arrived, so that no sampler reads another's. */
  constructor(private readonly blank: Texture) {}

  /** A float or a vector. */
  set(name: string, x: number, y = 0, z = 0, w = 0): void {
    const { components, blocks } = this.numbersOf(name);
    if (components[0] === x && components[1] === y && components[2] === z && components[3] === w) return;
    components[0] = x;
    components[1] = y;
    components[2] = z;
    components[3] = w;
    for (const block of blocks) write(block, components);
  }

  setColour(name: string, colour: readonly number[]): void {
    this.set(name, colour[0], colour[1], colour[2]);
  }

  setMatrix(name: string, matrix: Matrix): void {
    const { components, blocks } = this.numbersOf(name);
    matrix.copyToArray(components);
    for (const block of blocks) write(block, components);
  }

  /** Takes the texture over, and disposes the one that it replaces. */
  setTexture(name: string, texture: Texture): void {
    const entry = this.textureOf(name);
    const replaced = entry.texture;
    entry.texture = texture;
    for (const block of entry.blocks) block.texture = texture;
    replaced?.dispose();
  }

  followValue(name: string, glslType: string, block: InputBlock): void {
    block.value = createValue(name, glslType);
    const { components, blocks } = this.numbersOf(name);
    blocks.push(block);
    write(block, components);
  }

  followTexture(name: string, block: ImageSourceBlock): void {
    const entry = this.textureOf(name);
    entry.blocks.push(block);
    block.texture = entry.texture ?? this.blank;
  }

  dispose(): void {
    this.blank.dispose();
    for (const { texture } of this.textures.values()) texture?.dispose();
  }

  private numbersOf(name: string): { components: number[]; blocks: InputBlock[] } {
    if (!this.numbers.has(name)) this.numbers.set(name, { components: new Array<number>(16).fill(0), blocks: [] });
    return this.numbers.get(name)!;
  }

  private textureOf(name: string): { texture: Texture | null; blocks: ImageSourceBlock[] } {
    if (!this.textures.has(name)) this.textures.set(name, { texture: null, blocks: [] });
    return this.textures.get(name)!;
  }
}

/** A vec3 whose name ends in `Colour` gets a colour picker in the inspector. */
function createValue(name: string, glslType: string): Value {
  if (glslType === 'vec3') return name.endsWith('Colour') ? new Color3() : new Vector3();
  return { vec2: new Vector2(), vec4: new Vector4(), mat4: new Matrix() }[glslType] ?? 0;
}

function write(block: InputBlock, components: number[]): void {
  const value = block.value as Value;
  if (typeof value === 'number') block.value = components[0];
  else if (value instanceof Matrix) Matrix.FromArrayToRef(components, 0, value);
  else value.fromArray(components);
}
