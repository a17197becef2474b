import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { ToHalfFloat } from '@babylonjs/core/Misc/halfFloat.js';
import type { Scene } from '@babylonjs/core/scene.js';

interface Texels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

function named<Kind extends Texture>(name: string, texture: Kind, wrap: number): Kind {
  texture.name = name;
  texture.wrapU = texture.wrapV = wrap;
  texture.anisotropicFilteringLevel = 1;
  return texture;
}

// Blending two mipmap levels would double the lookups, and these soft pictures do not show the step between them.
const SAMPLING = {
  pattern: Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST,
  sprite: Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST,
  map: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
  ramp: Constants.TEXTURE_NEAREST_SAMPLINGMODE,
};

/** Only a pattern repeats, and only patterns and sprites have mipmaps. */
export function createTexture(
  scene: Scene,
  name: string,
  { width, height, data }: Texels,
  use: keyof typeof SAMPLING,
): RawTexture {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
  const texture = RawTexture.CreateRGBATexture(
    bytes,
    width,
    height,
    scene,
    use === 'pattern' || use === 'sprite',
    false,
    SAMPLING[use],
  );
  return named(
    name,
    texture,
    use === 'pattern' ? Constants.TEXTURE_WRAP_ADDRESSMODE : Constants.TEXTURE_CLAMP_ADDRESSMODE,
  );
}

/** Writes heights as half floats, which every WebGL2 device can filter. Counting from `base` keeps those near it precise. */
export function packHeights(
  heights: Float32Array,
  base: number,
  halves = new Uint16Array(heights.length),
): Uint16Array {
  for (let at = 0; at < heights.length; at++) halves[at] = ToHalfFloat(Math.max(-6e4, heights[at] - base));
  return halves;
}

export function createHeightTexture(scene: Scene, name: string, halves: Uint16Array, size: number): RawTexture {
  const texture = RawTexture.CreateRTexture(
    halves,
    size,
    size,
    scene,
    false,
    false,
    Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    Constants.TEXTURETYPE_HALF_FLOAT,
  );
  return named(name, texture, Constants.TEXTURE_CLAMP_ADDRESSMODE);
}

/** Four floats a texel, for shaders to fetch exactly. */
export function createTable(scene: Scene, name: string, values: Float32Array, columns: number): RawTexture {
  const rows = values.length / 4 / columns;
  const texture = RawTexture.CreateRGBATexture(
    values,
    columns,
    rows,
    scene,
    false,
    false,
    Constants.TEXTURE_NEAREST_SAMPLINGMODE,
    Constants.TEXTURETYPE_FLOAT,
  );
  return named(name, texture, Constants.TEXTURE_CLAMP_ADDRESSMODE);
}

/** Gives a target depths that a shadow sampler can compare and filter. */
export function createDepthTexture(target: RenderTargetTexture, name: string): Texture {
  target.createDepthStencilTexture(Constants.LEQUAL, true, false, 1, Constants.TEXTUREFORMAT_DEPTH16);
  const internalTexture = target.depthStencilTexture!;
  internalTexture.incrementReferences();
  return named(name, new Texture(null, target.getScene(), { internalTexture }), Constants.TEXTURE_CLAMP_ADDRESSMODE);
}
