import type { Entity } from '../components';
import type { World } from '../world';

/** Views upload a component when it is added, so replacing one is removing and adding. */
function replace<Name extends keyof Entity>(world: World, entity: Entity, name: Name, value: Entity[Name]): void {
  world.entities.removeComponent(entity, name);
  world.entities.addComponent(entity, name, value);
}

/** Turns finished jobs into components until the time is spent. At least one is taken in every frame. */
export function acceptWork(world: World, budgetMs: number): void {
  const deadline = performance.now() + budgetMs;
  for (const entity of world.entities.entities) {
    const { tile, supply } = entity;
    const work = tile?.work ?? supply?.work;
    if (!work?.arrival) continue;
    const { result, revision } = work.arrival;
    work.arrival = undefined;
    replace(world, entity, supply?.name ?? 'ground', result);
    if (tile) {
      tile.revision = revision;
      world.plan.changed = true;
    }
    if (performance.now() > deadline) return;
  }
}
