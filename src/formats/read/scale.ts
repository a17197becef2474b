import { isCellSize } from '../../generate/elevation/check.ts';
import type { Raster } from '../../generate/elevation/elevation.ts';
import { clamp } from '../../generate/scalar.ts';
import { CELL_SIZES, HIGHEST, type ElevationSettings } from '../../params/elevation.ts';
import type { Reading } from './reading.ts';

/** The metres that a file stands for. `low` and `high` are those of its lowest and highest sample. */
export interface Scale {
  cellX: number;
  cellZ: number;
  low: number;
  high: number;
}

/** A file without a scale is given the one at which its steeper slopes have this rise over run, as in hill country. */
const STEEP_SLOPE = 0.45;
const STEEP_SHARE = 0.9;
/** A picture with no scale at all is made about this many metres wide. */
const USUAL_WIDTH = 4000;

const rounded = (value: number): number => Number(value.toPrecision(2));

/** The change from one sample to the next on the steeper slopes. It is measured over several, to see past steps. */
function steepRise({ width, height, samples }: Raster): number {
  const gap = Math.ceil(Math.min(width, height) / 200);
  const stride = Math.ceil(Math.sqrt(samples.length) / 200);
  const rises: number[] = [];
  for (let row = 0; row + gap < height; row += stride) {
    for (let column = 0, at = row * width; column + gap < width; column += stride, at += stride) {
      const rise = Math.hypot(samples[at + gap] - samples[at], samples[at + gap * width] - samples[at]) / gap;
      if (rise > 0) rises.push(rise);
    }
  }
  return Float32Array.from(rises).sort()[Math.floor(rises.length * STEEP_SHARE)] ?? 0;
}

/** The user's settings, else the file's own scale, else a guess, which is added to `assumed`. */
export function chooseScale(
  reading: Reading,
  { min, max }: { min: number; max: number },
  settings: ElevationSettings,
): { scale: Scale; assumed: string[] } {
  const { cell, inMetres } = reading;
  const side = Math.max(reading.width, reading.height);
  const assumed: string[] = [];
  const low = settings.low ?? (inMetres ? min : 0);
  let high = settings.high ?? (inMetres ? low + max - min : undefined);
  let cellX = settings.cellSize ?? cell?.x;
  /** The steep rise, as a share of the whole range. */
  const rise = (): number => (max > min ? steepRise(reading) / (max - min) : 0);

  if (cellX === undefined) {
    const fromSlopes = high === undefined ? 0 : (rise() * (high - low)) / STEEP_SLOPE;
    cellX = rounded(fromSlopes > 0 ? clamp(fromSlopes, 1, 1000) : clamp(USUAL_WIDTH / side, 1, 30));
    assumed.push(
      `Samples are ${cellX} m apart, since the file does not say${fromSlopes > 0 ? ' and that gives natural slopes' : ''}.`,
    );
  }
  if (high === undefined) {
    high = low + (max > min ? rounded(clamp((STEEP_SLOPE * cellX) / rise(), 1, (side * cellX) / 4)) : 0);
    assumed.push(`Heights run from ${low} to ${high} m, since the file does not say and that gives natural slopes.`);
  }
  const cellZ = settings.cellSizeNorth ?? (cell ? (cellX * cell.z) / cell.x : cellX);

  if (high < low) throw new Error(`its highest point, ${high} m, would lie below its lowest, ${low} m`);
  if (!(low >= -HIGHEST && high <= HIGHEST)) {
    throw new Error(
      `its heights run from ${min} to ${max}, which cannot be metres. Set its lowest point and highest point`,
    );
  }
  if (![cellX, cellZ].every(isCellSize)) {
    throw new Error(`its cells are ${cellX} × ${cellZ} m, outside ${CELL_SIZES.join(' to ')} m. Set its cell size`);
  }
  return { scale: { cellX, cellZ, low, high }, assumed };
}
