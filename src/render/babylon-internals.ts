// Every use of a member that Babylon does not promise to keep. __tests__/render/babylon-internals.test.ts checks that
// each still does its job, and ESLint keeps such members out of all other files.
import { BoundingInfo } from '@babylonjs/core/Culling/boundingInfo.js';
import { Effect } from '@babylonjs/core/Materials/effect.js';
import { OverrideMatrixFunctions } from '@babylonjs/core/Materials/floatingOriginMatrixOverrides.js';
import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock.js';
import type { NodeMaterialBuildState } from '@babylonjs/core/Materials/Node/nodeMaterialBuildState.js';
import type { InternalTexture } from '@babylonjs/core/Materials/Textures/internalTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Geometry } from '@babylonjs/core/Meshes/geometry.js';
import { RegisterClass } from '@babylonjs/core/Misc/typeStore.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** The default precisions would cut heights down to ±2 on a phone, and hashes to 16 bits. */
const PRECISION = 'precision highp int;\nprecision highp sampler2D;\nprecision highp sampler2DShadow;\n';

/**
 * An image source at full precision, which no block of Babylon's offers. One whose name ends in `Shadow` is declared
 * as a shadow sampler, so that the GPU compares and filters depths in one lookup.
 */
export class SamplerBlock extends ImageSourceBlock {
  override getClassName(): string {
    return 'SamplerBlock';
  }

  /** The world's textures are found again by the block's name, so a saved graph holds none. */
  override serialize(): object {
    return super.serialize(true);
  }

  protected override _buildBlock(state: NodeMaterialBuildState): this {
    super._buildBlock(state);
    const declarations = state._samplerDeclaration.replace(PRECISION, '');
    state._samplerDeclaration = PRECISION + declarations.replace(/sampler2D (?=\w+Shadow\d*;)/, 'sampler2DShadow ');
    return this;
  }
}

// The Node Material Editor copies a graph through its serialised form.
RegisterClass('BABYLON.SamplerBlock', SamplerBlock);

/** Babylon would search the vertices for their bounds, which we know, and which packed vertices do not show. */
export function skipBoundsSearch(geometry: Geometry): void {
  geometry.useBoundingInfoFromGeometry = true;
  geometry._boundingInfo = new BoundingInfo(Vector3.Zero(), Vector3.Zero());
}

/** A post-process has no public way to sample the depths of its own input. */
export function bindDepths(effect: Effect, sampler: string, depths: InternalTexture | null): void {
  effect._bindTexture(sampler, depths);
}

/** The bytes that a raw texture was made from, which Babylon keeps to restore a lost context. */
export const texelsOf = (texture: InternalTexture): ArrayBufferView | null => texture._bufferView;

/**
 * Switches off a host's linear output and depth peeling, which belong to its cameras and not to our own targets. Gives
 * what switches them on again. The public setters would check every material anew, in every pass.
 */
export function suspendHostEffects(scene: Scene): () => void {
  const configuration = scene.imageProcessingConfiguration;
  const [isLinear, isPeeled] = [configuration._applyByPostProcess, scene._useOrderIndependentTransparency];
  configuration._applyByPostProcess = scene._useOrderIndependentTransparency = false;
  return () => {
    configuration._applyByPostProcess = isLinear;
    scene._useOrderIndependentTransparency = isPeeled;
  };
}

/** Babylon's own `setMatrix` while large-world rendering is in force. */
let largeWorldSetMatrix: Effect['setMatrix'] | undefined;

/**
 * Large-world rendering patches Babylon's prototypes, and disposing of the last scene of any engine takes the patches
 * off again, for all engines. Each editor's preview is such an engine. Call this before a frame.
 */
export function restoreLargeWorld(scene: Scene): void {
  if (!scene.floatingOriginMode || Effect.prototype.setMatrix === largeWorldSetMatrix) return;
  OverrideMatrixFunctions();
  largeWorldSetMatrix = Effect.prototype.setMatrix;
}
