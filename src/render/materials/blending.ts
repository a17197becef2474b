// These materials blend in their turn among the opaque ones, so they are never sorted or peeled among a host's
// transparent meshes. They leave an opaque canvas opaque.
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import type { Inputs } from './inputs.ts';

export function blendInTurn(material: NodeMaterial, mode: number = Constants.ALPHA_LAYER_ACCUMULATE): NodeMaterial {
  const engine = material.getScene().getEngine();
  material.onBindObservable.add(() => engine.setAlphaMode(mode, true));
  material.onUnBindObservable.add(() => engine.setAlphaMode(Constants.ALPHA_DISABLE, true));
  return material;
}

/** For colour that is multiplied by its opacity. Where alpha is the strength of ink, it hides as much ink as ground. */
export function blendOverInk(material: NodeMaterial, inputs: Inputs): NodeMaterial {
  const { alphaState } = material.getScene().getEngine();
  const { GL_ALPHA_FUNCTION_ONE_MINUS_SRC_ALPHA: rest } = Constants;
  blendInTurn(material, Constants.ALPHA_PREMULTIPLIED_PORTERDUFF).onBindObservable.add(() => {
    // WebGL's names for the factors one and zero are those numbers.
    if (inputs.get('inking')) alphaState.setAlphaBlendFunctionParameters(1, rest, 0, rest);
  });
  return material;
}
