import type { Area } from '../grid.ts';
import type { Terrain } from '../land/ground.ts';
import { findLandmarks, landmarkGridRound } from '../viewpoints/landmarks.ts';
import { boundsOf, grown, isIn, touches } from './bounds.ts';
import type { Course, Place, RegionPlan, Stream, Trail } from './plan.ts';

/** A summit is found from a lattice, and its very top may lie this many metres from there. */
const CLIMB_REACH = 256;

/** What is planned in an area. */
export interface Plans {
  /** Whole streams that touch the area. Each runs downstream, and `y` is its surface. */
  streams(area: Area): Stream[];
  /** Whole trails that touch the area. Those that meet share exactly the same end. */
  trails(area: Area): Trail[];
  /** Everything in the area that can be discovered. */
  places(area: Area): Place[];
}

const passesThrough = ({ points }: Course, area: Area): boolean =>
  touches(boundsOf(points), area) &&
  points.some((point, at) => at > 0 && touches(boundsOf([points[at - 1], point]), grown(area, point.width / 2)));

/** Asks `drained` for streams, so that they cost no trails. Both are given late, as a land holds its own queries. */
export function queryPlans(land: () => Terrain, drained: () => Terrain): Plans {
  const plansIn = ({ regions }: Terrain, area: Area): RegionPlan[] =>
    [...(regions?.within(area) ?? [])].map(({ plan }) => plan);
  return {
    streams(area) {
      // A stream that was planned twice is two objects.
      const all = plansIn(drained(), area).flatMap(({ streams }) => streams);
      const bySource = new Map(
        all.map((stream) => [`${stream.points[0].x} ${stream.points[0].z} ${stream.points.length}`, stream]),
      );
      return [...bySource.values()].filter((stream) => passesThrough(stream, area));
    },
    trails: (area) =>
      plansIn(land(), area)
        .flatMap(({ trails }) => trails)
        .filter((trail) => passesThrough(trail, area)),
    places(area) {
      const middle = { x: area.x + area.width / 2, z: area.z + area.width / 2 };
      const landmarks = findLandmarks(land(), landmarkGridRound(middle, area.width / 2 + CLIMB_REACH));
      const sites = plansIn(land(), area).flatMap((plan) => plan.sites.filter(({ kind }) => kind !== 'summit'));
      return [...landmarks, ...sites]
        .filter((place) => isIn(place, area))
        .map(({ kind, name, x, z }) => ({ kind, name, x, z }));
    },
  };
}
