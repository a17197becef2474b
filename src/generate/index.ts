// The public face of `vandra/generate`: everything here runs in plain Node, a worker or a page, without Babylon.
import { resolveParams, type Edits } from '../params/schema.ts';
import { parseEdits } from '../params/validate.ts';
import type { Elevation } from './elevation/elevation.ts';
import { createLand as landFromParams, type Land } from './land/land.ts';

/** A world's ground from the parameters that differ from their defaults. Throws if one is unknown or out of range. */
export function createLand(params: Edits = {}, elevation?: Elevation): Land {
  return landFromParams(resolveParams(parseEdits(params), elevation?.fit), elevation);
}

export { parseLink, type Pose } from '../params/link.ts';
export { SCHEMA, type Edits, type Params } from '../params/schema.ts';
export { SPECIES_NAMES, speciesOf, type Species } from '../params/species.ts';
export { parseWorldFile, type WorldFile } from '../params/world-file.ts';
export { Decimation } from './tiles/decimate.ts';
export type { Elevation, Raster } from './elevation/elevation.ts';
export { createElevation } from './elevation/fit.ts';
export { gridMesh, withApron, type Grid, type GridMesh } from './grid.ts';
export { kindName, type Placement } from './catalogue/kinds.ts';
export { groundAt, type Ground, type Land } from './land/land.ts';
export { Scatter, type Area } from './catalogue/scatter.ts';
export { surveyLand, type Survey } from './tiles/survey.ts';
export { growTree, type Segment } from './tree/grow.ts';
export { buildTree } from './tree/mesh.ts';
export { VERTEX, type Shape } from './tree/shape.ts';
export { findView } from './viewpoints/views.ts';
