import { GeoTIFF, type GeoTIFFImage } from 'geotiff';
import { rangeOf } from '../../generate/elevation/elevation.ts';
import type { ElevationSettings } from '../../params/elevation.ts';
import { parseRecord } from '../record.ts';
import { readPixels } from './pixels.ts';
import { cellInMetres, checkSize, isVoid, type Reading } from './reading.ts';

const GEOGRAPHIC_MODEL = 2;
const WEB_MERCATOR = 3857;
const MERCATOR_RADIUS = 6_378_137;
/** Metres in the units that are not metres, by EPSG code: the foot and the US survey foot. */
const UNITS: Record<number, number | undefined> = { 9002: 0.3048, 9003: 1200 / 3937 };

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

/** The library's own messages speak of buffers and offsets. */
function blame(cause: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`${cause} (${error instanceof Error ? error.message : String(error)})`, { cause: error });
  };
}

async function endOfData({ fileDirectory, isTiled }: GeoTIFFImage): Promise<number> {
  const offsets = (await fileDirectory.loadValue(isTiled ? 'TileOffsets' : 'StripOffsets'))!;
  const lengths = (await fileDirectory.loadValue(isTiled ? 'TileByteCounts' : 'StripByteCounts'))!;
  return Array.from(offsets).reduce((end, offset, at) => Math.max(end, Number(offset) + Number(lengths[at])), 0);
}

function placementOf(image: GeoTIFFImage): Pick<Reading, 'cell' | 'assumed'> & { southFirst?: boolean } {
  const { fileDirectory } = image;
  const scale = fileDirectory.getValue('ModelPixelScale');
  const matrix = fileDirectory.getValue('ModelTransformation');
  // Where a step along a row, and a step down a column, lead on the map.
  const steps = scale ? [scale[0], 0, 0, -scale[1]] : matrix && [matrix[0], matrix[4], matrix[1], matrix[5]];
  if (!steps) return { assumed: [] };
  const [rowEast, rowNorth, columnEast, columnNorth] = steps;
  const [x, z] = [Math.hypot(rowEast, rowNorth), Math.hypot(columnEast, columnNorth)];
  const top = fileDirectory.getValue('ModelTiepoint')?.[4] ?? matrix?.[7] ?? 0;
  const middle = top + (columnNorth * image.getHeight()) / 2;
  const keys = image.getGeoKeys() ?? {};
  const assumed =
    rowNorth === 0 && columnEast === 0 ? [] : ['The grid is turned on the map; its top is taken as north.'];
  const southFirst = columnNorth > 0;
  if (keys.GTModelTypeGeoKey === GEOGRAPHIC_MODEL) return { cell: cellInMetres(x, z, middle), assumed, southFirst };
  const toMetres =
    keys.ProjectedCSTypeGeoKey === WEB_MERCATOR
      ? 1 / Math.cosh(middle / MERCATOR_RADIUS)
      : (UNITS[keys.ProjLinearUnitsGeoKey] ?? 1);
  return { cell: { x: x * toMetres, z: z * toMetres }, assumed, southFirst };
}

/** The first band as heights, with the file's own void, scale, offset and unit. */
async function readBand(image: GeoTIFFImage, isPlaced: boolean): Promise<Reading> {
  const [band] = await image.readRasters({ samples: [0] }).catch(blame('its samples cannot be decoded'));
  const metadata = (await image.getGDALMetadata(0)) ?? {};
  const keys = image.getGeoKeys() ?? {};
  const ownUnit =
    UNITS[keys.VerticalUnitsGeoKey] ?? (/f(oo|ee)?t/i.test(String(metadata.UNITTYPE)) ? UNITS[9002] : undefined);
  // A map in feet that does not name a unit for its heights has them in feet too.
  const mapUnit = keys.VerticalUnitsGeoKey || metadata.UNITTYPE ? undefined : UNITS[keys.ProjLinearUnitsGeoKey];
  const unit = ownUnit ?? mapUnit ?? 1;
  const [scale, offset] = [Number(metadata.SCALE ?? 1) * unit, Number(metadata.OFFSET ?? 0) * unit];
  const noData = Math.fround(image.getGDALNoData() ?? NaN);
  const samples = band instanceof Float32Array ? band : new Float32Array(band.length);
  for (let at = 0; at < band.length; at++) {
    const value = band[at];
    samples[at] = Math.fround(value) === noData || isVoid(value) ? NaN : value * scale + offset;
  }
  // A plain TIFF from a paint or terrain tool holds levels: whole numbers, or fractions from 0 to 1.
  const inMetres = isPlaced || (image.getSampleFormat() === 3 && rangeOf(samples).max > 1);
  const assumed = mapUnit ? ['Heights are in feet, as the map is.'] : [];
  return {
    format: isPlaced ? 'GeoTIFF' : 'TIFF',
    width: image.getWidth(),
    height: image.getHeight(),
    samples,
    inMetres,
    assumed,
  };
}

async function readColours(image: GeoTIFFImage, { encoding }: ElevationSettings): Promise<Reading> {
  const data = await image.readRasters({ interleave: true }).catch(blame('its samples cannot be decoded'));
  const [channels, depth] = [image.getSamplesPerPixel(), image.getBitsPerSample()];
  return readPixels({ width: data.width, height: data.height, data, channels, depth }, 'TIFF', encoding);
}

function flipRows({ width, height, samples }: Reading): void {
  for (let top = 0, bottom = (height - 1) * width; top < bottom; top += width, bottom -= width) {
    const row = samples.slice(top, top + width);
    samples.copyWithin(top, bottom, bottom + width).set(row, bottom);
  }
}

export async function readGeoTiff(bytes: Blob, settings: ElevationSettings): Promise<Reading> {
  const damaged = blame('the TIFF is cut off or damaged');
  const image = await (await open(bytes).catch(damaged)).getImage().catch(damaged);
  checkSize(image.getWidth(), image.getHeight());
  const end = await endOfData(image).catch(damaged);
  if (end > bytes.size) throw new Error(`the TIFF is cut off after ${bytes.size} of its ${end} bytes`);

  const { cell, assumed, southFirst } = placementOf(image);
  const isPicture = [3, 4].includes(image.getSamplesPerPixel()) && image.getSampleFormat() === 1;
  const reading = await (isPicture ? readColours(image, settings) : readBand(image, cell !== undefined));
  if (southFirst) flipRows(reading);
  const description = String(await image.fileDirectory.loadValue('ImageDescription')).replace(/\0+$/, '');
  return { ...reading, cell, assumed: [...reading.assumed, ...assumed], record: parseRecord(description) };
}
