import { REGION_WIDTH } from '../../generate/regions/plan.ts';
import { Region } from '../../generate/regions/region.ts';
import { regroundPlayer, standOn } from '../commands/place-player.ts';
import { LONGEST_FRAME } from '../systems/move-player.ts';
import type { World } from '../world.ts';

/** A frame reads the ground within this many metres of the eye. */
const UNDERFOOT = 24;

function adoptPlans({ assets, revisions, land, entities }: World): void {
  const { regions: arrived, asset } = assets.regions;
  if (!arrived) return;
  if (asset!.revision === revisions.ground)
    for (const plan of arrived.plans) land.regions!.keep(new Region(plan, land.seaLevel));
  entities.removeComponent(assets.regions, 'regions');
}

function isPlannedUnderfoot({ land: { regions }, nodes }: World): boolean {
  const { x, z } = nodes.viewer.transform.position;
  const { walker } = nodes.viewer;
  // The next frame may take a sprinting flyer this much further.
  const reach = UNDERFOOT + (walker?.mode === 'fly' ? 2 * walker.flySpeed * LONGEST_FRAME : 0);
  for (let corner = 0; regions && corner < 4; corner++) {
    const column = Math.floor((x + (corner & 1 ? reach : -reach)) / REGION_WIDTH);
    const row = Math.floor((z + (corner & 2 ? reach : -reach)) / REGION_WIDTH);
    if (!regions.has(column, row)) return false;
  }
  return true;
}

/**
 * Takes the plans that workers have made, so that no frame makes its own. The bare land serves until they come: after
 * an edit, and for a flyer or a host's camera that has outrun them. Someone on foot never goes back to it.
 */
export function followPlans(world: World): void {
  adoptPlans(world);
  const { land, ground, nodes } = world;
  const isOnFoot = nodes.viewer.walker !== undefined && nodes.viewer.walker.mode !== 'fly';
  if (land === land.bare || (ground === land && isOnFoot)) return;
  const wanted = isPlannedUnderfoot(world) ? land : land.bare;
  if (wanted === ground) return;
  standOn(world, wanted);
  if (isOnFoot) regroundPlayer(world);
}
