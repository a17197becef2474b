// From a strip's or a tile's bytes to little-endian samples. The geotiff package decompresses most. Its own next steps
// misread big-endian predictors (geotiff.js#543) and 64-bit ones, and drop LERC's mask, so those are taken here.
import { getDecoder, type GeoTIFFImage } from 'geotiff';
import { downloaded } from '../../failures.ts';
import { oddFloats } from '../probing.ts';
import { decodeLzw } from './lzw.ts';

export interface Block {
  view: DataView;
  /** Values in each pixel. */
  channels: number;
  /** Zero for each pixel without data. */
  mask?: Uint8Array | null;
}

const COMPRESSION = {
  none: 1,
  lzw: 5,
  jpeg: 7,
  deflate: 8,
  packBits: 32773,
  oldDeflate: 32946,
  lerc: 34887,
  zstd: 50000,
  webp: 50001,
};
/** What may be laid over LERC, by the second of its parameters. */
const OVER_LERC = [COMPRESSION.none, COMPRESSION.deflate, COMPRESSION.zstd];
const PREDICTOR = { none: 1, differences: 2, floatingPoint: 3 };
const PLANAR = 2;

/** The sizes that each sample format may have, in bits. Unsigned samples may also have any size under 16. */
const SIZES: Record<number, number[] | undefined> = { 1: [16, 32], 2: [8, 16, 32], 3: [16, 32, 64] };
const ADVICE = 'which Vandra does not read. Convert it with gdal_translate -ot Float32 -co COMPRESS=DEFLATE';

function checkSupport(image: GeoTIFFImage, compression: number): void {
  if (!Object.values(COMPRESSION).includes(compression))
    throw new Error(`it has compression ${compression}, ${ADVICE}`);
  const [format, bits] = [image.getSampleFormat(), image.getBitsPerSample()];
  if (!SIZES[format]?.includes(bits) && !(format === 1 && bits > 0 && bits < 16)) {
    throw new Error(
      `its samples are ${bits}-bit ${['integers', 'integers', 'floats'][format - 1] ?? 'complex numbers'}, ${ADVICE}`,
    );
  }
  for (let band = 1; band < image.getSamplesPerPixel(); band++) {
    if ((image.getBitsPerSample(band) ?? bits) !== bits) throw new Error(`its bands differ in size, ${ADVICE}`);
  }
}

function swapBytes(bytes: Uint8Array, size: number): void {
  for (let start = 0; start + size <= bytes.length; start += size) {
    for (let low = start, high = start + size - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}

/** The floating-point predictor has one byte order for all files, but libtiff 4.5 swaps big-endian ones even so. */
function isInOrder({ buffer }: Uint8Array, size: number): boolean {
  const view = new DataView(buffer);
  return size >= 4 && oddFloats(view, true, size) < oddFloats(view, false, size);
}

/** Each sample was stored as its difference from the pixel before. Adding byte by byte serves samples of any size. */
function addDifferences(bytes: Uint8Array, size: number, pixelBytes: number, rowBytes: number): void {
  for (let row = 0; row < bytes.length; row += rowBytes) {
    const end = Math.min(row + rowBytes, bytes.length);
    for (let sample = row + pixelBytes; sample < end; sample += size) {
      for (let at = sample, carry = 0; at < sample + size; at++) {
        const sum = bytes[at] + bytes[at - pixelBytes] + carry;
        bytes[at] = sum;
        carry = sum >> 8;
      }
    }
  }
}

/** Widens samples that are packed high bit first, in rows that each start on a byte. */
function unpackBits(bytes: Uint8Array, bits: number, rowLength: number): Uint8Array {
  const rowBytes = Math.ceil((rowLength * bits) / 8);
  const values = new (bits < 8 ? Uint8Array : Uint16Array)(Math.floor(bytes.length / rowBytes) * rowLength);
  for (let row = 0, out = 0; out < values.length; row += rowBytes) {
    for (let bit = 0; bit < rowLength * bits; bit += bits) {
      const at = row + (bit >> 3);
      const three = (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
      values[out++] = (three >> (24 - bits - (bit & 7))) & ((1 << bits) - 1);
    }
  }
  return new Uint8Array(values.buffer);
}

/** Throws at once if the image is stored in a way that cannot be read. */
export async function createBlockDecoder(image: GeoTIFFImage): Promise<(stored: ArrayBuffer) => Promise<Block>> {
  const { fileDirectory, planarConfiguration, littleEndian } = image;
  const compression = fileDirectory.getValue('Compression') || COMPRESSION.none;
  checkSupport(image, compression);
  const predictor = Number(await fileDirectory.loadValue('Predictor')) || PREDICTOR.none;
  const [bits, width] = [image.getBitsPerSample(), image.getTileWidth()];
  const bands = planarConfiguration === PLANAR ? 1 : image.getSamplesPerPixel();
  const parameters = {
    ...{ tileWidth: width, tileHeight: image.getTileHeight(), planarConfiguration, samplesPerPixel: bands },
    bitsPerSample: Array<number>(bands).fill(bits),
    predictor: predictor === PREDICTOR.floatingPoint ? predictor : PREDICTOR.none,
    JPEGTables: await fileDirectory.loadValue('JPEGTables'),
  };
  const lerc = compression === COMPRESSION.lerc && (await downloaded(import('lerc'))).default;
  const overLerc = (fileDirectory.getValue('LercParameters') as unknown as ArrayLike<number> | undefined)?.[1] ?? 0;
  const isLzw = compression === COMPRESSION.lzw;
  const outer = lerc ? OVER_LERC[overLerc] : isLzw ? undefined : compression;
  const decoder = await downloaded(getDecoder(outer ?? COMPRESSION.none, parameters));
  const blockBytes = Math.ceil((width * bands * bits) / 8) * parameters.tileHeight;

  return async (stored) => {
    const buffer = await decoder.decode(isLzw ? decodeLzw(new Uint8Array(stored), blockBytes).buffer : stored);
    const unpacked = lerc ? lerc.decode(buffer, { returnPixelInterleavedDims: true }) : undefined;
    const channels = unpacked?.dimCount ?? bands;
    let bytes: Uint8Array = new Uint8Array(unpacked?.pixels[0].buffer ?? buffer);
    const size = bits / 8;
    if (!Number.isInteger(size)) bytes = unpackBits(bytes, bits, width * channels);
    else if (!littleEndian && !(predictor === PREDICTOR.floatingPoint && isInOrder(bytes, size)))
      swapBytes(bytes, size);
    if (predictor === PREDICTOR.differences) addDifferences(bytes, size, size * channels, size * channels * width);
    return { view: new DataView(bytes.buffer), channels, mask: unpacked?.mask };
  };
}
