// A boulder that rolls round a circle near where the player starts.
import { RADIANS } from '../../../src/generate/scalar.ts';
import { addEntity, query } from '../../../src/world/entities.ts';
import type { World } from '../../../src/world/world.ts';

declare module '../../../src/world/components.ts' {
  interface Entity {
    /** The centre of its circle. */
    rolling?: { x: number; z: number };
  }
}

const RADIUS = 8;
const SPEED = 2;
const rollers = query('rolling');

export function rollStones(
  { entities, nodes, land, catalogue, placed }: Pick<World, 'entities' | 'nodes' | 'land' | 'catalogue' | 'placed'>,
  seconds: number,
): void {
  if (placed && rollers(entities).length === 0) {
    const { x, z } = nodes.viewer.transform.position;
    const model = { kind: catalogue.variantsOf('boulder')[0], tint: 0.5 };
    addEntity(entities, 'rolling stone', nodes.root, { rolling: { x, z }, model });
  }
  for (const { rolling, transform } of rollers(entities)) {
    const { position, rotation } = transform;
    rotation.yaw += (SPEED * seconds) / RADIUS / RADIANS;
    rotation.pitch -= (SPEED * seconds) / RADIANS;
    position.x = rolling.x - RADIUS * Math.cos(rotation.yaw * RADIANS);
    position.z = rolling.z + RADIUS * Math.sin(rotation.yaw * RADIANS);
    position.y = land.heightAt(position.x, position.z) + 0.6;
  }
}
