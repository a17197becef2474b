import { workOf } from '../components.ts';
import { replaceComponent, type Entities } from '../entities.ts';
import { footprintOf, type Quadtree } from './quadtree.ts';
import type { Revisions } from './revisions.ts';

/** Turns finished jobs into components, most urgent first, until the time is spent. Every frame takes at least one. */
export function acceptWork(entities: Entities, tiles: Quadtree, revisions: Revisions, budgetMs: number): void {
  const deadline = performance.now() + budgetMs;
  const arrived = entities.entities
    .filter((entity) => workOf(entity)?.arrival && workOf(entity)!.key !== undefined)
    .sort((a, b) => workOf(a)!.ticket!.priority - workOf(b)!.ticket!.priority);
  for (const entity of arrived) {
    const { tile, asset } = entity;
    const work = workOf(entity)!;
    const { result, revision } = work.arrival!;
    work.arrival = undefined;
    replaceComponent(entities, entity, asset?.name ?? 'ground', result);
    if (asset) asset.revision = revision;
    if (tile) {
      tile.revision = revision >= revisions.groundIn(footprintOf(tile.address)) ? revisions.ground : revision;
      tiles.hasChanged = true;
    }
    if (performance.now() > deadline) return;
  }
}
