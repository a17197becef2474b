import type { Entity } from '../components.ts';
import type { Entities } from '../entities.ts';

function updateWithParents({ transform, parent }: Entity): void {
  if (parent) updateWithParents(parent);
  transform.update(parent?.transform);
}

/** Brings every matrix up to date. It runs after all that moves things. */
export function updateTransforms(entities: Entities): void {
  entities.entities.forEach(updateWithParents);
}
