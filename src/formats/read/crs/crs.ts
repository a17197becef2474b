// Turns a step on a file's map into metres on the ground. Nothing is reprojected.
import { RADIANS } from '../../../generate/scalar.ts';

/** A projection for the whole globe, whose scale changes with latitude. Local ones are true enough as they are. */
export interface Cylinder {
  kind: 'mercator' | 'web-mercator' | 'equidistant' | 'equal-area';
  /** The latitude at which the map has `scale`, in degrees. */
  parallel: number;
  scale: number;
  /** The equator's northing, in the map's unit. */
  falseNorthing: number;
}

/** What matters here of a coordinate reference system. What a file does not tell is left out. */
export interface Crs {
  /** Degrees in the map's unit, if it is an angle. */
  degrees?: number;
  /** Metres in the map's unit, if it is a length. */
  metres?: number;
  /** Metres in the unit of its heights. */
  heightUnit?: number;
  cylinder?: Cylinder;
  /** Of the planet at its equator, in metres. */
  radius?: number;
}

/** Metres, or a map's units, from one sample to the next: west to east, and south to north. */
export interface Cell {
  x: number;
  z: number;
}

/** Of the WGS 84 ellipsoid. */
const EARTH = { radius: 6_378_137, eccentricitySquared: 0.00669438 };

/** In the order to try them, by how EPSG, ESRI and GDAL name their methods. */
const CYLINDER_NAMES: [RegExp, Cylinder['kind']][] = [
  [/(pseudo|web).mercator|auxiliary.sphere|^mercator.*spherical/i, 'web-mercator'],
  [/^mercator/i, 'mercator'],
  [/equidistant.cylindrical|equirectangular|plate.carr/i, 'equidistant'],
  [/cylindrical.equal.area|behrmann/i, 'equal-area'],
];

export function cylinderOf(
  method: string,
  { parallel = 0, scale = 1, falseNorthing = 0 }: Partial<Cylinder>,
): Cylinder | undefined {
  const kind = CYLINDER_NAMES.find(([name]) => name.test(method))?.[1];
  return kind && { kind, parallel, scale, falseNorthing };
}

/** Metres across a cell that is given in degrees, from the usual series for the WGS 84 ellipsoid. */
export function cellInMetres(degreesEast: number, degreesNorth: number, latitude: number): Cell {
  const cos = (multiple: number): number => Math.cos(multiple * Math.min(89, Math.abs(latitude)) * RADIANS);
  return { x: degreesEast * (111_412.84 * cos(1) - 93.5 * cos(3)), z: degreesNorth * (111_132.92 - 559.82 * cos(2)) };
}

/** Metres on the ground in a metre of the map, `northing` metres from the equator. After Snyder (1987), chapters 7, 10 and 12. */
function groundScale({ kind, parallel, scale }: Cylinder, northing: number, planet: typeof EARTH): Cell {
  const { radius, eccentricitySquared } = planet;
  const widthAt = (latitude: number): number =>
    Math.cos(latitude) / Math.sqrt(1 - eccentricitySquared * Math.sin(latitude) ** 2);
  const atEquator = scale * widthAt(parallel * RADIANS);
  switch (kind) {
    case 'web-mercator':
      return { x: 1 / Math.cosh(northing / radius), z: 1 / Math.cosh(northing / radius) };
    case 'mercator': {
      const conformal = Math.atan(Math.sinh(northing / (radius * atEquator)));
      const x = widthAt(conformal + (eccentricitySquared / 2) * Math.sin(2 * conformal)) / atEquator;
      return { x, z: x };
    }
    case 'equidistant':
      return { x: widthAt(northing / radius) / atEquator, z: 1 };
    case 'equal-area': {
      const authalic = Math.asin((northing * atEquator) / (radius * (1 - eccentricitySquared / 3)));
      const x = widthAt(authalic + (eccentricitySquared / 3) * Math.sin(2 * authalic)) / atEquator;
      return { x, z: 1 / x };
    }
  }
}

/** The cell that a step of the map covers at the northing or latitude `middle`. A unit that is unknown is a metre. */
export function cellOnGround({ degrees, metres = 1, cylinder, radius }: Crs, step: Cell, middle: number): Cell {
  // The ellipsoids of Earth all lie within a tenth of a percent. The Moon and Mars are taken as spheres.
  const isEarth = !radius || Math.abs(radius / EARTH.radius - 1) < 0.001;
  if (degrees) {
    if (isEarth) return cellInMetres(step.x * degrees, step.z * degrees, middle * degrees);
    const arc = degrees * RADIANS;
    return { x: step.x * arc * radius * Math.cos(middle * arc), z: step.z * arc * radius };
  }
  const planet = isEarth ? EARTH : { radius, eccentricitySquared: 0 };
  const scale = cylinder ? groundScale(cylinder, (middle - cylinder.falseNorthing) * metres, planet) : { x: 1, z: 1 };
  return { x: step.x * (metres * scale.x), z: step.z * (metres * scale.z) };
}
