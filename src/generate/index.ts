// The public face of `vandra/generate`: everything here runs in plain Node, a worker or a page, without Babylon.
import { resolveParams, type Edits } from '../params/schema';
import { parseEdits } from '../params/validate';
import type { Elevation } from './elevation';
import { createLand as landFromParams, type Land } from './land';

/** A world's ground from the parameters that differ from their defaults. Throws if one is unknown or out of range. */
export function createLand(params: Edits = {}, elevation?: Elevation): Land {
  return landFromParams(resolveParams(parseEdits(params), elevation?.fit), elevation);
}

export { parseLink, type Pose } from '../params/link';
export { SCHEMA, type Edits, type Params } from '../params/schema';
export { SPECIES_NAMES, speciesOf, type Species } from '../params/species';
export { parseWorldFile, type WorldFile } from '../params/world-file';
export { Decimation } from './decimate';
export type { Elevation, Raster } from './elevation';
export { createElevation } from './elevation-fit';
export { gridMesh, withApron, type Grid, type GridMesh } from './grid';
export { kindName, type Plant } from './kinds';
export { groundAt, type Ground, type Land } from './land';
export { Scatter, type Area } from './scatter';
export { surveyLand, type Survey } from './survey';
export { growTree, type Segment } from './tree/grow';
export { buildTree } from './tree/mesh';
export { VERTEX, type Shape } from './tree/shape';
export { findView } from './views';
