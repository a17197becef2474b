// The places of a region, as the compass, the journal and the map know them.
import type { Land } from '../land/land.ts';
import type { Place, PlaceKind, RegionAddress, RegionPlan, Site } from '../regions/plan.ts';
import { REGION_WIDTH } from '../regions/plan.ts';
import { distanceBetween } from '../regions/polyline.ts';
import type { Point } from '../land/noise.ts';

/** A landmark, or a place that is planned and so has a `site`. */
export interface KnownPlace extends Place {
  /** A fall's drop, the distance to a lake's shore, or else its height above the sea. In metres. */
  size: number;
  site?: Pick<Site, 'y' | 'radius' | 'stand'>;
}

/** The most remarkable first. */
export const PLACE_KINDS = [
  'summit',
  'lake',
  'waterfall',
  'tarn',
  'hut',
  'stone circle',
  'ancient tree',
  'viewpoint',
] as const satisfies PlaceKind[];

export const regionOf = ({ x, z }: Point): RegionAddress => ({
  column: Math.floor(x / REGION_WIDTH),
  row: Math.floor(z / REGION_WIDTH),
});

/** The drop of the fall whose foot is nearest to a point. */
function dropAt({ streams }: RegionPlan, point: Point): number {
  const falls = streams.flatMap(({ points, falls }) =>
    falls.map(({ top, foot }) => ({
      away: distanceBetween(points[foot], point),
      drop: points[top].y - points[foot].y,
    })),
  );
  return falls.sort((a, b) => a.away - b.away)[0].drop;
}

/** Summits are left to the search for landmarks, which sees further. */
export function placesOf(plan: RegionPlan, seaLevel: number): KnownPlace[] {
  return plan.sites
    .filter(({ kind }) => kind !== 'summit')
    .map(({ kind, name, x, y, z, radius, stand }) => {
      const size = Math.round(kind === 'waterfall' ? dropAt(plan, { x, z }) : y - seaLevel);
      return { kind, name, x, z, size, site: { y, radius, stand } };
    });
}

export function findPlaces({ regions, seaLevel }: Land, wanted: RegionAddress[]): KnownPlace[] {
  return regions ? wanted.flatMap(({ column, row }) => placesOf(regions.get(column, row).plan, seaLevel)) : [];
}
