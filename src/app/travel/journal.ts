import * as v from 'valibot';
import type { Land } from '../../generate/land/land.ts';
import { landmarkGridRound } from '../../generate/viewpoints/landmarks.ts';
import { PLACE_KINDS, regionOf, type KnownPlace } from '../../generate/viewpoints/places.ts';
import { landmarksAt, sitesAt } from '../../generate/viewpoints/reaching.ts';
import type { World } from '../../world/world.ts';
import { recall, remember } from '../saving/storage.ts';
import { eyeOf, landmarkSurveyOf } from '../world-state.ts';
import { followNearbyPlaces } from './nearby.ts';
import { worldName } from './world-name.ts';

const DISCOVERIES = v.array(
  v.object({
    world: v.string(),
    kind: v.picklist(PLACE_KINDS),
    name: v.string(),
    x: v.number(),
    z: v.number(),
    size: v.number(),
  }),
);
type Discovery = v.InferOutput<typeof DISCOVERIES>[number];

// Metres.
/** A place that keeps its name and moves less than this in an edit is still the same. */
const SAME_PLACE = 100;
/** A summit's top may lie this far from the sample at which a search finds it. */
const SEARCH_REACH = 320;

/** What the player has found. It is kept between visits, for each seed and preset. */
export interface Journal {
  /** Those that the land has now, oldest first. One that an edit removed comes back if the edit is undone. */
  discoveries(): Promise<KnownPlace[]>;
  hasFound(place: KnownPlace): boolean;
  /** The landmarks within a few kilometres, and the planned places within about one. */
  around(): KnownPlace[];
  /** Gives the place that the player discovers by standing where they do. */
  record(): KnownPlace | undefined;
}

const isSame = (a: KnownPlace, b: KnownPlace): boolean =>
  a.name === b.name && Math.hypot(a.x - b.x, a.z - b.z) < SAME_PLACE;

/** Has a worker look for a place where it once was. */
async function findAgain(world: World, once: KnownPlace): Promise<KnownPlace | undefined> {
  const { jobs, params, elevation } = world;
  const ticket = { priority: -500, cancelled: false };
  const places: KnownPlace[] | undefined =
    once.kind === 'summit' || once.kind === 'lake'
      ? (await jobs.run('landmarks', landmarkGridRound(once, SEARCH_REACH), params, ticket, elevation))?.all
      : await jobs.run('places', { wanted: [regionOf(once)] }, params, ticket, elevation);
  return places?.find((place) => isSame(place, once));
}

/** The landmarks that the player is at. In a tarn or a stream they are not at a lake, however near it is. */
function landmarksReached(world: World): KnownPlace[] {
  const { ground, land } = world;
  const [survey, eye] = [landmarkSurveyOf(world), eyeOf(world)];
  const isInland = ground.waterLevelAt(eye.x, eye.z) > land.seaLevel;
  return survey ? landmarksAt(land.bare, survey, eye).filter(({ kind }) => kind !== 'lake' || !isInland) : [];
}

export function createJournal(world: World): Journal {
  const stored = (): Discovery[] => recall('discoveries', DISCOVERIES) ?? [];
  const all = stored();
  const checks = new WeakMap<Land, Map<Discovery, Promise<KnownPlace | undefined>>>();
  const hasFound = (place: KnownPlace): boolean =>
    all.some((discovery) => isSame(discovery, place) && discovery.world === worldName(world));

  const nearby = followNearbyPlaces(world);
  function checksOfThisLand(): Map<Discovery, Promise<KnownPlace | undefined>> {
    if (!checks.has(world.land)) checks.set(world.land, new Map());
    return checks.get(world.land)!;
  }

  return {
    hasFound,
    around: () => [...(landmarkSurveyOf(world)?.all ?? []), ...nearby()],
    async discoveries() {
      const checked = checksOfThisLand();
      const name = worldName(world);
      for (const discovery of all)
        if (discovery.world === name && !checked.has(discovery)) checked.set(discovery, findAgain(world, discovery));
      const found = (await Promise.all(all.map(async (discovery) => checked.get(discovery)))).filter(
        (place) => place !== undefined,
      );
      // Two tabs may each have found the same.
      return found.filter((place, index) => found.findIndex((other) => isSame(other, place)) === index);
    },
    record() {
      if (!world.placed) return undefined;
      const reached = [...sitesAt(world.ground, nearby(), eyeOf(world)), ...landmarksReached(world)];
      const found = reached.find((place) => !hasFound(place));
      if (!found) return undefined;
      const { kind, name, x, z, size } = found;
      const discovery = { kind, name, x, z, size, world: worldName(world) };
      all.push(discovery);
      checksOfThisLand().set(discovery, Promise.resolve(found));
      // Reading again keeps what another tab has found meanwhile.
      remember('discoveries', [...stored(), discovery]);
      return found;
    },
  };
}
