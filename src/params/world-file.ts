import * as v from 'valibot';
import { between, group, oneOf, parseOrExplain } from './checks.ts';
import { ELEVATION_NAME, type ElevationName } from './elevation.ts';
import { WORLD_EXTENT, type Pose } from './link.ts';
import type { Edits } from './schema.ts';
import { parseEdits } from './validate.ts';
import { NEWEST_VERSION, versionEdit } from './versions.ts';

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
  version: v.pipe(between(1, NEWEST_VERSION), v.integer('must be a whole number')),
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
  const { version = NEWEST_VERSION, ...parameters } = edits;
  return `${JSON.stringify({ format: KIND, version, parameters, pose, elevation }, null, 2)}\n`;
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
  if (typeof json.version === 'number' && json.version > NEWEST_VERSION) {
    throw new Error(
      `This world has format version ${json.version}, and this Vandra reads versions 1 to ${NEWEST_VERSION}: open it in a newer Vandra.`,
    );
  }
  const { version, parameters, pose, elevation } = parseOrExplain(BODY, json);
  const edits = parseEdits({ ...versionEdit(version), ...parameters });
  return { edits, ...(pose && { pose }), ...(elevation && { elevation }) };
}
