import { convertIndexedToRgb, decode, type DecodedPng } from 'fast-png';
import type { ElevationSettings } from '../../params/elevation.ts';
import { blame } from '../failures.ts';
import { parseRecord, RECORD_KEYWORD } from '../record.ts';
import { readPixels, type Pixels } from './pixels.ts';
import { checkSize, viewOf, type Reading } from './reading.ts';

const HEADER_BYTES = 33;
const END_CHUNK = 0x49454e44;

/** Follows the chunks' lengths, which costs nothing beside inflating them. */
function checkWhole(view: DataView): void {
  for (let at = 8; at + 12 <= view.byteLength; at += view.getUint32(at) + 12) {
    if (view.getUint32(at + 4) === END_CHUNK) return;
  }
  throw new Error('the PNG is cut off before its end');
}

function pixelsOf(png: DecodedPng): Pixels {
  const { depth, transparency } = png;
  // Grey of fewer than 8 bits is packed as a palette's indices are.
  const greys = (): number[][] =>
    Array.from({ length: 2 ** depth }, (_, level) => [level, level === transparency?.[0] ? 0 : 255]);
  const palette = png.channels === 1 ? (png.palette ?? (depth < 8 ? greys() : undefined)) : undefined;
  if (!palette) return { ...png, transparent: transparency };
  const data = convertIndexedToRgb({ ...png, palette });
  return { ...png, data, channels: palette[0].length, depth: png.palette ? 8 : depth };
}

export async function readPng(bytes: Blob, { encoding }: ElevationSettings): Promise<Reading> {
  if (bytes.size < HEADER_BYTES) throw new Error('the PNG is cut off in its header');
  const header = await viewOf(bytes, 0, HEADER_BYTES);
  checkSize(header.getUint32(16), header.getUint32(20));
  const view = await viewOf(bytes);
  checkWhole(view);

  let png: DecodedPng;
  try {
    png = decode(view.buffer, { checkCrc: true });
  } catch (error) {
    return blame('the PNG is damaged')(error);
  }
  return { ...readPixels(pixelsOf(png), 'PNG', encoding), record: parseRecord(png.text[RECORD_KEYWORD]) };
}
