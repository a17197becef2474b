// An exported heightmap carries a record: a world file with its scale, its water level and its bands.
import { parseWorldFile, type WorldFile } from '../params/world-file.ts';

/** The keyword of the text chunk in which a PNG keeps its record. */
export const RECORD_KEYWORD = 'vandra';

/** A RAW file must hold nothing but samples, so its record is kept beside it under this name. */
export const sidecarName = (name: string): string => `${name}.json`;

/** Other tools keep their own notes in the same places, so text that is not ours is passed over. */
export const parseRecord = (text = ''): WorldFile | undefined =>
  text.includes('"vandra-world"') ? parseWorldFile(text) : undefined;
