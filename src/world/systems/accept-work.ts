import { workOf } from '../components';
import { replaceComponent, type World } from '../world';

/** Turns finished jobs into components, most urgent first, until the time is spent. Every frame takes at least one. */
export function acceptWork(world: World, budgetMs: number): void {
  const deadline = performance.now() + budgetMs;
  const arrived = world.entities.entities
    .filter((entity) => workOf(entity)?.arrival && workOf(entity)!.key !== undefined)
    .sort((a, b) => workOf(a)!.ticket!.priority - workOf(b)!.ticket!.priority);
  for (const entity of arrived) {
    const { tile, supply } = entity;
    const work = workOf(entity)!;
    const { result, revision } = work.arrival!;
    work.arrival = undefined;
    replaceComponent(world, entity, supply?.name ?? 'ground', result);
    (tile ?? supply)!.revision = revision;
    if (tile || supply?.name === 'landmarks') world.plan.changed = true;
    if (performance.now() > deadline) return;
  }
}
