import type { GeoTIFFImage } from 'geotiff';
import { blame } from '../../failures.ts';
import type { Progress } from '../../progress.ts';
import { createBlockDecoder } from './decode.ts';

/** Every `stride`th sample of one of a file's images. */
export interface Sampling {
  bytes: Blob;
  image: GeoTIFFImage;
  stride: number;
  progress: Progress;
}

export const sizeOf = ({ image, stride }: Pick<Sampling, 'image' | 'stride'>): { width: number; height: number } => ({
  width: Math.ceil(image.getWidth() / stride),
  height: Math.ceil(image.getHeight() / stride),
});

export const damaged = blame('the TIFF is cut off or damaged');

/** Where each strip or tile lies in the file. One of no length was left out, as a sparse file may. */
async function locateBlocks({ bytes, image }: Sampling, count: number): Promise<{ start: number; end: number }[]> {
  const { fileDirectory, isTiled } = image;
  const offsets = await fileDirectory.loadValue(isTiled ? 'TileOffsets' : 'StripOffsets').catch(damaged);
  const lengths = await fileDirectory.loadValue(isTiled ? 'TileByteCounts' : 'StripByteCounts').catch(damaged);
  if (!offsets || !lengths || !(Math.min(offsets.length, lengths.length) >= count)) {
    throw new Error('the TIFF is damaged: it does not say where all its samples are');
  }
  const blocks = Array.from(offsets, (offset, at) => ({
    start: Number(offset),
    end: Number(offset) + Number(lengths[at]),
  }));
  const end = blocks.reduce((furthest, block) => Math.max(furthest, block.end), 0);
  if (end > bytes.size) throw new Error(`the TIFF is cut off after ${bytes.size} of its ${end} bytes`);
  return blocks;
}

/** Told a sample's place in the raster, its band and its value, which is NaN where its block marks it as missing. */
type Visit = (at: number, band: number, value: number) => void;

/** Visits the samples of some bands, for each pixel in the order given. Only one block is in memory at a time. */
export async function forEachSample(sampling: Sampling, bands: number[], visit: Visit): Promise<void> {
  const { bytes, image, stride, progress } = sampling;
  const [blockWidth, blockHeight] = [image.getTileWidth(), image.getTileHeight()];
  const across = Math.ceil(image.getWidth() / blockWidth);
  const count = across * Math.ceil(image.getHeight() / blockHeight);
  const isPlanar = image.planarConfiguration === 2;
  const blocks = await locateBlocks(sampling, isPlanar ? count * image.getSamplesPerPixel() : count);
  const decode = await createBlockDecoder(image);
  const [read, size] = [image.getReaderForSample(0), image.getSampleByteSize(0)];
  const leftOut = image.getGDALNoData() === null ? 0 : NaN;
  const { width, height } = sizeOf(sampling);

  async function visitBlock(index: number, plane: number, wanted: number[]): Promise<void> {
    const [left, top] = [(index % across) * blockWidth, Math.floor(index / across) * blockHeight];
    const [firstColumn, firstRow] = [Math.ceil(left / stride), Math.ceil(top / stride)];
    const endColumn = Math.min(width, Math.ceil((left + blockWidth) / stride));
    const endRow = Math.min(height, Math.ceil((top + blockHeight) / stride));
    if (firstRow >= endRow) return;
    const { start, end } = blocks[plane * count + index];
    const block = end > start ? await decode(await bytes.slice(start, end).arrayBuffer()).catch(damaged) : undefined;
    const pixels = ((endRow - 1) * stride - top) * blockWidth + (endColumn - 1) * stride - left + 1;
    if (block && block.view.byteLength < pixels * block.channels * size) {
      throw new Error(`the TIFF is damaged: its samples end early, near row ${top + 1}`);
    }
    for (const band of wanted) {
      const channel = band - plane;
      for (let row = firstRow; row < endRow; row++) {
        let pixel = (row * stride - top) * blockWidth + firstColumn * stride - left;
        for (let at = row * width + firstColumn; at < row * width + endColumn; at++, pixel += stride) {
          if (!block) visit(at, band, leftOut);
          else if (block.mask && !block.mask[pixel]) visit(at, band, NaN);
          // LERC keeps an alpha band as its mask alone.
          else if (channel >= block.channels) visit(at, band, 1);
          else visit(at, band, read.call(block.view, (pixel * block.channels + channel) * size, true));
        }
      }
    }
  }

  for (let index = 0; index < count; index++) {
    if (isPlanar) for (const band of bands) await visitBlock(index, band, [band]);
    else await visitBlock(index, 0, bands);
    progress((index + 1) / count);
  }
}
