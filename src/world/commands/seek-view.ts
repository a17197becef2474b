import type { Point } from '../../generate/land/noise.ts';
import { clamp } from '../../generate/scalar.ts';
import { WORLD_EXTENT, type Pose, type ViewName } from '../../params/link.ts';
import type { World } from '../world.ts';
import { placePlayer } from './place-player.ts';

/** A search looks no further than this many metres from where it starts. */
const SEARCH_REACH = 20_000;
/** Someone is waiting for the answer, so a search goes before all other work. */
const URGENT = -1000;

const clearOfEdge = (metres: number): number =>
  clamp(Math.round(metres), SEARCH_REACH - WORLD_EXTENT, WORLD_EXTENT - SEARCH_REACH);

/** Has a worker find the best view of a kind round a point, and puts the player there. Tiles wait until it has. */
export function seekView(world: World, name: ViewName | 'start', near = { x: 0, z: 0 }): void {
  const { land, params } = world;
  const from = { x: clearOfEdge(near.x), z: clearOfEdge(near.z) };
  const ticket = { priority: URGENT, cancelled: false };
  if (world.search) world.search.cancelled = true;
  world.search = ticket;
  world.placed = false;
  world.jobs.run('view', { name, from }, params, ticket, world.elevation).then(
    (pose) => {
      if (!pose || ticket.cancelled || world.placed) return;
      if (world.land === land) placePlayer(world, pose);
      else seekView(world, name, from);
    },
    (error: Error) => (world.failure ??= error),
  );
}

/** Has a worker find the nearest view of a kind, if there is one. It moves nobody. */
export async function seekNearestView(world: World, name: ViewName, near: Point): Promise<Pose | undefined> {
  const { land, params, elevation } = world;
  const from = { x: clearOfEdge(near.x), z: clearOfEdge(near.z) };
  const found = await world.jobs.run(
    'nearestView',
    { name, from },
    params,
    { priority: URGENT, cancelled: false },
    elevation,
  );
  return world.land === land ? found?.pose : seekNearestView(world, name, from);
}
