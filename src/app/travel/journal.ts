import * as v from 'valibot';
import type { Land } from '../../generate/land/land.ts';
import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import type { Point } from '../../generate/land/noise.ts';
import { lerp } from '../../generate/scalar.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import { plainSeed } from '../../params/seed.ts';
import type { World } from '../../world/world.ts';
import { recall, remember } from '../saving/storage.ts';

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
const SUMMIT_REACH = 25;
const SHORE_REACH = 16;
const LAKE_REACH = 1700;
const TRAIL_STEP = 10;
/** Further than this between two looks is a journey by map, which leaves no trail. */
const LONGEST_STRIDE = 400;
const LONGEST_TRAIL = 20_000;

/** Where the player has been. Discoveries are kept between visits, for each seed and preset. */
export interface Journal {
  /** `joined` is whether the player walked there from the point before. */
  trail: (Point & { joined: boolean })[];
  discoveries(): Landmark[];
  hasFound(landmark: Landmark): boolean;
  /** Notes where the player stands now, and gives the landmark that this discovers. */
  record(): Landmark | undefined;
}

/** A summit is reached near its cairn; a lake on any shore with nothing but water from there to its middle. */
export function hasReached(land: Land, eye: Vector, { kind, x, z, size }: Landmark): boolean {
  const water = land.params['water.level'];
  const away = Math.hypot(x - eye.x, z - eye.z);
  if (kind === 'summit') return away < SUMMIT_REACH && Math.abs(eye.y - water - size) < SUMMIT_REACH;
  if (away > LAKE_REACH || eye.y - water > SHORE_REACH / 2) return false;
  for (let along = SHORE_REACH; along < away; along += 2 * SHORE_REACH) {
    if (land.heights.at(lerp(eye.x, x, along / away), lerp(eye.z, z, along / away)) >= water) return false;
  }
  return true;
}

const isSame = (a: Landmark, b: Landmark): boolean => a.name === b.name && Math.hypot(a.x - b.x, a.z - b.z) < 100;

export function createJournal(world: World): Journal {
  const worldName = (): string =>
    `${world.elevation?.name?.file ?? world.params.preset} ${plainSeed(world.params.seed)}`;
  const stored = (): Discovery[] => recall('discoveries', DISCOVERIES) ?? [];
  const all = stored();
  const trail: Journal['trail'] = [];
  let trailWorld = worldName();
  const discoveries = (): Discovery[] => all.filter((discovery) => discovery.world === worldName());
  const hasFound = (landmark: Landmark): boolean =>
    all.some((discovery) => isSame(discovery, landmark) && discovery.world === worldName());

  function extendTrail({ x, z }: Point): void {
    if (trailWorld !== worldName()) trail.length = 0;
    trailWorld = worldName();
    const last = trail.at(-1);
    const stride = last ? Math.hypot(x - last.x, z - last.z) : Infinity;
    if (stride > TRAIL_STEP && trail.push({ x, z, joined: stride < LONGEST_STRIDE }) > LONGEST_TRAIL) trail.shift();
  }

  return {
    trail,
    discoveries,
    hasFound,
    record() {
      if (!world.placed) return undefined;
      const eye = world.nodes.viewer.transform.position;
      extendTrail(eye);
      const found = nearbyLandmarks(world).find((near) => hasReached(world.land, eye, near) && !hasFound(near));
      if (!found) return undefined;
      const discovery = { ...found, world: worldName() };
      all.push(discovery);
      // Reading again keeps what another tab has found meanwhile.
      remember('discoveries', [...stored(), discovery]);
      return found;
    },
  };
}

/** The summits and lakes within a few kilometres, or none while those of an earlier land are all there is. */
export function nearbyLandmarks({ assets, revisions }: World): Landmark[] {
  const { landmarks, asset } = assets.landmarks;
  return landmarks && asset!.revision === revisions.ground ? landmarks.all : [];
}
