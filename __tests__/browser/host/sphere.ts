import type { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Rig } from './rig.ts';

/** A grey sphere of radius 1 at the origin, in the world's toon material. Gives the share of the sun on it, at first 0. */
export async function addSphere(rig: Rig): Promise<InputBlock> {
  const toon = rig.scene.getMaterialByName('toon') as NodeMaterial;
  CreateSphere('sphere', { diameter: 2, segments: 48 }, rig.scene).material = toon;
  await rig.settle();
  const input = (name: string) => toon.getBlockByName(name) as InputBlock;
  input('toonColour').value.set(0.5, 0.5, 0.5);
  input('toonSunlight').value = 0;
  return input('toonSunlight');
}
