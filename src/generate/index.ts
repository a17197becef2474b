// The public face of `vandra/generate`: everything here runs in plain Node, a worker or a page, without Babylon.
export {
  buildTree,
  createLand,
  Decimation,
  findView,
  gridMesh,
  groundAt,
  growTree,
  kindName,
  parseLink,
  parseWorldFile,
  Scatter,
  speciesOf,
  surveyLand,
  withApron,
} from './checked.ts';

export type { Pose } from '../params/link.ts';
export { SCHEMA, type Edits, type Params } from '../params/schema.ts';
export { SPECIES_NAMES, type Species } from '../params/species.ts';
export type { WorldFile } from '../params/world-file.ts';
export type { Catalogue, Kind } from './catalogue/kinds.ts';
export type { Placement } from './catalogue/placement.ts';
export type { Elevation, Raster } from './elevation/elevation.ts';
export { createElevation } from './elevation/fit.ts';
export type { Area, Grid, GridMesh } from './grid.ts';
export type { Ground, Land } from './land/land.ts';
export type { Water } from './land/water.ts';
export type {
  Course,
  CoursePoint,
  Crossing,
  Fall,
  Place,
  PlaceKind,
  Stream,
  StreamPoint,
  Trail,
} from './regions/plan.ts';
export type { Survey } from './tiles/survey.ts';
export type { Segment } from './tree/grow.ts';
export { VERTEX, type Shape } from './tree/shape.ts';
