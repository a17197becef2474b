import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Entity } from '../world/components.ts';
import type { World } from '../world/world.ts';

/** Mirrors the scene graph in Babylon nodes. Disposing a node disposes the meshes that views have hung on it. */
export function mirrorGraph(scene: Scene, { entities }: World): (entity: Entity) => TransformNode {
  const nodes = new Map<Entity, TransformNode>();

  function nodeOf(entity: Entity): TransformNode {
    let node = nodes.get(entity);
    if (!node) {
      const { position, parent } = entity.transform;
      node = new TransformNode(entity.name, scene);
      node.parent = parent ? nodeOf(parent) : null;
      node.position.set(position.x, position.y, position.z);
      nodes.set(entity, node);
    }
    return node;
  }

  entities.onEntityRemoved.subscribe((entity) => {
    nodes.get(entity)?.dispose();
    nodes.delete(entity);
  });
  return nodeOf;
}
