import * as v from 'valibot';
import { between, group, oneOf, parseDecimal, parseOrExplain } from './checks.ts';

/** How the colours of a PNG stand for heights. */
export const ENCODINGS = ['grey', 'terrain-rgb', 'terrarium'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The user's word on an elevation file. Each replaces what the file says, or what would be assumed of it. */
export interface ElevationSettings {
  encoding?: Encoding;
  /** The shape of a RAW file that is not square. `rows` only lets a cut-off file be noticed. */
  columns?: number;
  rows?: number;
  /** For a RAW file, whether each sample has 8 or 16 bits, and whether its high byte comes first. */
  bits?: 8 | 16;
  bigEndian?: boolean;
  /** Metres from one sample to the next: west to east, and south to north if that differs. */
  cellSize?: number;
  cellSizeNorth?: number;
  /** Heights of the lowest and the highest sample, in metres. */
  low?: number;
  high?: number;
}

/** An elevation file is too large to travel inside a link or a world file, so they name it. */
export interface ElevationName extends ElevationSettings {
  file: string;
}

const sampleCount = v.optional(v.pipe(between(2, 1e6), v.integer('must be a whole number')));
const SETTINGS = {
  encoding: v.optional(oneOf(ENCODINGS)),
  columns: sampleCount,
  rows: sampleCount,
  bits: v.optional(oneOf([8, 16])),
  bigEndian: v.optional(v.boolean('must be true or false')),
  cellSize: v.optional(between(0.01, 100_000)),
  cellSizeNorth: v.optional(between(0.01, 100_000)),
  low: v.optional(between(-100_000, 100_000)),
  high: v.optional(between(-100_000, 100_000)),
};

const NOT_A_NAME = 'must be the name of a file';

export const ELEVATION_NAME = group({ file: v.pipe(v.string(NOT_A_NAME), v.maxLength(255, NOT_A_NAME)), ...SETTINGS });

/** Throws if a setting is unknown or out of range. */
export function parseElevationSettings(input: Record<string, unknown>): ElevationSettings {
  return parseOrExplain(group(SETTINGS), input);
}

/** In an address, `elevation` is the file's name, and each setting is like `elevation.cellSize`. */
export const isElevationEntry = ([name]: [string, unknown]): boolean => /^elevation(\.|$)/.test(name);

export function formatElevationEntries({ file, ...settings }: ElevationName): [string, string][] {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return [['elevation', file], ...given.map(([name, value]): [string, string] => [`elevation.${name}`, String(value)])];
}

/** Throws if a setting is bad. */
export function parseElevationEntries(entries: [string, string][]): ElevationName {
  const literal = (text: string): unknown =>
    /^(true|false)$/.test(text) ? text === 'true' : /\d/.test(text) ? parseDecimal(text) : text;
  const fields = entries.map(([name, text]) =>
    name === 'elevation' ? ['file', text] : [name.replace('elevation.', ''), literal(text)],
  );
  return parseOrExplain(group({ elevation: ELEVATION_NAME }), { elevation: Object.fromEntries(fields) }).elevation;
}
