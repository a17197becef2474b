import { clamp } from '../scalar.ts';
import type { Segment } from './grow.ts';
import { VERTEX } from './shape.ts';
import type { Frame } from './transform-stack.ts';

const HEXAGON = [0, 0, 0, 0, 0, 0];
/** One repeat of the bark covers about this many metres of a trunk. */
const BARK_WIDTH = 0.9;
export const OPENNESS = { trunk: 0.8, inCrown: 0.38 };
/** Moss thins out up to this many metres above the ground, and is thicker by this much on what faces the sky. */
const MOSS = { height: 2.4, atFoot: 0.68, onTop: 0.4 };

/** A regular polygon whose apothem is 1. Its first corner is repeated, to close the bark's seam. */
interface Polygon {
  cos: number[];
  sin: number[];
  radius: number;
  girth: number;
}

const polygons: Polygon[] = [];
function polygonOf(sides: number): Polygon {
  if (polygons[sides]) return polygons[sides];
  const angles = Array.from({ length: sides + 1 }, (_, corner) => ((corner % sides) * 2 * Math.PI) / sides);
  const [radius, girth] = [1 / Math.cos(Math.PI / sides), 2 * sides * Math.tan(Math.PI / sides)];
  return (polygons[sides] = { cos: angles.map(Math.cos), sin: angles.map(Math.sin), radius, girth });
}

/** A branch as it is being written: its cross-section, its last ring, and how it wears the bark. */
export interface Tube {
  section: number[];
  polygon: Polygon;
  /** To the sky. */
  openness: number;
  ring: number;
  barkRepeats: number;
  barkV: number;
}

export const sidesOf = (first: Segment): number => (first.section ?? HEXAGON).length;

export function startTube(first: Segment): Tube {
  const polygon = polygonOf(sidesOf(first));
  const barkRepeats = Math.max(1, Math.round((first.endApothem * polygon.girth) / BARK_WIDTH));
  return {
    section: first.section ?? HEXAGON,
    polygon,
    openness: first.depth === 0 ? OPENNESS.trunk : OPENNESS.inCrown,
    ring: 0,
    barkRepeats,
    barkV: 0,
  };
}

export interface WoodSize {
  vertices: number;
  quads: number;
}

/** Writes prisms into arrays of exactly the right size, which have room for the leaf cards after them. */
export class WoodWriter {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
  readonly woodEnd: number;
  /** Thin wood fills its range from the start and thick wood from the end, and they meet here. */
  thinEnd = 0;
  radius = 0.01;
  height = 0.01;
  private vertexCount = 0;
  private thickStart: number;

  constructor(
    size: WoodSize,
    cards: number,
    private readonly thinWood: number,
  ) {
    const floats = (size.vertices + cards * 4) * VERTEX.stride;
    this.woodEnd = this.thickStart = size.quads * 6;
    const indexCount = this.woodEnd + cards * 6;
    const buffer = new ArrayBuffer((floats + indexCount) * 4);
    this.vertices = new Float32Array(buffer, 0, floats);
    this.indices = new Uint32Array(buffer, floats * 4, indexCount);
  }

