import { World as Miniplex, type Query, type With } from 'miniplex';
import type { Vector } from '../generate/tree/transform-stack.ts';
import { workOf, type Entity } from './components.ts';
import { cancel } from './streaming/work.ts';
import { Transform } from './transform.ts';

export type Entities = Miniplex<Entity>;

export const createEntities = (): Entities => new Miniplex<Entity>();

/** Gives a function that lists the entities with all of these components. Asking miniplex anew would allocate. */
export function query<Name extends keyof Entity>(...components: Name[]): (entities: Entities) => With<Entity, Name>[] {
  const queries = new WeakMap<Entities, Query<With<Entity, Name>>>();
  return (entities) => {
    if (!queries.has(entities)) queries.set(entities, entities.with(...components));
    return queries.get(entities)!.entities;
  };
}

export function addEntity<Components extends Partial<Entity>>(
  entities: Entities,
  name: string,
  parent: Entity | undefined,
  components: Components,
  position?: Vector,
): Entity & Components {
  return entities.add({ name, parent, transform: new Transform(position), ...components });
}

/** Views upload a component when it is added, so replacing one is removing and adding. */
export function replaceComponent<Name extends keyof Entity>(
  entities: Entities,
  entity: Entity,
  name: Name,
  value: Entity[Name],
): void {
  entities.removeComponent(entity, name);
  entities.addComponent(entity, name, value);
}

/** Removes an entity with its descendants, and drops their jobs. */
export function removeEntity(entities: Entities, entity: Entity): void {
  for (const child of entities.entities.filter(({ parent }) => parent === entity)) removeEntity(entities, child);
  const work = workOf(entity);
  if (work) cancel(work);
  entities.remove(entity);
}
