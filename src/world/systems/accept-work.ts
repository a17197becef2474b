import type { JobOutput } from '../../generate/jobs';
import type { Tile } from '../../generate/tile';
import type { Entity, SupplyName } from '../components';
import type { Work } from '../work';
import type { World } from '../world';

/** Views upload a component when it is added, so replacing one is removing and adding. */
export function replace<Name extends keyof Entity>(
  world: World,
  entity: Entity,
  name: Name,
  value: Entity[Name],
): void {
  world.entities.removeComponent(entity, name);
  world.entities.addComponent(entity, name, value);
}

const workOf = ({ tile, supply }: Entity): Work<Tile | JobOutput<SupplyName>> | undefined => tile?.work ?? supply?.work;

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
    replace(world, entity, supply?.name ?? 'ground', result);
    (tile ?? supply)!.revision = revision;
    if (tile || supply?.name === 'landmarks') world.plan.changed = true;
    if (performance.now() > deadline) return;
  }
}
