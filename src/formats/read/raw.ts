import type { ElevationSettings } from '../../params/elevation.ts';
import { cellInMetres, checkSize, isVoid, viewOf, type Reading } from './reading.ts';

/** A file without a header is square unless the user says otherwise. */
function shapeOf(
  size: number,
  bits: number,
  { columns, rows }: ElevationSettings,
): { width: number; height: number } | undefined {
  const count = (size * 8) / bits;
  const width = columns ?? (rows ? count / rows : Math.sqrt(count));
  const height = rows ?? count / width;
  return Number.isInteger(width) && Number.isInteger(height) && width * height === count
    ? { width, height }
    : undefined;
}

/** In the wrong byte order, smooth ground turns to noise. */
function looksBigEndian(view: DataView): boolean {
  const stride = 2 * Math.ceil(view.byteLength / 200_000);
  const roughness = (littleEndian: boolean): number => {
    let sum = 0;
    for (let at = 0; at + 4 <= view.byteLength; at += stride) {
      sum += Math.abs(view.getUint16(at, littleEndian) - view.getUint16(at + 2, littleEndian));
    }
    return sum;
  };
  // Little-endian is by far the commoner, so the other must win clearly.
  return 2 * roughness(false) < roughness(true);
}

/** Unsigned levels with no header, as game engines and terrain tools write them. */
export async function readRaw(bytes: Blob, settings: ElevationSettings): Promise<Reading> {
  const bits = settings.bits ?? (shapeOf(bytes.size, 16, settings) ? 16 : 8);
  const shape = shapeOf(bytes.size, bits, settings);
  if (!shape) {
    const { columns, rows } = settings;
    const samples = `${settings.bits ?? '8- or 16'}-bit samples`;
    throw new Error(
      columns
        ? `its ${bytes.size} bytes do not make ${rows ?? 'whole'} rows of ${columns} ${samples}: it is cut off, or the columns are wrong`
        : `its ${bytes.size} bytes do not make a square of ${samples}: it is cut off, or its columns must be given`,
    );
  }
  checkSize(shape.width, shape.height);
  const view = await viewOf(bytes);
  const bigEndian = bits === 16 && (settings.bigEndian ?? looksBigEndian(view));
  const samples = new Float32Array(shape.width * shape.height);
  for (let at = 0; at < samples.length; at++)
    samples[at] = bits === 8 ? view.getUint8(at) : view.getUint16(2 * at, !bigEndian);

  const assumed = [];
  if (!settings.columns || !settings.bits)
    assumed.push(`The file is ${shape.width} × ${shape.height} samples of ${bits} bits, going by its length.`);
  if (bits === 16 && settings.bigEndian === undefined) {
    assumed.push(`The ${bigEndian ? 'high' : 'low'} byte comes first, going by the smoothness of the ground.`);
  }
  const choices = { columns: shape.width, bits, bigEndian };
  return { format: `${bits}-bit RAW`, ...shape, samples, inMetres: false, assumed, choices };
}

/** SRTM: a square degree of signed, big-endian metres, named after its south-west corner. */
export async function readHgt(bytes: Blob, name: string): Promise<Reading> {
  const shape = shapeOf(bytes.size, 16, {});
  if (!shape) throw new Error(`its ${bytes.size} bytes do not make a square of 16-bit samples, so it is cut off`);
  checkSize(shape.width, shape.height);
  const view = await viewOf(bytes);
  const samples = new Float32Array(shape.width * shape.height);
  for (let at = 0; at < samples.length; at++) {
    const metres = view.getInt16(2 * at);
    samples[at] = isVoid(metres) ? NaN : metres;
  }
  const [, hemisphere, degrees] = /([NS])(\d\d)[EW]\d{3}/.exec(name.toUpperCase()) ?? [];
  const latitude = hemisphere ? (hemisphere === 'S' ? -1 : 1) * Number(degrees) + 0.5 : 0;
  const cell = cellInMetres(1 / (shape.width - 1), 1 / (shape.height - 1), latitude);
  const assumed = hemisphere ? [] : ['The tile lies on the equator, since its name is not one like N46E007.'];
  return { format: 'SRTM HGT', ...shape, samples, inMetres: true, cell, assumed };
}
