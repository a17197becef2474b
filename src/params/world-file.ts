import * as v from 'valibot';
import { FORMAT_VERSION, WORLD_EXTENT, type Pose } from './link';
import type { Edits } from './schema';
import { parseEdits } from './validate';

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

/** An elevation file is too large to travel inside a world, so the world names it. */
export interface ElevationName extends ElevationSettings {
  file: string;
}

/** Everything that a saved world says. */
export interface WorldFile {
  edits: Edits;
  pose?: Pose;
  elevation?: ElevationName;
}

const KIND = 'vandra-world';

function between(min: number, max: number): v.GenericSchema<number> {
  const allowed = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(allowed), v.minValue(min, allowed), v.maxValue(max, allowed));
}

const oneOf = <const Options extends v.PicklistOptions>(options: Options): v.PicklistSchema<Options, string> =>
  v.picklist(options, `must be one of ${options.join(', ')}`);

function group<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const names = Object.keys(entries).join(', ');
  return v.strictObject(entries, ({ expected }) => {
    if (expected === 'never') return `is not one of ${names}`;
    return expected === 'Object' ? `must be an object with ${names}` : 'is missing';
  });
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

const coordinate = between(-WORLD_EXTENT, WORLD_EXTENT);
const BODY = group({
  format: v.unknown(),
  version: v.unknown(),
  parameters: v.optional(
    v.custom<Record<string, unknown>>(
      (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
      'must be an object of names and values',
    ),
    {},
  ),
  pose: v.optional(
    group({
      x: coordinate,
      y: coordinate,
      z: coordinate,
      yaw: coordinate,
      pitch: between(-90, 90),
      mode: v.optional(oneOf(['walk', 'swim', 'fly']), 'walk'),
    }),
  ),
  elevation: v.optional(group({ file: v.string('must be the name of a file'), ...SETTINGS })),
});

function parseOrExplain<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Error(result.issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}.`).join(' '));
}

/** Throws if a setting is unknown or out of range. */
export function parseElevationSettings(input: Record<string, unknown>): ElevationSettings {
  return parseOrExplain(group(SETTINGS), input);
}

export function formatWorldFile({ edits, pose, elevation }: WorldFile): string {
  return `${JSON.stringify({ format: KIND, version: FORMAT_VERSION, parameters: edits, pose, elevation }, null, 2)}\n`;
}

/** All or nothing: throws a message that names each bad field and what is allowed there. */
export function parseWorldFile(text: string): WorldFile {
  let json: unknown;
  try {
    // To `trim`, a byte-order mark is white space.
    json = JSON.parse(text.trim());
  } catch (error) {
    const cause = text.trim().startsWith('{')
      ? `its JSON is cut off or broken (${(error as Error).message})`
      : 'it is not JSON';
    throw new Error(`This is not a Vandra world file: ${cause.replace(/\s+/g, ' ')}.`, { cause: error });
  }
  if (!v.is(v.looseObject({ format: v.literal(KIND) }), json)) {
    throw new Error(`This is not a Vandra world file: it lacks "format": "${KIND}".`);
  }
  if (json.version !== FORMAT_VERSION) {
    throw new Error(
      typeof json.version === 'number' && json.version > FORMAT_VERSION
        ? `This world has format version ${json.version}, and this Vandra reads version ${FORMAT_VERSION}: open it in a newer Vandra.`
        : `version must be the number ${FORMAT_VERSION}.`,
    );
  }
  const { parameters, pose, elevation } = parseOrExplain(BODY, json);
  return { edits: parseEdits(parameters), ...(pose && { pose }), ...(elevation && { elevation }) };
}
