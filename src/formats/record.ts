// An exported heightmap carries a record: a world file with its scale, its water level and its bands.
import { FITTED, fittedIn, settingsIn, type ElevationSettings } from '../params/elevation.ts';
import { parseWorldFile, type WorldFile } from '../params/world-file.ts';

/** The keyword of the text chunk in which a PNG keeps its record. */
export const RECORD_KEYWORD = 'vandra';

/** Other tools keep their own notes in the same places. */
export const isOurs = (text: string): boolean => text.includes('"vandra-world"');

export const parseRecord = (text = ''): WorldFile | undefined => (isOurs(text) ? parseWorldFile(text) : undefined);

/** The record of a RAW file counts its rows, and holds the fitted parameters and no others. A saved world has a pose. */
export function isRecord({ edits, pose, elevation }: WorldFile): boolean {
  const names = Object.keys(edits).filter((name) => name !== 'version');
  const isFit = names.length === FITTED.length && FITTED.every((name) => name in edits);
  return isFit && !pose && elevation?.rows !== undefined;
}

/**
 * A record as settings. Its own range is that of all the levels, which the samples of a file that was edited need not
 * span: `span` gives the lowest and the highest of them, as shares of the top level.
 */
export function settingsOfRecord({ edits, elevation }: WorldFile, span?: [number, number]): ElevationSettings {
  const { low, high, ...settings } = elevation ? settingsIn(elevation) : ({} as ElevationSettings);
  const [lowest, highest] =
    span && low !== undefined && high !== undefined ? span.map((share) => low * (1 - share) + high * share) : [];
  return { ...settings, ...(lowest !== undefined && { low: lowest, high: highest }), ...fittedIn(edits) };
}

/** The JSON of another tool is passed over. Any other text that fails may be a record that was spoilt, and is refused. */
export function parseSidecar(text: string): WorldFile | undefined {
  try {
    if (!isOurs(text) && JSON.parse(text.trim()).elevation?.rows === undefined) return undefined;
  } catch {
    // The reader of world files has the words for it.
  }
  return parseWorldFile(text);
}