  addRing(tube: Tube, frame: Frame, apothem: number, spread: number): void {
    const { vertices } = this;
    const { position, side, heading, front } = frame;
    const { cos, sin, girth } = tube.polygon;
    const sides = tube.section.length;
    const radius = apothem * tube.polygon.radius;
    const reach = Math.sqrt(position.x * position.x + position.z * position.z);
    const barkWidth = (apothem * girth) / tube.barkRepeats;
    const damp = clamp(1 - position.y / MOSS.height, 0, 1);
    for (let corner = 0, at = this.vertexCount * VERTEX.stride; corner <= sides; corner++, at += VERTEX.stride) {
      const x = side.x * cos[corner] + front.x * sin[corner];
      const y = side.y * cos[corner] + front.y * sin[corner];
      const z = side.z * cos[corner] + front.z * sin[corner];
      vertices[at] = position.x + x * radius;
      vertices[at + 1] = position.y + y * radius;
      vertices[at + 2] = position.z + z * radius;
      vertices[at + 3] = x;
      vertices[at + 4] = y;
      vertices[at + 5] = z;
      vertices[at + 6] = (corner * tube.barkRepeats) / sides;
      vertices[at + 7] = tube.barkV;
      vertices[at + 8] = heading.x;
      vertices[at + 9] = heading.y;
      vertices[at + 10] = heading.z;
      vertices[at + 12] = tube.openness;
      vertices[at + 13] = position.y > 1 ? reach : 0;
      vertices[at + 14] = barkWidth;
      vertices[at + 15] = damp * (MOSS.atFoot * damp + MOSS.onTop * y);
    }
    tube.ring = this.vertexCount;
    this.vertexCount += sides + 1;
    if (spread > 0) this.spreadRoots(tube, frame, radius, spread);
    this.radius = Math.max(this.radius, reach + radius + 1.1 * spread);
    this.height = Math.max(this.height, position.y + radius);
  }

  /** A quad for each side, from the last ring to a new one, and no caps. Shared rings leave no gap at a bend. */
  addPrism(tube: Tube, end: Frame, segment: Segment): void {
    const { indices } = this;
    const from = tube.ring;
    // Bark shrinks along the branch as it does round it, so its pattern is never stretched.
    const girth = ((segment.apothem + segment.endApothem) / 2) * tube.polygon.girth;
    tube.barkV += (segment.length * tube.barkRepeats) / girth;
    this.addRing(tube, end, segment.endApothem, segment.spread);
    const to = tube.ring;
    const sides = tube.section.length;
    const isThin = segment.depth > 0 && segment.apothem < this.thinWood;
    let at = isThin ? (this.thinEnd += sides * 6) - sides * 6 : (this.thickStart -= sides * 6);
    for (let corner = 0; corner < sides; corner++, at += 6) {
      indices[at] = indices[at + 3] = from + corner;
      indices[at + 1] = from + corner + 1;
      indices[at + 2] = indices[at + 4] = to + corner + 1;
      indices[at + 5] = to + corner;
    }
  }

  /** Draws the last ring's corners out into roots, whose backs face the sky and whose flanks face each other. */
  private spreadRoots({ ring, section, polygon }: Tube, { heading }: Frame, radius: number, spread: number): void {
    const { vertices } = this;
    const sides = section.length;
    for (let corner = 0, at = ring * VERTEX.stride; corner <= sides; corner++, at += VERTEX.stride) {
      const out = spread * section[corner % sides];
      const rise = spread * (section[(corner + 1) % sides] - section[(corner + sides - 1) % sides]);
      const flank = rise / (((2 * polygon.girth) / sides) * (radius + out));
      const back = clamp((1.2 * out) / radius, 0, 1.3);
      const x = vertices[at + 3];
      const y = vertices[at + 4];
      const z = vertices[at + 5];
      // The way round the ring is the corner's own direction across the heading.
      const normalX = x + back * heading.x - flank * (y * heading.z - z * heading.y);
      const normalY = y + back * heading.y - flank * (z * heading.x - x * heading.z);
      const normalZ = z + back * heading.z - flank * (x * heading.y - y * heading.x);
      const toUnit = 1 / Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ);
      vertices[at] += x * out;
      vertices[at + 1] += y * out;
      vertices[at + 2] += z * out;
      vertices[at + 3] = normalX * toUnit;
      vertices[at + 4] = normalY * toUnit;
      vertices[at + 5] = normalZ * toUnit;
      // The hollows between roots see little of the sky.
      vertices[at + 12] -= 0.6 * Math.min(1, spread / radius) * clamp(1 - 2 * section[corner % sides], 0, 1);
      vertices[at + 15] += 0.25 * MOSS.onTop * normalY * toUnit;
    }
  }
}
