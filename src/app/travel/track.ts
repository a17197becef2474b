import * as v from 'valibot';
import type { World } from '../../world/world.ts';
import { recall, remember } from '../saving/storage.ts';
import { walkerOf } from '../world-state.ts';
import { worldName } from './world-name.ts';

/** A stretch without a jump. `points` holds x and z in turn, in whole metres. `visit` tells one tab's from another's. */
const LEGS = v.array(v.object({ world: v.string(), visit: v.number(), points: v.array(v.number()) }));
type Leg = v.InferOutput<typeof LEGS>[number];

/** The name that version 1 stored them under. */
const STORED_AS = 'trails';
const STEP_METRES = 10;
/** Of all worlds together: 200 km, which takes a twentieth of what browsers let a site store. */
const MOST_POINTS = 20_000;

/** Where the player has walked, swum and flown. */
export interface Track {
  /** Those of this world, each as x and z in turn. */
  legs(): number[][];
  /** Notes where the player is now. */
  extend(): void;
  save(): void;
}

/** Files of one name share their discoveries, which are checked against the land. A track cannot be checked. */
const groundName = (world: World): string => worldName(world) + (world.elevation?.name?.hash ?? '');

/** The latest legs that fit, of which the oldest may be cut short. */
function latest(legs: Leg[]): Leg[] {
  const kept: Leg[] = [];
  for (let index = legs.length - 1, room = 2 * MOST_POINTS; index >= 0 && room > 0; index--) {
    const points = legs[index].points.slice(-room);
    // A spot that was only jumped to is no track.
    if (points.length > 2) kept.push({ ...legs[index], points });
    room -= points.length;
  }
  return kept.reverse();
}

export function createTrack(world: World): Track {
  const visit = Math.random();
  const ofOtherVisits = (): Leg[] => (recall(STORED_AS, LEGS) ?? []).filter((leg) => leg.visit !== visit);
  const earlier = ofOtherVisits();
  const legs: Leg[] = [];
  let teleports = -1;
  let isSaved = true;

  return {
    legs() {
      const name = groundName(world);
      return latest([...earlier, ...legs]).flatMap((leg) => (leg.world === name ? [leg.points] : []));
    },
    extend() {
      const walker = walkerOf(world);
      if (!walker || !world.placed) return;
      const name = groundName(world);
      const [x, z] = [walker.feet.x, walker.feet.z].map(Math.round);
      if (walker.teleports !== teleports || legs.at(-1)!.world !== name)
        legs.push({ world: name, visit, points: [x, z] });
      teleports = walker.teleports;
      const { points } = legs.at(-1)!;
      if (Math.hypot(x - points.at(-2)!, z - points.at(-1)!) < STEP_METRES) return;
      points.push(x, z);
      isSaved = false;
    },
    save() {
      // Reading again keeps what another tab has walked meanwhile.
      if (!isSaved) remember(STORED_AS, latest([...ofOtherVisits(), ...legs]));
      isSaved = true;
    },
  };
}
