/** What a quality level draws. Distances are in metres. None of it changes where anything stands. */
export interface Quality {
  landRange: number;
  /** A tile is replaced by its four children when the eye is nearer than this many of its widths. */
  splitDistance: number;
  /** The angle, in radians, that a tile's decimation error may cover at the nearest distance where it is drawn. */
  errorAngle: number;
  treeRange: number;
  /** Trees are full meshes to here, then reduced meshes to `meshRange`, then impostors. */
  fullTreeRange: number;
  meshRange: number;
  /** Herbs cover the ground to here, and a few large ones stand on to `tussockRange`. */
  grassRange: number;
  tussockRange: number;
  /** One shadow map for each range, nearest first. */
  shadowRanges: readonly number[];
  shadowMapSize: number;
  /** Size of the mirror and the refraction against the canvas. */
  waterScale: number;
  mirrorTreeRange: number;
  barkRelief: boolean;
}

export type QualityName = 'low' | 'medium' | 'high';

export const QUALITIES: Record<QualityName, Quality> = {
  low: {
    landRange: 6000,
    splitDistance: 0.5,
    errorAngle: 0.006,
    treeRange: 1000,
    fullTreeRange: 18,
    meshRange: 42,
    grassRange: 30,
    tussockRange: 72,
    shadowRanges: [50],
    shadowMapSize: 512,
    waterScale: 0.4,
    mirrorTreeRange: 300,
    barkRelief: false,
  },
  medium: {
    landRange: 8000,
    splitDistance: 0.7,
    errorAngle: 0.004,
    treeRange: 2000,
    fullTreeRange: 30,
    meshRange: 70,
    grassRange: 45,
    tussockRange: 105,
    shadowRanges: [36, 150],
    shadowMapSize: 1024,
    waterScale: 0.5,
    mirrorTreeRange: 900,
    barkRelief: true,
  },
  high: {
    landRange: 16000,
    splitDistance: 1,
    errorAngle: 0.0024,
    treeRange: 4000,
    fullTreeRange: 48,
    meshRange: 115,
    grassRange: 80,
    tussockRange: 150,
    shadowRanges: [56, 400],
    shadowMapSize: 2048,
    waterScale: 0.6,
    mirrorTreeRange: 2000,
    barkRelief: true,
  },
};
