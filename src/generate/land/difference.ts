import { FIELDS, type ParamName, type Params } from '../../params/schema.ts';
import { areaOf, surroundLevel } from '../elevation/heights.ts';
import type { Area } from '../grid.ts';
import type { Land } from './land.ts';

/** Slopes, trunks and fallen logs read the ground this many metres from where they are. */
const READING_REACH = 4;

export const giveSameGround = (a: Params, b: Params): boolean =>
  [...FIELDS].every(([name, field]) => field.invalidates !== 'ground' || a[name as ParamName] === b[name as ParamName]);

/**
 * Where the heights, water, cover or planting of two lands can differ. No areas means nowhere.
 * A grid's normals read one spacing beyond it, so grow a tile by that before asking whether it touches an area.
 */
export function landDifference(a: Land, b: Land): Area[] | 'everywhere' {
  if (!giveSameGround(a.params, b.params)) return 'everywhere';
  if (a.elevation === b.elevation) return [];
  // Water and trails lead far beyond a place.
  if (a.regions || b.regions) return 'everywhere';
  if (surroundLevel(a.elevation) !== surroundLevel(b.elevation)) return 'everywhere';
  return [a.elevation, b.elevation].flatMap((elevation) => (elevation ? areaOf(elevation, READING_REACH) : []));
}
