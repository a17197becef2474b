import { clamp } from '../generate/scalar.ts';
import { QUALITIES } from '../params/quality.ts';
import { workOf } from './components.ts';
import { acceptWork } from './streaming/accept-work.ts';
import { advanceDay } from './systems/advance-day.ts';
import { LONGEST_FRAME, movePlayer } from './systems/move-player.ts';
import { surroundingsOf } from './commands/place-player.ts';
import { planAssets } from './streaming/plan-assets.ts';
import { planTiles } from './streaming/plan-tiles.ts';
import { retireTiles } from './streaming/retire-tiles.ts';
import type { Intent } from './player/walker.ts';
import { isPending } from './streaming/work.ts';
import type { World } from './world.ts';

/** Uploads get a share of the frame rather than a fixed time, or a slow device would load slowly twice over. */
const uploadBudgetMs = (seconds: number): number => clamp(120 * seconds, 1.5, 60);

/** One frame of the world, in order. The views are synced after it. */
export function stepWorld(world: World, intent: Intent, seconds: number): void {
  const { viewer } = world.nodes;
  world.quality = QUALITIES[world.params.quality === 'auto' ? world.autoQuality : world.params.quality];
  if (viewer.walker) movePlayer(viewer.walker, viewer.transform.position, intent, surroundingsOf(world), seconds);
  advanceDay(world.time, world.daylight, world.params, Math.min(seconds, LONGEST_FRAME));
  planAssets(world);
  if (world.placed) planTiles(world);
  acceptWork(world, uploadBudgetMs(seconds));
  retireTiles(world);
}

/** How many pieces of the world are wanted, and how many of those have yet to arrive. */
export function countWork(world: World): { wanted: number; pending: number } {
  const count = { wanted: 1, pending: world.placed ? 0 : 1 };
  for (const entity of world.entities.entities) {
    const work = workOf(entity);
    if (work?.key === undefined) continue;
    count.wanted++;
    if (isPending(work)) count.pending++;
  }
  return count;
}
