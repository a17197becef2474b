import type { ViewName } from '../params/link';
import { growFlora } from './flora';
import type { Grid } from './grid';
import type { Land } from './land';
import { surveyLandmarks } from './landmarks';
import { paintMap } from './map';
import type { Point } from './noise';
import { surveyLand } from './survey';
import { paintClouds } from './textures/clouds';
import { paintFacets } from './textures/facets';
import { paintNoise, paintRipples } from './textures/tiling';
import { paintTufts } from './textures/tufts';
import { buildTile, type TileAddress, type TileDetail } from './tile';
import { findView } from './views';

/** The work that is too slow for a frame. Each takes the land and plain data, and gives plain data. */
export const JOBS = {
  tile: (land: Land, input: { address: TileAddress; detail: TileDetail }) =>
    buildTile(land, input.address, input.detail),
  survey: (land: Land, grid: Grid) => surveyLand(land, grid),
  horizon: (land: Land, grid: Grid) => ({ grid, heights: land.heights.fill(grid) }),
  landmarks: (land: Land, grid: Grid) => surveyLandmarks(land, grid),
  map: (land: Land, grid: Grid) => paintMap(land, grid),
  flora: (land: Land, _: null) => growFlora(land.params),
  patterns: (_land: Land, _: null) => ({
    noise: paintNoise(),
    facets: paintFacets(),
    ripples: paintRipples(),
    tufts: paintTufts(),
  }),
  clouds: (_land: Land, _: null) => paintClouds(),
  view: (land: Land, input: { name: ViewName | 'start'; from?: Point }) => findView(land, input.name, input.from),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends JobName>(land: Land, name: Name, input: JobInput<Name>): JobOutput<Name> {
  return (JOBS[name] as (land: Land, input: JobInput<Name>) => JobOutput<Name>)(land, input);
}
