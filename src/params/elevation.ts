import * as v from 'valibot';
import { between, group, oneOf, parseDecimal, parseOrExplain } from './checks.ts';
import { SCHEMA } from './schema.ts';

/** How the colours of a PNG stand for heights. */
export const ENCODINGS = ['grey', 'terrain-rgb', 'terrarium'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Metres in each unit that a file may give its heights in. */
export const HEIGHT_UNITS = { m: 1, ft: 0.3048, 'us-ft': 1200 / 3937, dm: 0.1, cm: 0.01, mm: 0.001, km: 1000 };
export type HeightUnit = keyof typeof HEIGHT_UNITS;
export const HEIGHT_UNIT_NAMES = Object.keys(HEIGHT_UNITS) as HeightUnit[];

/** No height lies further from sea level, in metres. */
export const HIGHEST = 100_000;
/** The least and the most metres between two samples. */
export const CELL_SIZES = [0.01, 100_000] as const;

/** The parameters that are fitted to a place, unless they are known of it. An export records them. */
export const FITTED = ['water.level', 'cover.rock', 'cover.snow', 'forest.treeLine'] as const;
export type Fitted = Partial<Record<(typeof FITTED)[number], number>>;

/** The user's word on an elevation file. Each replaces what the file says, or what would be assumed of it. */
export interface ElevationSettings extends Fitted {
  encoding?: Encoding;
  /** The shape of a RAW file that is not square. `rows` only lets a cut-off file be noticed. */
  columns?: number;
  rows?: number;
  /** For a RAW file, the size of a sample (32 bits are a float), and whether its high byte comes first. */
  bits?: 8 | 16 | 32;
  bigEndian?: boolean;
  /** Whether a RAW file's first row is its southernmost, as Unity has it. */
  southFirst?: boolean;
  /** Metres from one sample to the next: west to east, and south to north if that differs. */
  cellSize?: number;
  cellSizeNorth?: number;
  /** The unit of a file that holds heights rather than levels. */
  heightUnit?: HeightUnit;
  /** Heights of the lowest and the highest sample, in metres. */
  low?: number;
  high?: number;
}

/** An elevation file is too large to travel inside a link or a world file, so they refer to it. */
export interface ElevationName extends ElevationSettings {
  file: string;
  /** Tells the file by its content. Without one, the name must do. */
  hash?: string;
}

export const HASH_DIGITS = 16;

const sampleCount = v.optional(v.pipe(between(2, 1e6), v.integer('must be a whole number')));
const flag = v.optional(v.boolean('must be true or false'));
const fitted = (name: keyof Fitted): v.OptionalSchema<v.GenericSchema<number>, undefined> =>
  v.optional(between(SCHEMA[name].min, SCHEMA[name].max));
const SETTINGS = {
  encoding: v.optional(oneOf(ENCODINGS)),
  columns: sampleCount,
  rows: sampleCount,
  bits: v.optional(oneOf([8, 16, 32])),
  bigEndian: flag,
  southFirst: flag,
  cellSize: v.optional(between(...CELL_SIZES)),
  cellSizeNorth: v.optional(between(...CELL_SIZES)),
  heightUnit: v.optional(oneOf(HEIGHT_UNIT_NAMES)),
  low: v.optional(between(-HIGHEST, HIGHEST)),
  high: v.optional(between(-HIGHEST, HIGHEST)),
  'water.level': fitted('water.level'),
  'cover.rock': fitted('cover.rock'),
  'cover.snow': fitted('cover.snow'),
  'forest.treeLine': fitted('forest.treeLine'),
};

const NOT_A_NAME = 'must be the name of a file';
const NOT_A_HASH = `must be ${HASH_DIGITS} hexadecimal digits`;

export const ELEVATION_NAME = group({
  file: v.pipe(v.string(NOT_A_NAME), v.maxLength(255, NOT_A_NAME)),
  hash: v.optional(
    v.pipe(v.string(NOT_A_HASH), v.regex(new RegExp(`^[0-9a-f]{${HASH_DIGITS}}$`, 'i'), NOT_A_HASH), v.toLowerCase()),
  ),
  ...SETTINGS,
});

/** Leaves out what is undefined, so that the rest can be spread over other values. */
export const definedIn = <Values extends object>(values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;

export const fittedIn = (values: Fitted): Fitted =>
  definedIn(Object.fromEntries(FITTED.map((name) => [name, values[name]])));

export function settingsIn({ file: _file, hash: _hash, ...settings }: ElevationName): ElevationSettings {
  return settings;
}

/** An earlier setting gives way to a new one that it would cancel: cells keep their shape, and a range follows its unit. */
export function mergeSettings(earlier: ElevationSettings = {}, changes: ElevationSettings): ElevationSettings {
  const merged = { ...earlier };
  const { cellSize, cellSizeNorth, rows } = earlier;
  if ('cellSize' in changes)
    merged.cellSizeNorth =
      cellSize && cellSizeNorth && changes.cellSize && changes.cellSize * (cellSizeNorth / cellSize);
  // Only an export's record counts the rows, and its range is that of levels, which have no unit.
  if ('heightUnit' in changes && !rows) merged.low = merged.high = undefined;
  return definedIn({ ...merged, ...changes });
}

/** Throws if a setting is unknown or out of range. `labels` are what the user's form or options call each one. */
export function parseElevationSettings(
  input: object,
  labels: Partial<Record<keyof ElevationSettings, string>> = {},
): ElevationSettings {
  for (const [name, label] of Object.entries(labels) as [keyof ElevationSettings, string][]) {
    parseOrExplain(v.object({ [label]: SETTINGS[name] }), { [label]: (input as ElevationSettings)[name] });
  }
  return definedIn(parseOrExplain(group(SETTINGS), input));
}

/** In an address, `elevation` is the file's name, and each setting is like `elevation.cellSize`. */
export const isElevationEntry = ([name]: [string, unknown]): boolean => /^elevation(\.|$)/.test(name);

export function formatElevationEntries({ file, ...settings }: ElevationName): [string, string][] {
  const given = Object.entries(definedIn(settings));
  return [['elevation', file], ...given.map(([name, value]): [string, string] => [`elevation.${name}`, String(value)])];
}

/** Throws if a setting is bad. */
export function parseElevationEntries(entries: [string, string][]): ElevationName {
  const literal = (text: string): unknown =>
    /^(true|false)$/.test(text) ? text === 'true' : /\d/.test(text) ? parseDecimal(text) : text;
  const fields = entries.map(([entry, text]) => {
    const name = entry === 'elevation' ? 'file' : entry.replace('elevation.', '');
    return [name, entry === 'elevation' || name === 'hash' ? text : literal(text)];
  });
  return parseOrExplain(group({ elevation: ELEVATION_NAME }), { elevation: Object.fromEntries(fields) }).elevation;
}
