// What a bare EPSG code implies. tools/epsg-table.ts writes the table.
import { RADIANS } from '../../../generate/scalar.ts';
import { HEIGHT_UNITS } from '../../../params/elevation.ts';
import { cylinderOf, type Crs } from './crs.ts';
import table from './epsg.json' with { type: 'json' };

/** The US survey foot, which the table rounds, and the millimetre and centimetre, which no system in it has. */
const EXACT: Record<number, number | undefined> = { 9003: HEIGHT_UNITS['us-ft'], 1025: 0.001, 1033: 0.01 };

/** Metres in a unit of length. */
export const lengthOfCode = (unit = 0): number | undefined =>
  EXACT[unit] ?? table.units.find(({ code }) => code === unit)?.metres;

/** Metres in the unit of a projected or a vertical system. */
export function unitOfSystem(system = 0): number | undefined {
  const holds = (run: string): boolean => {
    const [first, last = first] = run.split('-').map(Number);
    return first <= system && system <= last;
  };
  return lengthOfCode(table.units.find(({ systems }) => systems.split(' ').some(holds))?.code);
}

const GRAD = 9105;
/** Degrees in the other units of angle: radian, minute, second, grad and gon. */
const ANGLES: Record<number, number | undefined> = {
  9101: 1 / RADIANS,
  9103: 1 / 60,
  9104: 1 / 3600,
  [GRAD]: 0.9,
  9106: 0.9,
};

/** Degrees in a unit of angle, or with none given, in that of a geographic system. */
export const angleOfCode = (unit?: number, system = 0): number =>
  ANGLES[unit ?? (table.inGrads.includes(system) ? GRAD : 0)] ?? 1;

export function projectionOfCode(system?: number): Crs {
  const row = table.cylinders.find(({ code }) => code === system);
  return { metres: unitOfSystem(system), cylinder: row && cylinderOf(row.method, row) };
}
