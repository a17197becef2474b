// A TIFF is a chain of images: the full grid, and then perhaps its overviews and their masks.
import { GeoTIFF, registerTag, type GeoTIFFImage } from 'geotiff';
import { checkSize, fitsLimit, LARGEST_SIDE, viewOf } from '../reading.ts';
import { damaged, sizeOf } from './samples.ts';

/** Bits of the NewSubfileType tag. */
const [OVERVIEW, MASK] = [1, 4];
/** Time grows with all the samples that are decoded, kept or not. */
const WIDEST_STRIDE = 4;
/** A damaged chain may be a loop. */
const MOST_IMAGES = 64;
const MOST_TAGS = 1000;

// The package reads these lists as little-endian if it reads them late (geotiff.js#535), so have it read them at once.
const BLOCK_LISTS = { StripOffsets: 273, StripByteCounts: 279, TileOffsets: 324, TileByteCounts: 325 };
for (const [name, tag] of Object.entries(BLOCK_LISTS)) registerTag(tag, name, undefined, true, true);

/** Reads only the ranges that are asked for, so a header can be refused before the rest is touched. */
function open(bytes: Blob): Promise<GeoTIFF> {
  type Range = { offset: number; length: number };
  const read = ({ offset, length }: Range): Promise<ArrayBuffer> => bytes.slice(offset, offset + length).arrayBuffer();
  return GeoTIFF.fromSource({
    fileSize: bytes.size,
    fetch: (ranges) => Promise.all(ranges.map(read)),
    fetchSlice: async (range) => ({ ...range, data: await read(range) }),
    close: async () => {},
  });
}

const kindOf = (image: GeoTIFFImage): number => image.fileDirectory.getValue('NewSubfileType') ?? 0;

/** The package takes memory for as many values as a tag claims, so damage there would pass for a lack of memory. */
async function checkCounts({ littleEndian, bigTiff }: GeoTIFF, bytes: Blob, directory: number): Promise<void> {
  const [headerBytes, entryBytes] = bigTiff ? [8, 20] : [2, 12];
  const view = await viewOf(bytes, directory, directory + headerBytes + MOST_TAGS * entryBytes);
  const long = (at: number): number =>
    bigTiff ? Number(view.getBigUint64(at, littleEndian)) : view.getUint32(at, littleEndian);
  const tags = bigTiff ? long(0) : view.getUint16(0, littleEndian);
  for (let tag = 0; tag < tags; tag++) {
    if (long(headerBytes + tag * entryBytes + 4) > bytes.size) throw new Error('a tag is longer than the file');
  }
}

/** The first image, with the overviews and masks that follow it. Further pages are left alone. */
async function listImages(bytes: Blob): Promise<GeoTIFFImage[]> {
  const tiff = await open(bytes);
  const images: GeoTIFFImage[] = [];
  const imageAt = (directory: number): Promise<GeoTIFFImage> =>
    checkCounts(tiff, bytes, directory).then(() => tiff.getImage(images.length));
  let image: GeoTIFFImage | undefined = await imageAt(tiff.firstIFDOffset);
  do {
    images.push(image);
    const next: number = image.fileDirectory.nextIFDByteOffset;
    // Some writers leave a wrong link after their only image.
    image = next > 0 && images.length < MOST_IMAGES ? await imageAt(next).catch(() => undefined) : undefined;
  } while (image && kindOf(image) & (OVERVIEW | MASK));
  return images;
}

/** The image to read, and how. `full` is the one that carries the file's tags. */
export interface Choice {
  full: GeoTIFFImage;
  image: GeoTIFFImage;
  mask?: GeoTIFFImage;
  stride: number;
  assumed: string[];
}

/** The finest ground within the limit: the whole grid, else an overview, else every few samples of either. */
export async function chooseImage(bytes: Blob): Promise<Choice> {
  const images = await listImages(bytes).catch(damaged);
  const [full] = images;
  const [width, height] = [full.getWidth(), full.getHeight()];
  const grids = images.filter((image) => image === full || !(kindOf(image) & MASK));
  const strides = Array.from({ length: WIDEST_STRIDE }, (_, at) => at + 1);
  const coarseness = ({ image, stride }: Pick<Choice, 'image' | 'stride'>): number =>
    stride * Math.round(width / image.getWidth());
  // The sort keeps the order of equals, so an overview comes before a stride that is as coarse.
  const [best] = strides
    .flatMap((stride) => grids.map((image) => ({ image, stride })))
    .filter((option) => fitsLimit(sizeOf(option)))
    .sort((a, b) => coarseness(a) - coarseness(b));
  if (!best) {
    throw new Error(
      `it has ${width} × ${height} samples, and the limit is ${WIDEST_STRIDE * LARGEST_SIDE}² without overviews. Crop it, or add them with gdaladdo`,
    );
  }
  const { image, stride } = best;
  const size = sizeOf(best);
  checkSize(size.width, size.height);
  const mask = images.find(
    (other) => kindOf(other) & MASK && other.getWidth() === image.getWidth() && other.getHeight() === image.getHeight(),
  );
  const ways = [
    image !== full && `from its overview of ${image.getWidth()} × ${image.getHeight()}`,
    stride > 1 && `at a stride of ${stride}`,
  ];
  const way = ways.filter(Boolean).join(', ');
  const assumed = way
    ? [`The file has ${width} × ${height} samples, over the limit of ${LARGEST_SIDE}², so it is read ${way}.`]
    : [];
  return { full, image, mask: mask === full ? undefined : mask, stride, assumed };
}
