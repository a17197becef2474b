import { rangeOf } from '../../../generate/elevation/elevation.ts';
import type { ElevationSettings } from '../../../params/elevation.ts';
import { during, type Progress } from '../../progress.ts';
import { parseRecord } from '../../record.ts';
import { chooseCell, chooseHeightUnit } from '../crs/units.ts';
import { readPixels } from '../pixels.ts';
import { flipRows, isVoid, type Reading } from '../reading.ts';
import { readGeoTags, type GeoTags } from './geo-keys.ts';
import { chooseImage, type Choice } from './images.ts';
import { damaged, forEachSample, sizeOf, type Sampling } from './samples.ts';

const [UNSIGNED, FLOAT] = [1, 3];
/** The values of ExtraSamples that mean alpha, premultiplied or not. */
const ALPHAS = [1, 2];
/** With no unit, a cell under this is in degrees: it is too small to be read as metres. */
const LARGEST_DEGREES = 0.01;

/** The first band as heights, with the file's own void, alpha, scale, offset and unit. */
async function readBand(
  sampling: Sampling,
  { full }: Choice,
  tags: GeoTags,
  settings: ElevationSettings,
): Promise<Reading> {
  const doubt = tags.unitType && `its unit, "${tags.unitType.slice(0, 20)}", is not one that Vandra knows`;
  const { unit, heightUnit, assumed } = chooseHeightUnit(tags.crs, settings, doubt);
  const [scale, offset] = [tags.scale * unit, tags.offset * unit];
  const noData = Math.fround(full.getGDALNoData() ?? NaN);
  const extras = Array.from(full.fileDirectory.getValue('ExtraSamples') ?? []);
  const alpha = extras.findIndex((kind) => ALPHAS.includes(kind));
  const { width, height } = sizeOf(sampling);
  const samples = new Float32Array(width * height);
  const bands =
    alpha < 0 ? [0] : [0, full.getSamplesPerPixel() - extras.length + alpha].filter((band, at) => band >= at);
  await forEachSample(sampling, bands, (at, band, value) => {
    if (band === 0) samples[at] = Math.fround(value) === noData || isVoid(value) ? NaN : value * scale + offset;
    else if (value === 0) samples[at] = NaN;
  });
  // A plain TIFF from a paint or terrain tool holds levels: whole numbers, or fractions from 0 to 1.
  const hasUnit = (tags.grid ?? tags.crs.heightUnit ?? settings.heightUnit) !== undefined;
  const inMetres = hasUnit || (full.getSampleFormat() === FLOAT && rangeOf(samples).max > 1);
  const common = { format: tags.grid ? 'GeoTIFF' : 'TIFF', width, height, samples, inMetres };
  return inMetres ? { ...common, assumed, choices: { heightUnit } } : { ...common, assumed: [] };
}

async function readColours(sampling: Sampling, { encoding }: ElevationSettings): Promise<Reading> {
  const { image } = sampling;
  const { width, height } = sizeOf(sampling);
  const [channels, depth] = [image.getSamplesPerPixel(), image.getBitsPerSample()];
  const data = new (depth > 16 ? Uint32Array : depth > 8 ? Uint16Array : Uint8Array)(width * height * channels);
  const bands = Array.from({ length: channels }, (_, band) => band);
  await forEachSample(sampling, bands, (at, band, value) => void (data[at * channels + band] = value));
  return readPixels({ width, height, data, channels, depth }, 'TIFF', encoding);
}

function placeOnMap(
  { full, image, stride }: Choice,
  { crs, grid }: GeoTags,
  settings: ElevationSettings,
): Pick<Reading, 'cell' | 'assumed'> {
  if (!grid) return { assumed: [] };
  const doubt = 'the file names no coordinate system that Vandra knows';
  const { cell, assumed } = chooseCell(crs, grid, settings, { largestDegrees: LARGEST_DEGREES, doubt });
  return {
    cell: {
      x: cell.x * stride * (full.getWidth() / image.getWidth()),
      z: cell.z * stride * (full.getHeight() / image.getHeight()),
    },
    assumed: grid.isTurned ? [...assumed, 'The grid is turned on the map; its top is taken as north.'] : assumed,
  };
}

export async function readTiff(bytes: Blob, settings: ElevationSettings, progress: Progress): Promise<Reading> {
  const choice = await chooseImage(bytes);
  const { full, image, mask, stride } = choice;
  const tags = await readGeoTags(full).catch(damaged);
  const description = await full.fileDirectory.loadValue('ImageDescription').catch(damaged);
  const record = parseRecord(String(description).replace(/\0+$/, ''));
  // Vandra exports metres.
  if (record) tags.crs.heightUnit ??= 1;

  const sampling = { bytes, image, stride, progress: during(progress, 0, 0.9) };
  const isPicture = [3, 4].includes(full.getSamplesPerPixel()) && full.getSampleFormat() === UNSIGNED;
  const reading = await (isPicture ? readColours(sampling, settings) : readBand(sampling, choice, tags, settings));
  if (mask) {
    await forEachSample({ ...sampling, image: mask, progress: during(progress, 0.9, 1) }, [0], (at, _, value) => {
      if (!value) reading.samples[at] = NaN;
    });
  }
  if (tags.grid?.southFirst) flipRows(reading);
  const { cell, assumed } = placeOnMap(choice, tags, settings);
  return { ...reading, cell, assumed: [...choice.assumed, ...assumed, ...reading.assumed], record };
}
