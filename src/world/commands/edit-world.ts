import { createCatalogue } from '../../generate/catalogue/kinds.ts';
import { landDifference } from '../../generate/land/difference.ts';
import { createLand } from '../../generate/land/land.ts';
import { FIELDS, resolveParams, type Edits, type Params } from '../../params/schema.ts';
import type { World } from '../world.ts';
import { regroundPlayer, standOn } from './place-player.ts';

/**
 * Replaces the edits; `touched` are those set just now. Heights answer for the new land at once, and the player stands
 * on it, bare until its plans arrive. Everything else follows from the next frame.
 */
export function editWorld(world: World, edits: Edits, touched: Edits): void {
  const before = world.params;
  const params = resolveParams(edits, world.elevation?.fit);
  const changed = (Object.keys(params) as (keyof Params)[]).filter((name) => params[name] !== before[name]);
  const invalidated = new Set(changed.map((name) => FIELDS.get(name)!.invalidates));
  if (world.elevation !== world.land.elevation) invalidated.add('ground');
  world.edits = edits;
  world.params = params;
  world.revisions.uniforms++;
  if (invalidated.has('ground')) {
    const land = createLand(params, world.elevation);
    world.revisions.changeGround(landDifference(world.land, land));
    world.land = land;
  }
  world.catalogue = createCatalogue(params);
  if (invalidated.has('plants') || params.seed !== before.seed) world.revisions.plants++;
  if (invalidated.has('ground') || invalidated.has('plants'))
    standOn(world, invalidated.has('ground') ? world.land.bare : world.ground);
  if (invalidated.has('ground')) regroundPlayer(world);
  // The day runs on from the last hour that was set, so setting the same hour again goes back to it.
  if ('hour' in touched || params.hour !== before.hour) world.time.hour = params.hour % 24;
  if ('clock' in touched || params.clock !== before.clock) world.time.clock = params.clock;
}
