// What is planned for a region. It is all plain data, so it travels from a worker as it is. Lengths are in metres.
import type { Point } from '../land/noise.ts';

/** Streams, places and trails are planned for squares this wide. */
export const REGION_WIDTH = 768;

/** The height of a surface in metres, and its current in m/s toward the east and the north. */
export interface Water {
  level: number;
  flowX: number;
  flowZ: number;
}

export interface CoursePoint extends Point {
  y: number;
  width: number;
}

/** A line over the land. */
export interface Course<Step extends CoursePoint = CoursePoint> {
  points: Step[];
}

/** `y` is the water's surface. Points are about 2 m apart. */
export interface StreamPoint extends CoursePoint {
  /** In the middle of the channel. */
  depth: number;
  /** In m/s. */
  speed: number;
  /** From 0 to 1: how white the water is. It is 1 in a fall, and dies away below. */
  froth: number;
  /** From -1 to 1, and positive where it turns left. Gravel gathers inside a bend, and the outer bank is undercut. */
  bend: number;
  /** How far from the water its valley has become the land round it. */
  reach: number;
}

/** A stretch of a stream that drops at least `LEAST_FALL`, as the indices of its lip and of its foot. */
export interface Fall {
  top: number;
  foot: number;
}
export const LEAST_FALL = 4;

/** It runs from a spring or a tarn to another stream, a tarn or the sea, and never rises. */
export interface Stream extends Course<StreamPoint> {
  falls: Fall[];
}

/** Still water in a hollow, above sea level. `x` and `z` are its deepest point. */
export interface Tarn extends Point {
  level: number;
  /** In square metres. */
  area: number;
  /** Its water lies wherever the ground is below `level` and `rimShare` is below 1. */
  basin: Basin;
}

/** A rectangle of samples from its south-west corner: 0 in a hollow, 1 on its rim, and 2 outside. */
export interface Basin extends Point {
  spacing: number;
  columns: number;
  rows: number;
  rings: number[];
}

/** Where a trail meets a stream. */
export interface Crossing {
  /** The banks, on the trail, in the trail's own direction. */
  from: CoursePoint;
  to: CoursePoint;
  waterLevel: number;
  kind: 'stones' | 'bridge';
}

/**
 * It runs between two of: a fork, a place, and the border of its region, where another goes on. Trails that meet share
 * exactly the same end. `y` is the tread, and points are about 2 m apart.
 */
export interface Trail extends Course {
  crossings: Crossing[];
}

export type PlaceKind =
  'summit' | 'lake' | 'waterfall' | 'tarn' | 'viewpoint' | 'ancient tree' | 'stone circle' | 'hut';

/** Something that can be discovered. */
export interface Place extends Point {
  kind: PlaceKind;
  name: string;
}

/** A place as it is built. Lakes have none. */
export interface Site extends Place {
  y: number;
  /** Nothing is scattered within this radius. For a hut and a stone circle the ground is also levelled at `y`. */
  radius: number;
  /** Where one stands to see it, which is where its trail ends. A hut's door faces this. */
  stand: Point;
}

/** Counted in regions, from the one whose south-west corner is the origin. */
export interface RegionAddress {
  column: number;
  row: number;
}

export interface RegionPlan extends RegionAddress {
  /** Whole streams and tarns that shape this region. Its neighbours may list them too. */
  streams: Stream[];
  tarns: Tarn[];
  /** These lie in this region alone. */
  sites: Site[];
  trails: Trail[];
}
