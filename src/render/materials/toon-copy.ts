import { CustomBlock } from '@babylonjs/core/Materials/Node/Blocks/customBlock.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import type { NodeMaterialTeleportOutBlock } from '@babylonjs/core/Materials/Node/Blocks/Teleport/teleportOutBlock.js';
import { NodeMaterialBlockTargets } from '@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockTargets.js';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock.js';
import type { GraphBuilder, Wire } from './graph-builder.ts';
import type { ToonRamps } from './surface.ts';

/** Where a surface leaves the toon step: at the elbow of that name, or else where the step ends. */
function findExit(toon: NodeMaterial, ramps: ToonRamps): Wire | undefined {
  const inputOf = (block: string, input: string): Wire | null | undefined =>
    toon.attachedBlocks.find(({ name }) => name === block)?.getInputByName(input)?.connectedPoint;
  return inputOf(ramps, 'input') ?? inputOf('applyHaze', 'lit') ?? undefined;
}

/** The editor changes a value without building again, so a copy reads the original's. */
function shareValue(original: InputBlock, copy: InputBlock): void {
  Object.defineProperty(copy, 'value', { get: () => original.value, set: (value) => (original.value = value) });
  if (!copy.isConstant) copy.valueCallback = () => original.value;
}

/**
 * Copies the toon step from the `toon` material, however that has been rewired. It works backward from the exit, and
 * stops at each wire that this surface has a wire of the same name for.
 */
export function copyToonStep(toon: NodeMaterial, graph: GraphBuilder, ramps: ToonRamps): Wire {
  const copies = new Map<NodeMaterialBlock, NodeMaterialBlock>();
  const isPerVertex = graph.target === 'Vertex';

  function copyWire(wire: Wire): Wire {
    const block = wire.ownerBlock;
    if (block.isTeleportOut) return copyWire((block as NodeMaterialTeleportOutBlock).entryPoint!.input.connectedPoint!);
    const own = graph.find(block instanceof CustomBlock ? wire.name : block.name);
    return own ?? (copies.get(block) ?? copyBlock(block)).getOutputByName(wire.name)!;
  }

  function copyBlock(block: NodeMaterialBlock): NodeMaterialBlock {
    const copy = block.clone(toon.getScene())!;
    copies.set(block, copy);
    if (copy instanceof CustomBlock && isPerVertex) copy.target = NodeMaterialBlockTargets.Vertex;
    if (copy instanceof InputBlock && copy.isUniform && !copy.isSystemValue) shareValue(block as InputBlock, copy);
    // A vertex shader has only one mipmap level to read, and Babylon writes no valid code there for choosing one.
    const connected = block.inputs.filter(({ name, isConnected }) => isConnected && !(isPerVertex && name === 'lod'));
    return graph.add(copy, Object.fromEntries(connected.map((input) => [input.name, copyWire(input.connectedPoint!)])));
  }

  const exit = findExit(toon, ramps);
  return exit ? copyWire(exit) : graph.need('shaded', 'the toon step');
}
