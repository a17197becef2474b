import { EngineStore } from '@babylonjs/core/Engines/engineStore.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { InternalTextureSource } from '@babylonjs/core/Materials/Textures/internalTexture.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { SamplerBlock, texelsOf } from '../../render/babylon-internals.ts';
import { inputsOf } from '../../render/meshes.ts';
import { createDepthTexture } from '../../render/textures.ts';

/** No pass is drawn there, and the viewer stands at the model, so that it is within every range. */
const CLEARED = ['inking', 'skirtDrop', 'waterPasses', 'viewer'];
/** The preview's model stands this many metres below the viewer. */
const MODEL_DROP = 0.5;

/** A copy in the preview's engine. What was drawn rather than made from bytes is left blank. */
function copyTexture(source: Texture, preview: Scene): Texture {
  const internal = source.getInternalTexture()!;
  const { width, height, format, generateMipMaps, samplingMode, type } = internal;
  const texels = texelsOf(internal);
  if (texels) {
    const copy = new RawTexture(texels, width, height, format, preview, generateMipMaps, false, samplingMode, type);
    return Object.assign(copy, { wrapU: source.wrapU, wrapV: source.wrapV });
  }
  const blank = new RenderTargetTexture('blank', 1, preview);
  return internal.source === InternalTextureSource.DepthStencil ? createDepthTexture(blank, 'blank depths') : blank;
}

function supplyMaterial(copy: NodeMaterial, original: NodeMaterial): void {
  const preview = copy.getScene();
  const eye = (original.getBlockByName('eye') as InputBlock | null)?.value ?? Vector3.Zero();
  const origin = new Vector3(eye.x, eye.y - MODEL_DROP, eye.z);
  // The model borrows what a mesh of the world would bring.
  const borrowed = original.getBindedMeshes().map(inputsOf).find(Boolean) ?? {};
  for (const block of copy.attachedBlocks) {
    const own = borrowed[block.name];
    if (block instanceof SamplerBlock) {
      const source = own instanceof Texture ? own : (original.getBlockByName(block.name) as SamplerBlock)?.texture;
      if (block.texture || !source?.getInternalTexture()) continue;
      const name = `${source.name} ${source.uniqueId}`;
      block.texture =
        (preview.getTextureByName(name) as Texture) ?? Object.assign(copyTexture(source, preview), { name });
    } else if (block instanceof InputBlock) {
      if (block.name === 'origin') block.value = origin;
      else if (block.name === 'eye') block.value = origin.add(preview.activeCamera!.globalPosition);
      else if (CLEARED.includes(block.name)) block.value = block.value.scale?.(0) ?? 0;
      else if (own !== undefined) block.value = own;
    }
  }
  // The sky is seen from within.
  if (!original.backFaceCulling) copy.backFaceCulling = false;
  if (!copy.getBlockByName('instances')) return;
  for (const model of copy.getBindedMeshes())
    if (model instanceof Mesh && !model.hasThinInstances) model.thinInstanceAdd(Matrix.Identity());
}

/** The editor goes on asking whether a copy has compiled after its window has closed, and a disposed one would throw. */
function stopCompiling({ materials }: Scene): void {
  for (const material of materials) material.isReadyForSubMesh = () => true;
}

/**
 * The material editor previews a copy of a graph in an engine of its own, which has none of the world's textures and
 * another eye. Call this in every frame, and each such copy gets both.
 */
export function supplyPreviews(scene: Scene): void {
  for (const engine of EngineStore.Instances) {
    if (engine === scene.getEngine()) continue;
    for (const preview of engine.scenes) {
      if (!preview.onDisposeObservable.observers.some(({ callback }) => callback === stopCompiling))
        preview.onDisposeObservable.add(stopCompiling);
      for (const copy of preview.materials) {
        const original = scene.getMaterialByName(copy.name);
        if (copy instanceof NodeMaterial && original instanceof NodeMaterial) supplyMaterial(copy, original);
      }
    }
  }
}
