import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';

/**
 * Has a material blend in its turn among the opaque ones, so that it is never sorted or peeled among a host's
 * transparent meshes. Both modes leave an opaque canvas opaque.
 */
export function blendInTurn(material: NodeMaterial, colour: 'straight' | 'premultiplied'): NodeMaterial {
  const engine = material.getScene().getEngine();
  const mode = colour === 'straight' ? Constants.ALPHA_LAYER_ACCUMULATE : Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.onBindObservable.add(() => engine.setAlphaMode(mode, true));
  material.onUnBindObservable.add(() => engine.setAlphaMode(Constants.ALPHA_DISABLE, true));
  return material;
}
