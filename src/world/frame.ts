import { clamp } from '../generate/scalar.ts';
import { QUALITIES } from '../params/quality.ts';
import { surroundingsOf } from './commands/place-player.ts';
import { workOf } from './components.ts';
import type { Intent } from './player/walker.ts';
import { acceptWork } from './streaming/accept-work.ts';
import { followPlans } from './streaming/follow-plans.ts';
import { landRange } from './streaming/land-range.ts';
import { planAssets } from './streaming/plan-assets.ts';
import { planTiles } from './streaming/plan-tiles.ts';
import { retireTiles } from './streaming/retire-tiles.ts';
import { isPending } from './streaming/work.ts';
import { advanceTime, moveSun } from './systems/advance-day.ts';
import { blowWind } from './systems/blow-wind.ts';
import { buildCairns } from './systems/build-cairns.ts';
import { lightLanterns } from './systems/light-lantern.ts';
import { LONGEST_FRAME, movePlayers } from './systems/move-player.ts';
import { updateTransforms } from './systems/update-transforms.ts';
import type { World } from './world.ts';

/** Uploads get a share of the frame rather than a fixed time, or a slow device would load slowly twice over. */
const uploadBudgetMs = (seconds: number): number => clamp(120 * seconds, 1.5, 60);

/** All that happens in the world, in order. */
export function runSystems(world: World, seconds: number): void {
  const { entities, params, time } = world;
  advanceTime(time, params, seconds);
  moveSun(entities, time);
  blowWind(entities, params, time.clock);
  lightLanterns(entities, params['light.lantern']);
  buildCairns(entities);
  updateTransforms(entities);
}

/** Asks for what the viewer needs, takes what has arrived, and drops what is no longer wanted. */
function stream(world: World, seconds: number): void {
  const { entities, tiles, parts, quality, placed } = world;
  const eye = world.nodes.viewer.transform.position;
  const range = landRange(world);
  planAssets(entities, world, placed ? eye : undefined, parts, quality);
  if (placed) planTiles(entities, tiles, world, { eye, range, quality, hasTrees: parts.plants });
  acceptWork(entities, tiles, world.revisions, uploadBudgetMs(seconds));
  followPlans(world);
  retireTiles(entities, tiles, range);
}

/** One frame of the world. The views are synced after it. */
export function stepWorld(world: World, intent: Intent, seconds: number): void {
  world.quality = QUALITIES[world.params.quality === 'auto' ? world.autoQuality : world.params.quality];
  movePlayers(world.entities, intent, surroundingsOf(world), seconds);
  stream(world, seconds);
  runSystems(world, intent.paused ? 0 : Math.min(seconds, LONGEST_FRAME));
}

/** How many pieces of the world are wanted, and how many of those have yet to arrive. */
export function countWork({ entities, placed }: Pick<World, 'entities' | 'placed'>): {
  wanted: number;
  pending: number;
} {
  const count = { wanted: 1, pending: placed ? 0 : 1 };
  for (const entity of entities.entities) {
    const work = workOf(entity);
    if (work?.key === undefined) continue;
    count.wanted++;
    if (isPending(work)) count.pending++;
  }
  return count;
}
