import type { Point } from '../land/noise.ts';
import { clamp } from '../scalar.ts';
import type { Vector } from '../tree/transform-stack.ts';
import { axisOf, offsetFrom } from './bearing.ts';
import type { Placement } from './placement.ts';
import type { Facet } from './shapes/rock.ts';

/**
 * From its least to its greatest, along each of a kind's own axes. Were its fields named as a vector's, V8 would give
 * both one hidden class, and box the numbers of every vector.
 */
export type Box = Record<'xs' | 'ys' | 'zs', [from: number, to: number]>;

/** What lies behind all of some planes, of which the last is its bottom. It is about `size` from its `centre` to each side. */
export interface Block {
  centre: Vector;
  size: Vector;
  facets: Facet[];
}

/** What is solid of a kind at scale 1, in metres. One that lies does so along its own x axis, centred on its origin. */
export type Collider =
  | { shape: 'upright'; radius: number; height: number }
  | { shape: 'lying'; radius: number; height: number; length: number }
  | { shape: 'blocks'; radius: number; height: number; blocks: Block[] }
  | { shape: 'boxes'; boxes: Box[] };

/** A rectangle on the map, whose top rises by `lean` for each metre along `axis`. One may pass beneath it. */
export interface Slab {
  axis: Point;
  halfLength: number;
  halfWidth: number;
  lean: number;
  thickness: number;
}

/** What cannot be walked through, though its top can be stood on: an upright cylinder, or else its `slab` or `hull`. */
export interface Solid {
  x: number;
  z: number;
  radius: number;
  top: number;
  slab?: Slab;
  /** Planes measured from its `x` and `z`, and from a height of 0. Its `radius` and `top` are then only rough. */
  hull?: Record<'tops' | 'sides', Facet[]> & { base: number };
}

/** A plane can be stood on if its normal rises this much. */
const LEAST_FOOTHOLD = 0.62;
/** A hull's sides lean, and are met this many metres above the feet. */
const KNEE = 0.5;

/** A lying collider is a row of cylinders, at most this many radii apart, so that a walker slides along it. */
const CYLINDER_SPACING = 0.92;

function placeBox({ xs: x, ys: y, zs: z }: Box, plant: Placement): Solid {
  const { scale, turn, lean } = plant;
  const level = scale / Math.sqrt(1 + lean * lean);
  const ahead = (level * (x[0] + x[1])) / 2;
  const [halfLength, halfWidth] = [(level * (x[1] - x[0])) / 2, (scale * (z[1] - z[0])) / 2];
  return {
    ...offsetFrom(plant, turn, ahead, (scale * (z[0] + z[1])) / 2),
    radius: 0,
    top: plant.y + ahead * lean + scale * y[1],
    slab: { axis: axisOf(turn), halfLength, halfWidth, lean, thickness: scale * (y[1] - y[0]) },
  };
}

function placeBlock({ centre, size, facets }: Block, plant: Placement): Solid {
  const { scale, turn, lean } = plant;
  const axis = axisOf(turn);
  const upright = 1 / Math.sqrt(1 + lean * lean);
  function turned({ x, y, z }: Vector): Vector {
    const ahead = upright * (x - lean * y);
    return { x: ahead * axis.x - z * axis.z, y: upright * (y + lean * x), z: ahead * axis.z + z * axis.x };
  }
  const middle = turned(centre);
  const planes = facets.map((facet) => {
    const { x, y, z } = turned(facet);
    return { x, y, z, distance: scale * (facet.distance - x * middle.x - z * middle.z) + y * plant.y };
  });
  return {
    x: plant.x + scale * middle.x,
    z: plant.z + scale * middle.z,
    radius: (scale * (size.x + size.z)) / 2,
    top: plant.y + scale * (middle.y + size.y),
    hull: {
      base: plant.y - scale * facets.at(-1)!.distance,
      tops: planes.filter(({ y }) => y >= LEAST_FOOTHOLD),
      sides: planes.filter(({ y }) => Math.abs(y) < LEAST_FOOTHOLD),
    },
  };
}

