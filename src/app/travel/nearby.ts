import type { JobOutput } from '../../generate/jobs.ts';
import { regionOf, type KnownPlace } from '../../generate/viewpoints/places.ts';
import { createWork, request } from '../../world/streaming/work.ts';
import type { World } from '../../world/world.ts';
import { eyeOf } from '../world-state.ts';

/** Just after the landmarks. */
const PRIORITY = 410;
const AROUND = [-1, 0, 1];

/** Gives the planned places of the nine regions round the player, which a worker keeps up to date as it is asked. */
export function followNearbyPlaces(world: World): () => KnownPlace[] {
  const work = createWork<JobOutput<'places'>>();
  return () => {
    if (!world.placed || !world.land.regions) return [];
    const { column, row } = regionOf(eyeOf(world));
    const wanted = AROUND.flatMap((north) => AROUND.map((east) => ({ column: column + east, row: row + north })));
    request(world, work, `${world.revisions.ground} ${column} ${row}`, PRIORITY, 'places', { wanted });
    return work.arrival?.revision === world.revisions.ground ? work.arrival.result : [];
  };
}
