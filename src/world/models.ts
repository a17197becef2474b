import type { With } from 'miniplex';
import type { Placement } from '../generate/catalogue/placement.ts';
import type { Entity } from './components.ts';
import { query } from './entities.ts';

export type ModelEntity = With<Entity, 'model'>;

export const models = query('model');

/** Where a model stands in the world, as if it had been planted there. Any roll about its own x axis is left out. */
export function placementOf({ model, transform: { matrix } }: ModelEntity): Placement {
  const level = Math.hypot(matrix[0], matrix[2]);
  return {
    x: matrix[12],
    y: matrix[13],
    z: matrix[14],
    kind: model.kind,
    turn: Math.atan2(-matrix[2], matrix[0]) / (2 * Math.PI),
    scale: Math.hypot(level, matrix[1]),
    tint: model.tint,
    lean: level > 0 ? matrix[1] / level : 0,
  };
}
