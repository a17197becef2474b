import { reachOfSearch } from '../../generate/viewpoints/nearest-view.ts';
import { landingAt } from '../../generate/viewpoints/reaching.ts';
import type { ViewName } from '../../params/link.ts';
import { placePlayer, teleportPlayer } from '../../world/commands/place-player.ts';
import { seekNearestView } from '../../world/commands/seek-view.ts';
import type { World } from '../../world/world.ts';
import type { Notify } from '../hud/notices.ts';
import { eyeOf } from '../world-state.ts';
import type { Destination } from './guide.ts';

/** What a land without each view lacks, where the view's own name does not say. */
const LACKS: Partial<Record<ViewName, string>> = { underwater: 'water deep enough to dive in' };

/** Jumps within one world. Each leaves a way back. */
export interface Travel {
  /** A lake is visited on its shore, and a planned place where its trail ends. */
  to(destination: Destination): void;
  /** Says whether it went. It does not if there is no such view, or if `signal` is aborted first. */
  toNearest(view: ViewName, signal: AbortSignal): Promise<boolean>;
  /** A link's view always gives a place to stand. This says so if that cannot be what the link asked for. */
  checkView(view: ViewName): Promise<void>;
}

const describeLack = (view: ViewName): string =>
  `There is no ${LACKS[view] ?? view} within ${Math.floor(reachOfSearch(view) / 1000)} km.`;

/** `leave` is called just before each jump. */
export function createTravel(world: World, leave: () => void, notify: Notify): Travel {
  return {
    to(destination) {
      const { x, z, yaw } =
        'kind' in destination ? landingAt(world.land.bare, destination) : { ...destination, yaw: undefined };
      leave();
      teleportPlayer(world, x, z, yaw);
    },
    async toNearest(view, signal) {
      const pose = await seekNearestView(world, view, eyeOf(world));
      if (!pose) notify(describeLack(view));
      if (!pose || signal.aborted) return false;
      leave();
      placePlayer(world, pose);
      return true;
    },
    async checkView(view) {
      if (!(await seekNearestView(world, view, { x: 0, z: 0 }))) notify(describeLack(view), 'problem');
    },
  };
}
