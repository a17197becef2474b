// What a GeoTIFF's tags say of its map and its heights.
import type { GeoTIFFImage } from 'geotiff';
import { definedIn, HEIGHT_UNITS } from '../../../params/elevation.ts';
import { cylinderOf, type Crs } from '../crs/crs.ts';
import { angleOfCode, lengthOfCode, projectionOfCode, unitOfSystem } from '../crs/epsg.ts';
import { parsePrj } from '../crs/prj.ts';
import { lengthOfName, type MapGrid } from '../crs/units.ts';

type GeoKeys = NonNullable<ReturnType<GeoTIFFImage['getGeoKeys']>>;

const GEOGRAPHIC_MODEL = 2;
/** The projections for the whole globe, by GeoTIFF's own code. */
const METHODS: Record<number, string | undefined> = {
  7: 'Mercator',
  17: 'Equirectangular',
  28: 'Cylindrical equal area',
};

function mapOf(keys: GeoKeys): Crs {
  const radius = keys.GeogSemiMajorAxisGeoKey;
  const isGeographic = keys.GTModelTypeGeoKey
    ? keys.GTModelTypeGeoKey === GEOGRAPHIC_MODEL
    : keys.GeographicTypeGeoKey && !keys.ProjectedCSTypeGeoKey;
  if (isGeographic) return { radius, degrees: angleOfCode(keys.GeogAngularUnitsGeoKey, keys.GeographicTypeGeoKey) };
  const cylinder = cylinderOf(METHODS[keys.ProjCoordTransGeoKey] ?? '', {
    parallel: keys.ProjStdParallel1GeoKey,
    scale: keys.ProjScaleAtNatOriginGeoKey,
    falseNorthing: keys.ProjFalseNorthingGeoKey,
  });
  const metres = lengthOfCode(keys.ProjLinearUnitsGeoKey) ?? keys.ProjLinearUnitSizeGeoKey;
  // ArcGIS spells out in the citation a system for which GeoTIFF has no code.
  const cited = parsePrj(/ESRI PE String = (.*)/s.exec(keys.PCSCitationGeoKey ?? '')?.[1] ?? '');
  return {
    ...{ radius, cylinder },
    ...definedIn(cited),
    ...definedIn(projectionOfCode(keys.ProjectedCSTypeGeoKey)),
    ...definedIn({ metres }),
  };
}

/** A stated unit outranks the one that a code implies, since files in feet often keep the code of a datum in metres. */
function heightUnitOf(keys: GeoKeys, unitType = ''): number | undefined {
  const keyed = lengthOfCode(keys.VerticalUnitsGeoKey);
  // Free text seldom tells the two feet apart rightly, and they differ by 2 mm in a kilometre.
  const named = /f(oo|ee)?t/i.test(unitType) ? HEIGHT_UNITS.ft : lengthOfName(unitType);
  return (keyed === 1 ? named : keyed) ?? named ?? keyed ?? unitOfSystem(keys.VerticalCSTypeGeoKey);
}

/** Where the grid lies, if the file says. */
function gridOf(image: GeoTIFFImage): (MapGrid & { isTurned: boolean; southFirst: boolean }) | undefined {
  const { fileDirectory } = image;
  const scale = fileDirectory.getValue('ModelPixelScale');
  const matrix = fileDirectory.getValue('ModelTransformation');
  const tie = fileDirectory.getValue('ModelTiepoint');
  // Where a step along a row, and a step down a column, lead on the map.
  const steps = scale ? [scale[0], 0, 0, -scale[1]] : matrix && [matrix[0], matrix[4], matrix[1], matrix[5]];
  if (!steps) return undefined;
  const [rowEast, rowNorth, columnEast, columnNorth] = steps;
  return {
    step: { x: Math.hypot(rowEast, rowNorth), z: Math.hypot(columnEast, columnNorth) },
    west: tie?.[3] ?? matrix?.[3] ?? 0,
    middle: (tie?.[4] ?? matrix?.[7] ?? 0) + (columnNorth * image.getHeight()) / 2,
    isTurned: rowNorth !== 0 || columnEast !== 0,
    southFirst: columnNorth > 0,
  };
}

/** From a sample to a height in the file's unit. */
function stretchOf(
  image: GeoTIFFImage,
  keys: GeoKeys,
  metadata: Record<string, unknown>,
): { scale: number; offset: number } {
  const scale = image.fileDirectory.getValue('ModelPixelScale')?.[2];
  const hasOwn = metadata.SCALE !== undefined || metadata.OFFSET !== undefined;
  // As GDAL does, trust the pixel scale's third number only beside a vertical system: many writers put anything there.
  if (hasOwn || !scale || !(keys.VerticalCSTypeGeoKey ?? keys.VerticalUnitsGeoKey)) {
    return { scale: Number(metadata.SCALE ?? 1), offset: Number(metadata.OFFSET ?? 0) };
  }
  const [, , sample = 0, , , height = 0] = image.fileDirectory.getValue('ModelTiepoint') ?? [];
  return { scale, offset: height - sample * scale };
}

export interface GeoTags {
  crs: Crs;
  grid: ReturnType<typeof gridOf>;
  scale: number;
  offset: number;
  /** GDAL's free text for the unit of heights. */
  unitType?: string;
}

export async function readGeoTags(image: GeoTIFFImage): Promise<GeoTags> {
  const keys = image.getGeoKeys() ?? {};
  const metadata = (await image.getGDALMetadata(0)) ?? {};
  const unitType = metadata.UNITTYPE ? String(metadata.UNITTYPE) : undefined;
  const crs = { ...mapOf(keys), ...definedIn({ heightUnit: heightUnitOf(keys, unitType) }) };
  return { crs, grid: gridOf(image), ...stretchOf(image, keys, metadata), unitType };
}
