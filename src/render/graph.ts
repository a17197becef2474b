import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { RADIANS } from '../generate/scalar.ts';
import type { Entity } from '../world/components.ts';
import type { Entities } from '../world/entities.ts';
import { northOf } from './space.ts';

export interface Graph {
  nodeOf(entity: Entity): TransformNode;
  /** Moves the nodes whose entities have moved. The others keep any edit that was made in the inspector. */
  sync(): void;
  dispose(): void;
}

/** Mirrors the scene graph in Babylon nodes. Disposing a node disposes the meshes that views have hung on it. */
export function mirrorGraph(scene: Scene, entities: Entities): Graph {
  const mirrors = new Map<Entity, { node: TransformNode; revision: number }>();

  function mirror(entity: Entity): TransformNode {
    const { position, rotation, scale, revision } = entity.transform;
    let known = mirrors.get(entity);
    if (!known) mirrors.set(entity, (known = { node: new TransformNode(entity.name, scene), revision: -1 }));
    const { node } = known;
    if (known.revision === revision) return node;
    known.revision = revision;
    node.position.set(position.x, position.y, position.z);
    node.rotation.set(-rotation.pitch * RADIANS, rotation.yaw * RADIANS, -rotation.roll * RADIANS);
    node.scaling.set(scale, scale, entity.parent ? scale : scale * northOf(scene));
    node.parent = entity.parent ? mirror(entity.parent) : null;
    return node;
  }

  const unsubscribe = entities.onEntityRemoved.subscribe((entity) => {
    mirrors.get(entity)?.node.dispose();
    mirrors.delete(entity);
  });

  return {
    nodeOf: mirror,
    sync: () => entities.entities.forEach(mirror),
    dispose() {
      unsubscribe();
      for (const { node } of mirrors.values()) node.dispose();
    },
  };
}
