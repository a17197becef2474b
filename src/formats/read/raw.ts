import { rangeOf } from '../../generate/elevation/elevation.ts';
import type { ElevationSettings } from '../../params/elevation.ts';
import { cellInMetres } from './crs/crs.ts';
import { chooseHeightUnit } from './crs/units.ts';
import { meanOver, oddFloats } from './probing.ts';
import { checkSize, fitsLimit, flipRows, isVoid, viewOf, type Reading } from './reading.ts';

type Shape = { width: number; height: number };

/** A file without a header is square unless the user says otherwise. */
function shapeOf(size: number, bits: number, { columns, rows }: ElevationSettings): Shape | undefined {
  const count = (size * 8) / bits;
  const width = columns ?? (rows ? count / rows : Math.sqrt(count));
  const height = rows ?? count / width;
  return Number.isInteger(width) && Number.isInteger(height) && width * height === count
    ? { width, height }
    : undefined;
}

/** In the wrong byte order, smooth ground turns to noise. */
function looksBigEndian(view: DataView, bits: number): boolean {
  const size = bits / 8;
  // The bits of a float rise with its size, and its sign is left out.
  const read = (at: number, littleEndian: boolean): number =>
    bits === 16 ? view.getUint16(at, littleEndian) : view.getUint32(at, littleEndian) & 0x7fffffff;
  const roughness = (littleEndian: boolean): number =>
    meanOver(view, size, (at) => Math.abs(read(at, littleEndian) - read(at + size, littleEndian)));
  if (bits === 32 && oddFloats(view, true) !== oddFloats(view, false))
    return oddFloats(view, false) < oddFloats(view, true);
  // Little-endian is by far the commoner, so the other must win clearly.
  return 2 * roughness(false) < roughness(true);
}

/**
 * A square of floats has the length of a square of bytes. Smooth ground of 8 or 16 bits changes no more in two bytes
 * than in four, while in floats the byte with the exponent is like only the one four bytes on.
 */
function looksLikeFloats(view: DataView): boolean {
  return [true, false].some((littleEndian) => {
    const change = (gap: number): number =>
      meanOver(view, 4, (sample) => {
        const at = sample + (littleEndian ? 3 : 0);
        return Math.abs((view.getUint8(at) & 0x7f) - (view.getUint8(at + gap) & 0x7f));
      });
    return oddFloats(view, littleEndian) < 0.01 && change(2) > 3 * change(4);
  });
}

/** So much of the middle of a file tells floats from levels, before its size has been checked. */
const PROBE_BYTES = 1 << 22;

async function guessBits(bytes: Blob, settings: ElevationSettings): Promise<8 | 16 | 32> {
  const floats = shapeOf(bytes.size, 32, settings);
  if (floats && fitsLimit(floats)) {
    const start = 4 * Math.floor(Math.max(0, bytes.size - PROBE_BYTES) / 8);
    if (looksLikeFloats(await viewOf(bytes, start, start + PROBE_BYTES))) return 32;
  }
  return shapeOf(bytes.size, 16, settings) ? 16 : 8;
}

function readSamples(view: DataView, bits: number, littleEndian: boolean): Float32Array {
  const samples = new Float32Array((view.byteLength * 8) / bits);
  for (let at = 0; at < samples.length; at++) {
    if (bits === 8) samples[at] = view.getUint8(at);
    else if (bits === 16) samples[at] = view.getUint16(2 * at, littleEndian);
    else samples[at] = isVoid(view.getFloat32(4 * at, littleEndian)) ? NaN : view.getFloat32(4 * at, littleEndian);
  }
  return samples;
}

