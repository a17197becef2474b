import type { ViewName } from '../params/link.ts';
import { growFlora } from './catalogue/flora.ts';
import { letterSigns } from './catalogue/signs.ts';
import { growHerbs } from './herbs/herbs.ts';
import type { Area, Grid } from './grid.ts';
import type { Land } from './land/land.ts';
import { surveyLandmarks } from './viewpoints/landmark-survey.ts';
import { listMapFeatures } from './map-features.ts';
import { paintMap } from './map.ts';
import type { Point } from './land/noise.ts';
import type { RegionAddress } from './regions/plan.ts';
import { surveyMeadow } from './tiles/meadow.ts';
import { paintClouds } from './textures/clouds.ts';
import { paintCobbles } from './textures/cobbles.ts';
import { paintFacets } from './textures/facets.ts';
import { paintNoise, paintRipples } from './textures/tiling.ts';
import { buildTile, type TileAddress, type TileDetail } from './tiles/tile.ts';
import { findNearestView } from './viewpoints/nearest-view.ts';
import { findPlaces, type KnownPlace } from './viewpoints/places.ts';
import { findView } from './viewpoints/views.ts';
import { findWay } from './viewpoints/way.ts';

/** The work that is too slow for a frame. Each takes the land and plain data, and gives plain data. */
export const JOBS = {
  tile: (land: Land, input: { address: TileAddress; detail: TileDetail }) =>
    buildTile(land, input.address, input.detail),
  survey: (land: Land, grid: Grid) => surveyMeadow(land, grid),
  horizon: (land: Land, grid: Grid) => ({ grid, heights: land.heights.fill(grid) }),
  landmarks: (land: Land, grid: Grid) => surveyLandmarks(land, grid),
  regions: ({ regions }: Land, { wanted }: { wanted: RegionAddress[] }) => ({
    plans: wanted.map(({ column, row }) => regions!.get(column, row).plan),
  }),
  signs: (land: Land, area: Area) => ({ all: letterSigns(land, area) }),
  map: (land: Land, grid: Grid) => paintMap(land, grid),
  mapFeatures: (land: Land, area: Area) => listMapFeatures(land, area),
  places: (land: Land, { wanted }: { wanted: RegionAddress[] }) => findPlaces(land, wanted),
  way: (land: Land, input: { from: Point; to: Point | KnownPlace }) => ({ line: findWay(land, input.from, input.to) }),
  flora: (land: Land, _: null) => growFlora(land.params),
  patterns: (_land: Land, _: null) => ({
    noise: paintNoise(),
    facets: paintFacets(),
    cobbles: paintCobbles(),
    ripples: paintRipples(),
  }),
  herbs: (_land: Land, _: null) => growHerbs(),
  clouds: (_land: Land, _: null) => paintClouds(),
  view: (land: Land, input: { name: ViewName | 'start'; from?: Point }) => findView(land, input.name, input.from),
  nearestView: (land: Land, input: { name: ViewName; from: Point }) => ({
    pose: findNearestView(land, input.name, input.from),
  }),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends JobName>(land: Land, name: Name, input: JobInput<Name>): JobOutput<Name> {
  return (JOBS[name] as (land: Land, input: JobInput<Name>) => JobOutput<Name>)(land, input);
}
