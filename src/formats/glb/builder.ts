import {
  Document,
  WebIO,
  type Accessor,
  type Material,
  type Node,
  type Primitive,
  type Scene,
  type TypedArray,
  type vec4,
} from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { encode, type ImageData } from 'fast-png';
import type { Rgb } from '../../params/field.ts';

/** Triangles in glTF's axes, where north is -z. Colours are linear. */
export interface Geometry {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  uvs?: ArrayLike<number>;
  colours?: ArrayLike<number>;
  indices: ArrayLike<number>;
}

/** glTF wants factors and vertex colours in linear light, and our colours are sRGB. */
export const toLinear = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

/** One glTF scene in one buffer, with matt materials. */
export class GlbBuilder {
  readonly document = new Document();
  readonly scene: Scene;
  private readonly buffer = this.document.createBuffer();

  constructor(name: string) {
    this.scene = this.document.createScene(name);
    this.document.getRoot().setDefaultScene(this.scene).getAsset().generator = 'Vandra';
  }

  accessor(type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4', values: TypedArray): Accessor {
    return this.document.createAccessor('', this.buffer).setType(type).setArray(values);
  }

  material(name: string, colour: Rgb, picture?: ImageData, opacity = 1): Material {
    const factor = [...colour.map(toLinear), opacity] as vec4;
    const material = this.document.createMaterial(name).setBaseColorFactor(factor).setMetallicFactor(0);
    if (!picture) return material;
    return material.setBaseColorTexture(
      this.document.createTexture(name).setMimeType('image/png').setImage(encode(picture)),
    );
  }

  primitive({ positions, normals, uvs, colours, indices }: Geometry, material: Material): Primitive {
    const Indices = positions.length / 3 < 65535 ? Uint16Array : Uint32Array;
    const primitive = this.document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(this.accessor('SCALAR', new Indices(indices)))
      .setAttribute('POSITION', this.accessor('VEC3', new Float32Array(positions)))
      .setAttribute('NORMAL', this.accessor('VEC3', new Float32Array(normals)));
    if (uvs) primitive.setAttribute('TEXCOORD_0', this.accessor('VEC2', new Float32Array(uvs)));
    if (colours) primitive.setAttribute('COLOR_0', this.accessor('VEC3', new Float32Array(colours)));
    return primitive;
  }

  /** Adds a mesh to the scene, at the origin. */
  add(name: string, primitives: Primitive[]): Node {
    const mesh = this.document.createMesh(name);
    for (const primitive of primitives) mesh.addPrimitive(primitive);
    const node = this.document.createNode(name).setMesh(mesh);
    this.scene.addChild(node);
    return node;
  }

  write(): Promise<Uint8Array> {
    return new WebIO().registerExtensions([EXTMeshGPUInstancing]).writeBinary(this.document);
  }
}
