import * as v from 'valibot';
import type { Land } from '../../generate/land/land.ts';
import { landmarkGridRound, type Landmark } from '../../generate/viewpoints/landmarks.ts';
import { landmarksAt } from '../../generate/viewpoints/reaching.ts';
import type { World } from '../../world/world.ts';
import { recall, remember } from '../saving/storage.ts';
import { eyeOf, landmarkSurveyOf } from '../world-state.ts';
import { worldName } from './world-name.ts';

const DISCOVERIES = v.array(
  v.object({
    world: v.string(),
    kind: v.picklist(['summit', 'lake']),
    name: v.string(),
    x: v.number(),
    z: v.number(),
    size: v.number(),
  }),
);
type Discovery = v.InferOutput<typeof DISCOVERIES>[number];

// Metres.
/** A landmark that keeps its name and moves less than this in an edit is still the same. */
const SAME_PLACE = 100;
/** A summit's top may lie this far from the sample at which a search finds it. */
const SEARCH_REACH = 320;

/** What the player has found. It is kept between visits, for each seed and preset. */
export interface Journal {
  /** Those that the land has now, oldest first. One that an edit removed comes back if the edit is undone. */
  discoveries(): Promise<Landmark[]>;
  hasFound(landmark: Landmark): boolean;
  /** Gives the landmark that the player discovers by standing where they do. */
  record(): Landmark | undefined;
}

const isSame = (a: Landmark, b: Landmark): boolean =>
  a.name === b.name && Math.hypot(a.x - b.x, a.z - b.z) < SAME_PLACE;

/** Has a worker look for a landmark where it once was. */
async function findAgain(world: World, once: Landmark): Promise<Landmark | undefined> {
  const grid = landmarkGridRound(once, SEARCH_REACH);
  const ticket = { priority: -500, cancelled: false };
  const survey = await world.jobs.run('landmarks', grid, world.params, ticket, world.elevation);
  return survey?.all.find((landmark) => isSame(landmark, once));
}

export function createJournal(world: World): Journal {
  const stored = (): Discovery[] => recall('discoveries', DISCOVERIES) ?? [];
  const all = stored();
  const checks = new WeakMap<Land, Map<Discovery, Promise<Landmark | undefined>>>();
  const hasFound = (landmark: Landmark): boolean =>
    all.some((discovery) => isSame(discovery, landmark) && discovery.world === worldName(world));

  return {
    hasFound,
    async discoveries() {
      const checked = checks.get(world.land) ?? new Map<Discovery, Promise<Landmark | undefined>>();
      checks.set(world.land, checked);
      const name = worldName(world);
      for (const discovery of all)
        if (discovery.world === name && !checked.has(discovery)) checked.set(discovery, findAgain(world, discovery));
      const found = (await Promise.all(checked.values())).filter((landmark) => landmark !== undefined);
      // Two tabs may each have found the same.
      return found.filter((landmark, index) => found.findIndex((other) => isSame(other, landmark)) === index);
    },
    record() {
      const survey = world.placed ? landmarkSurveyOf(world) : undefined;
      const found =
        survey && landmarksAt(world.land.bare, survey, eyeOf(world)).find((landmark) => !hasFound(landmark));
      if (!found) return undefined;
      const discovery = { ...found, world: worldName(world) };
      all.push(discovery);
      // Reading again keeps what another tab has found meanwhile.
      remember('discoveries', [...stored(), discovery]);
      return found;
    },
  };
}
