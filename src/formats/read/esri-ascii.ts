import type { ElevationSettings } from '../../params/elevation.ts';
import type { Progress } from '../progress.ts';
import type { HeightmapSource } from '../source.ts';
import type { Crs } from './crs/crs.ts';
import { parsePrj } from './crs/prj.ts';
import { chooseCell, chooseHeightUnit } from './crs/units.ts';
import { checkSize, isVoid, type Reading } from './reading.ts';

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

function cellOf(
  header: Header,
  crs: Crs,
  settings: ElevationSettings,
  doubt: string,
): Pick<Reading, 'cell' | 'assumed'> {
  const { cellsize, dx = cellsize, dy = dx, nrows = 0 } = header;
  if (dx === undefined || dy === undefined) return { assumed: [] };
  if (!(dx > 0 && dy > 0)) throw new Error(`its cell size must be above 0, not ${Math.min(dx, dy)}`);
  const west = header.xllcorner ?? header.xllcenter ?? NaN;
  const south = header.yllcorner ?? header.yllcenter ?? NaN;
  const grid = { step: { x: dx, z: dy }, west, middle: south + (nrows * dy) / 2 };
  return chooseCell(crs, grid, settings, { largestDegrees: LARGEST_DEGREES, doubt });
}

/** The words of a text, a chunk at a time: the largest grids do not fit in one string. */
async function* wordsOf(bytes: Blob, progress: Progress): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let at = 0; at < bytes.size; at += CHUNK_BYTES) {
    const text = decoder.decode(await bytes.slice(at, at + CHUNK_BYTES).arrayBuffer(), { stream: true });
    const words = (unfinished + text).split(/\s+/);
    unfinished = words.pop()!;
    if (unfinished.length > LONGEST_NUMBER) throw new Error('its values are not parted by spaces');
    yield words;
    progress(at / bytes.size);
  }
  yield [unfinished];
}

export async function readEsriAscii(
  { bytes, prj, settings = {} }: HeightmapSource,
  progress: Progress,
): Promise<Reading> {
  const { header, words: headerWords } = parseHeader(await bytes.slice(0, HEADER_BYTES).text());
  const { ncols: width, nrows: height, nodata_value: noData } = header;
  if (width === undefined || height === undefined)
    throw new Error(`its header lacks ${width === undefined ? 'ncols' : 'nrows'}`);
  checkSize(width, height);
  const promised = `the ${width} × ${height} values that its header gives`;
  if (bytes.size < 2 * width * height) throw new Error(`it is cut off: ${bytes.size} bytes cannot hold ${promised}`);
  const crs = parsePrj(prj ?? '');
  const doubt = prj === undefined ? 'no .prj file came with it' : 'its .prj file gives no unit that Vandra can read';
  const { cell, assumed } = cellOf(header, crs, settings, doubt);
  const { unit, heightUnit, assumed: ofHeights } = chooseHeightUnit(crs, settings);

  const samples = new Float32Array(width * height);
  let at = -headerWords;
  for await (const words of wordsOf(bytes, progress)) {
    for (const word of words) {
      if (word === '' || at++ < 0) continue;
      const value = parseNumber(word);
      if (at > samples.length) throw new Error(`it goes on with "${word.slice(0, 20)}" after ${promised}`);
      if (value === undefined) {
        throw new Error(
          `row ${Math.ceil(at / width)}, column ${((at - 1) % width) + 1} is "${word.slice(0, 20)}", not a number`,
        );
      }
      samples[at - 1] = value === noData || isVoid(value) ? NaN : value * unit;
    }
  }
  if (at < samples.length) throw new Error(`it is cut off after ${at} of ${promised}`);
  return {
    format: 'ESRI ASCII',
    width,
    height,
    samples,
    inMetres: true,
    cell,
    assumed: [...assumed, ...ofHeights],
    choices: { heightUnit },
  };
}
