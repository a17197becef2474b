import type { ViewName } from '../../params/link';
import type { World } from '../world';
import { placePlayer } from './place-player';

/** Has a worker find the nearest good view of a kind, and puts the player there. Tiles wait until it has. */
export function seekView(world: World, name: ViewName | 'start', from = { x: 0, z: 0 }): void {
  const { land, params } = world;
  world.placed = false;
  world.workforce.run('view', { name, from }, params, { priority: -1000, cancelled: false }, world.elevation).then(
    (pose) => {
      if (!pose || world.placed) return;
      if (world.land === land) placePlayer(world, pose);
      else seekView(world, name, from);
    },
    (error: Error) => (world.failure ??= error),
  );
}
