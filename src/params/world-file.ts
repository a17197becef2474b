import * as v from 'valibot';
import { between, group, oneOf, parseOrExplain } from './checks.ts';
import { ELEVATION_NAME, type ElevationName } from './elevation.ts';
import { FORMAT_VERSION, WORLD_EXTENT, type Pose } from './link.ts';
import type { Edits } from './schema.ts';
import { parseEdits } from './validate.ts';

/** Everything that a saved world says. */
export interface WorldFile {
  edits: Edits;
  pose?: Pose;
  elevation?: ElevationName;
}

const KIND = 'vandra-world';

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
  elevation: v.optional(ELEVATION_NAME),
});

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