/** Unsigned levels or floats with no header, as game engines and terrain tools write them. */
export async function readRaw(bytes: Blob, settings: ElevationSettings): Promise<Reading> {
  const { columns, rows, southFirst = false } = settings;
  const bits = settings.bits ?? (await guessBits(bytes, settings));
  const shape = shapeOf(bytes.size, bits, settings);
  if (!shape) {
    const samples = `${settings.bits ?? '8-, 16- or 32'}-bit samples`;
    throw new Error(
      columns
        ? `its ${bytes.size} bytes do not make ${rows ?? 'whole'} rows of ${columns} ${samples}: it is cut off, or the columns are wrong`
        : `its ${bytes.size} bytes do not make a square of ${samples}: it is cut off, or its columns must be given`,
    );
  }
  checkSize(shape.width, shape.height);
  const view = await viewOf(bytes);
  const bigEndian = bits > 8 && (settings.bigEndian ?? looksBigEndian(view, bits));
  const raster = { ...shape, samples: readSamples(view, bits, !bigEndian) };
  if (southFirst) flipRows(raster);

  const assumed = [];
  if (!columns || !settings.bits) {
    const clue = bits === 32 && !settings.bits ? 'its length and its values' : 'its length';
    assumed.push(`The file is ${shape.width} × ${shape.height} samples of ${bits} bits, going by ${clue}.`);
  }
  if (bits > 8 && settings.bigEndian === undefined) {
    assumed.push(`The ${bigEndian ? 'high' : 'low'} byte comes first, going by the smoothness of the ground.`);
  }
  if (settings.southFirst === undefined) assumed.push('The first row is north. In a RAW file from Unity it is south.');
  const choices = { columns: shape.width, bits, bigEndian, southFirst };
  if (bits < 32)
    return { format: `${bits}-bit RAW`, ...raster, inMetres: false, topLevel: 2 ** bits - 1, assumed, choices };

  // Floats up to 1 are levels, and any others are heights.
  const floats = { format: 'Float RAW', ...raster };
  if (!settings.heightUnit && rangeOf(raster.samples).max <= 1)
    return { ...floats, inMetres: false, topLevel: 1, assumed, choices };
  const { unit, heightUnit, assumed: ofUnit } = chooseHeightUnit({}, settings);
  raster.samples.forEach((value, at) => (raster.samples[at] = value * unit));
  return { ...floats, inMetres: true, assumed: [...assumed, ...ofUnit], choices: { ...choices, heightUnit } };
}

/** Beyond 50° of latitude, a tile may have half as many columns as rows. */
const NARROW_TILES: Shape[] = [
  { width: 1801, height: 3601 },
  { width: 601, height: 1201 },
];

/** SRTM: a square degree of signed, big-endian metres, named after its south-west corner. */
export async function readHgt(bytes: Blob, name: string): Promise<Reading> {
  const shape =
    shapeOf(bytes.size, 16, {}) ?? NARROW_TILES.find(({ width, height }) => 2 * width * height === bytes.size);
  if (!shape) throw new Error(`its ${bytes.size} bytes do not make a tile of 16-bit samples, so it is cut off`);
  checkSize(shape.width, shape.height);
  const view = await viewOf(bytes);
  const samples = new Float32Array(shape.width * shape.height);
  for (let at = 0; at < samples.length; at++) {
    const metres = view.getInt16(2 * at);
    samples[at] = isVoid(metres) ? NaN : metres;
  }
  const [, hemisphere, degrees] = /([NS])(\d\d)[EW]\d{3}/.exec(name.toUpperCase()) ?? [];
  // At 60°, the cells of a narrow tile are square.
  const usual =
    shape.width < shape.height ? { latitude: 60, words: 'at 60°' } : { latitude: 0, words: 'on the equator' };
  const latitude = hemisphere ? (hemisphere === 'S' ? -1 : 1) * Number(degrees) + 0.5 : usual.latitude;
  const cell = cellInMetres(1 / (shape.width - 1), 1 / (shape.height - 1), latitude);
  const assumed = hemisphere ? [] : [`The tile lies ${usual.words}, since its name is not one like N46E007.`];
  return { format: 'SRTM HGT', ...shape, samples, inMetres: true, cell, assumed };
}
