import { rangeOf, type Elevation, type Raster } from '../generate/elevation/elevation.ts';
import { createElevation } from '../generate/elevation/fit.ts';
import type { Edits } from '../params/schema.ts';
import { parseElevationSettings, type ElevationSettings } from '../params/elevation.ts';
import type { WorldFile } from '../params/world-file.ts';
import { readAnyFormat } from './read/detect.ts';
import { chooseScale, type Scale } from './read/scale.ts';

/** An elevation file, not yet read. */
export interface HeightmapSource {
  name: string;
  bytes: Blob;
  settings?: ElevationSettings;
  /** The record that was exported beside a file that has no room for one. */
  sidecar?: WorldFile;
}

/** What an elevation file holds. */
export interface HeightmapInfo extends Scale {
  name: string;
  format: string;
  width: number;
  height: number;
  /** Of `min`, `max` and `corners`: metres if the file or the user gives them, else the file's raw levels. */
  units: 'metres' | 'raw';
  min: number;
  max: number;
  /** North-west, north-east, south-west, south-east; null where there is no data. */
  corners: (number | null)[];
  /** How many samples have no data. */
  missing: number;
  /** What the file left open, and what was chosen. */
  assumed: string[];
  /** The settings that only this kind of file takes, as they were used. */
  choices: ElevationSettings;
}

interface Heightmap {
  info: HeightmapInfo;
  /** In metres, and still with its holes. */
  raster: Raster;
  /** The water level and bands that it was exported with, if Vandra exported it. */
  known: Edits;
}

/** A real place, ready to stand on. */
export interface Place {
  info: HeightmapInfo;
  elevation: Elevation;
}

/** The digits that a 32-bit float holds: 497.8 rather than 497.79998779. */
const tidy = (value: number): number => Number(value.toPrecision(7));

async function read({ name, bytes, settings: asked = {}, sidecar }: HeightmapSource): Promise<Heightmap> {
  const given = Object.fromEntries(
    Object.entries(parseElevationSettings({ ...asked })).filter(([, value]) => value !== undefined),
  );
  const reading = await readAnyFormat(name, bytes, { ...sidecar?.elevation, ...given });
  const record = sidecar ?? reading.record;
  const settings: ElevationSettings = { ...record?.elevation, ...given };
  const { format, width, height, samples, choices = {} } = reading;
  const { min, max, missing } = rangeOf(samples);
  if (missing === samples.length) throw new Error('none of its samples has data');
  const { scale, assumed } = chooseScale(reading, { min, max }, settings);

  const stretch = max > min ? (scale.high - scale.low) / (max - min) : 0;
  const toMetres = (value: number): number => scale.low + (value - min) * stretch;
  const units = reading.inMetres || settings.high !== undefined ? 'metres' : 'raw';
  const shown = (value: number): number => tidy(units === 'metres' ? toMetres(value) : value);
  const corners = [0, width - 1, samples.length - width, samples.length - 1].map((at) =>
    Number.isNaN(samples[at]) ? null : shown(samples[at]),
  );
  if (scale.low !== min || scale.high !== max) {
    for (let at = 0; at < samples.length; at++) samples[at] = toMetres(samples[at]);
  }
  return {
    info: {
      ...{ name, format, width, height, units, min: shown(min), max: shown(max), corners, missing },
      ...{ ...scale, low: tidy(scale.low), high: tidy(scale.high) },
      assumed: [...reading.assumed, ...assumed],
      choices,
    },
    raster: { width, height, samples },
    known: record?.edits ?? {},
  };
}

/** Reads any elevation format. A refusal names the file and the cause. */
export function readHeightmap(source: HeightmapSource): Promise<Heightmap> {
  return read(source).catch((error: Error) => {
    throw new Error(`Cannot read ${source.name}: ${error.message.replace(/\.$/, '')}.`, { cause: error });
  });
}

export async function readPlace(source: HeightmapSource): Promise<Place> {
  const { info, raster, known } = await readHeightmap(source);
  const name = { ...source.sidecar?.elevation, ...source.settings, file: source.name };
  return { info, elevation: { ...createElevation(raster, info.cellX, info.cellZ, known), name } };
}