/** A collider where it is planted. */
export function solidsOf(collider: Collider | undefined, plant: Placement): Solid[] {
  if (!collider) return [];
  if (collider.shape === 'boxes') return collider.boxes.map((box) => placeBox(box, plant));
  if (collider.shape === 'blocks') return collider.blocks.map((block) => placeBlock(block, plant));
  const { x, y, z, scale, turn, lean } = plant;
  const radius = collider.radius * scale;
  const top = y + collider.height * scale;
  if (collider.shape === 'upright') return [{ x, z, radius, top }];

  const span = Math.max(0, collider.length * scale - 2 * radius);
  const gaps = Math.max(1, Math.ceil(span / (CYLINDER_SPACING * radius)));
  return Array.from({ length: gaps + 1 }, (_, index) => {
    const along = (index / gaps - 0.5) * span;
    return { ...offsetFrom(plant, turn, along), radius, top: top + along * lean };
  });
}

/** How far a collider reaches from its origin on the map, at scale 1. */
export function reachOf(collider: Collider | undefined): number {
  if (collider?.shape !== 'boxes') return collider?.shape === 'lying' ? collider.length / 2 : (collider?.radius ?? 0);
  return Math.max(...collider.boxes.flatMap(({ xs, zs }) => [...xs, ...zs].map(Math.abs)));
}

/** How a point on the map lies to a solid. */
export interface Contact {
  /** From the solid's side, and negative within it. */
  gap: number;
  /** The shortest way out, as a unit vector. */
  outX: number;
  outZ: number;
  /** The solid's top and its underside, where they are nearest. */
  top: number;
  bottom: number;
}

export const emptyContact = (): Contact => ({ gap: 0.5, outX: 0.5, outZ: 0.5, top: 0.5, bottom: 0.5 });

/** The lowest of a hull's tops is the one that shows, and the side that a point is furthest out from is the nearest. */
function touchHull(solid: Solid, point: Point & { y?: number }, contact: Contact): Contact {
  const { tops, sides, base } = solid.hull!;
  const east = point.x - solid.x;
  const north = point.z - solid.z;
  contact.top = tops.length > 0 ? Infinity : solid.top;
  for (const { x, y, z, distance } of tops) contact.top = Math.min(contact.top, (distance - x * east - z * north) / y);
  const height = Math.max(base, Math.min(contact.top, (point.y ?? Infinity) + KNEE));
  contact.gap = contact.bottom = -Infinity;
  for (const { x, y, z, distance } of sides) {
    const level = Math.sqrt(1 - y * y);
    const gap = (x * east + y * height + z * north - distance) / level;
    if (gap <= contact.gap) continue;
    contact.gap = gap;
    contact.outX = x / level;
    contact.outZ = z / level;
  }
  return contact;
}

/** Fills in `contact`, so that a walker's many steps allocate nothing. */
export function touch(solid: Solid, point: Point & { y?: number }, contact: Contact): Contact {
  if (solid.hull) return touchHull(solid, point, contact);
  const { slab } = solid;
  const east = point.x - solid.x;
  const north = point.z - solid.z;
  // A cylinder is a slab of no size, grown by its radius.
  const axisX = slab ? slab.axis.x : 1;
  const axisZ = slab ? slab.axis.z : 0;
  const halfLength = slab ? slab.halfLength : 0;
  const along = east * axisX + north * axisZ;
  const across = north * axisX - east * axisZ;
  const pastEnd = Math.abs(along) - halfLength;
  const pastSide = Math.abs(across) - (slab ? slab.halfWidth : 0);
  const outside = Math.sqrt(Math.max(0, pastEnd) ** 2 + Math.max(0, pastSide) ** 2);
  const byEnd = outside > 0 ? Math.max(0, pastEnd) / outside : pastEnd >= pastSide ? 1 : 0;
  const bySide = outside > 0 ? Math.max(0, pastSide) / outside : 1 - byEnd;
  const outAlong = along < 0 ? -byEnd : byEnd;
  const outAcross = across < 0 ? -bySide : bySide;
  contact.gap = (outside > 0 ? outside : Math.max(pastEnd, pastSide)) - solid.radius;
  contact.outX = outAlong * axisX - outAcross * axisZ;
  contact.outZ = outAlong * axisZ + outAcross * axisX;
  contact.top = solid.top + (slab ? slab.lean * clamp(along, -halfLength, halfLength) : 0);
  contact.bottom = slab ? contact.top - slab.thickness : -Infinity;
  return contact;
}
