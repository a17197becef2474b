import { workOf } from '../components.ts';
import { replaceComponent, type World } from '../world.ts';

/** Turns finished jobs into components, most urgent first, until the time is spent. Every frame takes at least one. */
export function acceptWork(world: World, budgetMs: number): void {
  const deadline = performance.now() + budgetMs;
  const arrived = world.entities.entities
    .filter((entity) => workOf(entity)?.arrival && workOf(entity)!.key !== undefined)
    .sort((a, b) => workOf(a)!.ticket!.priority - workOf(b)!.ticket!.priority);
  for (const entity of arrived) {
    const { tile, asset } = entity;
    const work = workOf(entity)!;
    const { result, revision } = work.arrival!;
    work.arrival = undefined;
    replaceComponent(world, entity, asset?.name ?? 'ground', result);
    (tile ?? asset)!.revision = revision;
    if (tile || asset?.name === 'landmarks') world.plan.changed = true;
    if (performance.now() > deadline) return;
  }
}
