import { cellInMetres, checkSize, isVoid, type Reading } from './reading.ts';

const KEYS = [
  'ncols',
  'nrows',
  'xllcorner',
  'yllcorner',
  'xllcenter',
  'yllcenter',
  'cellsize',
  'dx',
  'dy',
  'nodata_value',
] as const;
type Header = Partial<Record<(typeof KEYS)[number], number>>;

const HEADER_BYTES = 4096;
const CHUNK_BYTES = 1 << 20;
const LONGEST_NUMBER = 400;
/** A cell smaller than this, in a grid whose corner could be a longitude and a latitude, is in degrees. */
const LARGEST_DEGREES = 0.09;

export const looksLikeEsriAscii = (start: string): boolean =>
  new RegExp(`^\\s*(${KEYS.join('|')})\\s`, 'i').test(start);

/** The format has no thousands separators, so a comma is the decimal mark of a European ArcGIS. */
function parseNumber(word: string): number | undefined {
  const value = Number(word);
  if (value === value) return value;
  if (/^[-+]?nan$/i.test(word)) return NaN;
  const european = Number(word.replace(/,(?=\d)/, '.'));
  return european === european ? european : undefined;
}

function parseHeader(text: string): { header: Header; words: number } {
  const words = text.trim().split(/\s+/);
  const header: Header = {};
  let at = 0;
  for (; at + 1 < words.length; at += 2) {
    const key = KEYS.find((name) => name === words[at].toLowerCase());
    if (!key) break;
    header[key] = parseNumber(words[at + 1]);
    if (header[key] === undefined) throw new Error(`${key} must be a number, not "${words[at + 1].slice(0, 20)}"`);
  }
  return { header, words: at };
}

function cellOf(header: Header, rows: number): Pick<Reading, 'cell' | 'assumed'> {
  const { cellsize, dx = cellsize, dy = dx } = header;
  if (dx === undefined || dy === undefined) return { assumed: [] };
  if (!(dx > 0 && dy > 0)) throw new Error(`its cell size must be above 0, not ${Math.min(dx, dy)}`);
  const west = header.xllcorner ?? header.xllcenter ?? NaN;
  const south = header.yllcorner ?? header.yllcenter ?? NaN;
  const inDegrees = dx < LARGEST_DEGREES && Math.abs(west) <= 360 && Math.abs(south) <= 90;
  if (!inDegrees) return { cell: { x: dx, z: dy }, assumed: [] };
  return {
    cell: cellInMetres(dx, dy, south + (rows * dy) / 2),
    assumed: [`The cell size of ${dx} is in degrees, since the corner looks like a longitude and a latitude.`],
  };
}

/** The words of a text, a chunk at a time: the largest grids do not fit in one string. */
async function* wordsOf(bytes: Blob): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let at = 0; at < bytes.size; at += CHUNK_BYTES) {
    const text = decoder.decode(await bytes.slice(at, at + CHUNK_BYTES).arrayBuffer(), { stream: true });
    const words = (unfinished + text).split(/\s+/);
    unfinished = words.pop()!;
    if (unfinished.length > LONGEST_NUMBER) throw new Error('its values are not parted by spaces');
    yield words;
  }
  yield [unfinished];
}

export async function readEsriAscii(bytes: Blob): Promise<Reading> {
  const { header, words: headerWords } = parseHeader(await bytes.slice(0, HEADER_BYTES).text());
  const { ncols: width, nrows: height, nodata_value: noData } = header;
  if (width === undefined || height === undefined)
    throw new Error(`its header lacks ${width === undefined ? 'ncols' : 'nrows'}`);
  checkSize(width, height);
  const promised = `the ${width} × ${height} values that its header gives`;
  if (bytes.size < 2 * width * height) throw new Error(`it is cut off: ${bytes.size} bytes cannot hold ${promised}`);
  const cell = cellOf(header, height);

  const samples = new Float32Array(width * height);
  let at = -headerWords;
  for await (const words of wordsOf(bytes)) {
    for (const word of words) {
      if (word === '' || at++ < 0) continue;
      const value = parseNumber(word);
      if (at > samples.length) throw new Error(`it goes on with "${word.slice(0, 20)}" after ${promised}`);
      if (value === undefined) {
        throw new Error(
          `row ${Math.ceil(at / width)}, column ${((at - 1) % width) + 1} is "${word.slice(0, 20)}", not a number`,
        );
      }
      samples[at - 1] = value === noData || isVoid(value) ? NaN : value;
    }
  }
  if (at < samples.length) throw new Error(`it is cut off after ${at} of ${promised}`);
  return { format: 'ESRI ASCII', width, height, samples, inMetres: true, ...cell };
}
