// What the map draws as lines and signs over its painted sheets.
import type { Area } from './grid.ts';
import type { Land } from './land/land.ts';
import { boundsOfBasin, isIn } from './regions/bounds.ts';
import type { CoursePoint, Tarn } from './regions/plan.ts';
import { regionArea } from './regions/region.ts';
import { placesOf, type KnownPlace } from './viewpoints/places.ts';

/** Lines keep one point in this many. */
const THINNING = 3;
/** A tarn is drawn as strips this many metres wide. */
export const STRIP_WIDTH = 2;

/** A strip of water, from its south-west corner. */
export type Strip = [x: number, z: number, length: number];

export interface MapFeatures {
  streams: CoursePoint[][];
  trails: CoursePoint[][];
  tarns: Strip[];
  places: KnownPlace[];
}

const thinned = (points: CoursePoint[]): CoursePoint[] =>
  points
    .filter((_, at) => at % THINNING === 0 || at === points.length - 1)
    .map(({ x, y, z, width }) => ({ x, y, z, width }));

/** The stretches of a line that begin in an area. Each runs one point beyond, to meet its neighbour's. */
function clipped(points: CoursePoint[], area: Area): CoursePoint[][] {
  const stretches: CoursePoint[][] = [];
  for (let at = 0; at < points.length - 1; at++) {
    if (!isIn(points[at], area)) continue;
    if (stretches.at(-1)?.at(-1) !== points[at]) stretches.push([points[at]]);
    stretches.at(-1)!.push(points[at + 1]);
  }
  return stretches;
}

function stripsOf(land: Land, { basin, level }: Tarn, area: Area): Strip[] {
  const { west, east, south, north } = boundsOfBasin(basin);
  const strips: Strip[] = [];
  for (let z = Math.max(south, area.z); z < Math.min(north, area.z + area.width); z += STRIP_WIDTH) {
    let strip: Strip | undefined;
    for (let x = Math.max(west, area.x); x < Math.min(east, area.x + area.width); x += STRIP_WIDTH) {
      if (land.stillLevelAt(x, z) !== level || land.heights.at(x, z) >= level) strip = undefined;
      else if (strip) strip[2] += STRIP_WIDTH;
      else strips.push((strip = [x, z, STRIP_WIDTH]));
    }
  }
  return strips;
}

/** Those of the regions that an area overlaps. */
export function listMapFeatures(land: Land, area: Area): MapFeatures {
  const features: MapFeatures = { streams: [], trails: [], tarns: [], places: [] };
  for (const { plan } of land.regions?.within(area) ?? []) {
    const square = regionArea(plan.column, plan.row);
    features.streams.push(...plan.streams.flatMap(({ points }) => clipped(thinned(points), square)));
    features.trails.push(...plan.trails.map(({ points }) => thinned(points)));
    features.tarns.push(...plan.tarns.flatMap((tarn) => stripsOf(land, tarn, square)));
    features.places.push(...placesOf(plan, land.seaLevel));
  }
  return features;
}
