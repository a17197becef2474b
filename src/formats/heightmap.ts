import { rangeOf, type Elevation, type Raster } from '../generate/elevation/elevation.ts';
import { createElevation } from '../generate/elevation/fit.ts';
import { judgeLowland } from '../generate/elevation/lowland.ts';
import {
  fittedIn,
  mergeSettings,
  parseElevationSettings,
  type ElevationSettings,
  type Fitted,
} from '../params/elevation.ts';
import { explainFailure } from './failures.ts';
import { hashOf } from './hash.ts';
import { during, type Progress } from './progress.ts';
import { readAnyFormat } from './read/detect.ts';
import type { Reading } from './read/reading.ts';
import { chooseScale, type Scale } from './read/scale.ts';
import { settingsOfRecord } from './record.ts';
import type { HeightmapSource } from './source.ts';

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
  /** The water level and bands that it was exported with, or that the user gave. */
  known: Fitted;
  /** The settings that give this same ground from the file alone, without any file beside it. */
  standalone: ElevationSettings;
}

/** A real place, ready to stand on. */
export interface Place {
  info: HeightmapInfo;
  elevation: Elevation;
}

/** The digits that a 32-bit float holds: 497.8 rather than 497.79998779. */
const tidy = (value: number): number => Number(value.toPrecision(7));

const LOWLANDS = {
  sea: 'The ground below 0 m is the bed of a sea, so the water level is 0 m.',
  basin: 'The ground below 0 m is a dry basin, since no sea shows in it. For a sea, set the water level to 0 m.',
};

/** What may no longer hold of a record, where its file has been changed since. */
function doubtsOf({ sidecar }: HeightmapSource, { record, width, height }: Reading, isEdited: boolean): string[] {
  if (isEdited)
    return [
      `The file is an edited copy of ${sidecar!.elevation!.file}, whose .json gives the scale: it differs from that export.`,
    ];
  const { columns = width, rows = height } = record?.elevation ?? {};
  if (columns === width && rows === height) return [];
  return [
    `The file was cropped from its exported ${columns} × ${rows} samples, not resized, so its cell size still holds.`,
  ];
}

async function read(source: HeightmapSource, progress: Progress): Promise<Heightmap> {
  const { name, bytes, sidecar } = source;
  const given = parseElevationSettings({ ...source.settings });
  const exportedHash = sidecar?.elevation?.hash;
  const isEdited = exportedHash !== undefined && exportedHash !== (source.hash ?? (await hashOf(bytes)));
  // An export has its north row first, but another program may have turned it.
  const layout = sidecar && { ...(!isEdited && { southFirst: false }), ...settingsOfRecord(sidecar) };
  const reading = await readAnyFormat({ ...source, settings: { ...layout, ...given } }, progress);
  const { format, width, height, samples, topLevel } = reading;
  const { min, max, missing } = rangeOf(samples);
  if (missing === samples.length) throw new Error('none of its samples has data');
  const record = sidecar ?? reading.record;
  const recorded = record && settingsOfRecord(record, topLevel ? [min / topLevel, max / topLevel] : undefined);
  const settings = mergeSettings({ ...layout, ...recorded }, given);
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

  const raster = { width, height, samples };
  const lowland = scale.low < 0 ? judgeLowland(raster) : undefined;
  const water = settings['water.level'];
  if (lowland && water === undefined) assumed.push(LOWLANDS[lowland]);
  const ofPrj = source.prj !== undefined &&
    reading.cell && { cellSize: scale.cellX, cellSizeNorth: scale.cellZ, ...reading.choices };
  return {
    info: {
      ...{ name, format, width, height, units, min: shown(min), max: shown(max), corners, missing },
      ...{ ...scale, low: tidy(scale.low), high: tidy(scale.high) },
      assumed: [...doubtsOf(source, reading, isEdited), ...reading.assumed, ...assumed],
      choices: { ...reading.choices, ...(lowland && { 'water.level': water }) },
    },
    raster,
    known: fittedIn(settings),
    standalone: sidecar ? settings : { ...ofPrj, ...given },
  };
}

/** Reads any elevation format. A refusal names the file and the cause. */
export function readHeightmap(source: HeightmapSource, progress: Progress = () => {}): Promise<Heightmap> {
  return read(source, progress).catch(explainFailure(`Cannot read ${source.name}`));
}

async function makePlace(source: HeightmapSource, progress: Progress): Promise<Place> {
  const { info, raster, known, standalone } = await read(source, during(progress, 0, 0.6));
  const hash = source.hash ?? (await hashOf(source.bytes, during(progress, 0.6, 0.9)));
  const name = { file: source.name, hash, ...standalone };
  return { info, elevation: { ...createElevation(raster, info.cellX, info.cellZ, known), name } };
}

/** The same, made into ground, with the name by which a link refers to it. */
export function readPlace(source: HeightmapSource, progress: Progress = () => {}): Promise<Place> {
  return makePlace(source, progress).catch(explainFailure(`Cannot read ${source.name}`));
}
