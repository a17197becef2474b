import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock.js';
import type { NodeMaterialBuildState } from '@babylonjs/core/Materials/Node/nodeMaterialBuildState.js';
import { RegisterClass } from '@babylonjs/core/Misc/typeStore.js';

/** The default precisions would cut heights down to ±2 on a phone, and hashes to 16 bits. */
const PRECISION = 'precision highp int;\nprecision highp sampler2D;\nprecision highp sampler2DShadow;\n';

/**
 * An image source at full precision. One whose name ends in `Shadow` is declared as a shadow sampler,
 * so that the GPU compares and filters depths in one lookup.
 */
export class SamplerBlock extends ImageSourceBlock {
  override getClassName(): string {
    return 'SamplerBlock';
  }

  protected override _buildBlock(state: NodeMaterialBuildState): this {
    super._buildBlock(state);
    const declarations = state._samplerDeclaration.replace(PRECISION, '');
    state._samplerDeclaration = PRECISION + declarations.replace(/sampler2D (?=\w+Shadow;)/, 'sampler2DShadow ');
    return this;
  }
}

// The Node Material Editor copies a graph through its serialised form.
RegisterClass('BABYLON.SamplerBlock', SamplerBlock);
