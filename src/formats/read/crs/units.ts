// Settles the units of a map and of its heights, and says which of them had to be assumed.
import { HEIGHT_UNITS, type ElevationSettings, type HeightUnit } from '../../../params/elevation.ts';
import type { Reading } from '../reading.ts';
import { cellOnGround, type Cell, type Crs } from './crs.ts';

/** In the order to try them. Each must fit the whole of a name, once that is only its letters. */
const UNIT_NAMES: [RegExp, HeightUnit][] = [
  [/^(us(survey)?f(oo|ee)?t|f(oo|ee)?t(us|survey))$/, 'us-ft'],
  [/^(int(ernationa)?l)?f(oo|ee)?t(int(ernationa)?l)?$/, 'ft'],
  [/^(m|met(re|er)s?)$/, 'm'],
  [/^(dm|decimet(re|er)s?)$/, 'dm'],
  [/^(cm|centimet(re|er)s?)$/, 'cm'],
  [/^(mm|millimet(re|er)s?)$/, 'mm'],
  [/^(km|kilomet(re|er)s?)$/, 'km'],
];

/** Metres in a unit that is given by name. */
export function lengthOfName(name = ''): number | undefined {
  const letters = name.toLowerCase().replace(/[^a-z]/g, '');
  const unit = UNIT_NAMES.find(([pattern]) => pattern.test(letters))?.[1];
  return unit && HEIGHT_UNITS[unit];
}

/** The setting that stands for so many metres. The two feet differ by two parts in a million. */
const settingFor = (metres: number): HeightUnit | undefined =>
  (Object.keys(HEIGHT_UNITS) as HeightUnit[]).find((name) => Math.abs(HEIGHT_UNITS[name] / metres - 1) < 1e-6);

const isFoot = (metres = 1): boolean => Math.abs(metres - HEIGHT_UNITS.ft) < 1e-4;

/** Metres in the unit of a file's heights: the user's word, else the file's, else feet on a map in feet, else metres. */
export function chooseHeightUnit(
  crs: Crs,
  { heightUnit: asked, high }: ElevationSettings,
  doubt = 'the file does not say',
): { unit: number; heightUnit: HeightUnit; assumed: string[] } {
  const isKnown = asked !== undefined || crs.heightUnit !== undefined;
  const metres = crs.heightUnit ?? (isFoot(crs.metres) ? crs.metres! : 1);
  // A rare unit is nearly always a foot of some colony's own.
  const heightUnit = asked ?? settingFor(metres) ?? (isFoot(metres) ? 'ft' : undefined);
  const guess = isFoot(metres) ? 'Heights are in feet, as the map is.' : `Heights are in metres, since ${doubt}.`;
  return {
    unit: heightUnit ? HEIGHT_UNITS[heightUnit] : metres,
    heightUnit: heightUnit ?? 'm',
    assumed: isKnown || high !== undefined ? [] : [guess],
  };
}

/** Where a grid lies on its map, in the map's unit. */
export interface MapGrid {
  step: Cell;
  west: number;
  /** The northing or latitude of its middle. */
  middle: number;
}

/** The cell in metres. With no unit, a step under `largestDegrees` at what could be a place on the globe is in degrees. */
export function chooseCell(
  crs: Crs,
  { step, west, middle }: MapGrid,
  { cellSize }: ElevationSettings,
  { largestDegrees, doubt }: { largestDegrees: number; doubt: string },
): Required<Pick<Reading, 'cell' | 'assumed'>> {
  if (crs.degrees ?? crs.metres) return { cell: cellOnGround(crs, step, middle), assumed: [] };
  const inDegrees = step.x < largestDegrees && Math.abs(west) <= 360 && Math.abs(middle) <= 90;
  const unit = inDegrees ? 'degrees, since the corner looks like a longitude and a latitude' : `metres, since ${doubt}`;
  return {
    cell: cellOnGround(inDegrees ? { degrees: 1 } : crs, step, middle),
    assumed: cellSize === undefined ? [`The cell size of ${step.x} is in ${unit}.`] : [],
  };
}
