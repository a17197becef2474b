// Broken rock as convex blocks. The same planes make a block's mesh and its collider.
import type { Random } from '../../random.ts';
import { clamp, lerp } from '../../scalar.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import type { Vector } from '../../tree/transform-stack.ts';
import type { Block } from '../collider.ts';
import { solidShape, type Facet } from './rock.ts';

export interface BlockPlan {
  centre: Vector;
  /** Half its width, height and depth. */
  size: Vector;
  /** How many corners are broken off its top, and off its underside. */
  chips: [above: number, below: number];
  /** How far its sides lean in, as run over rise at a size of 1. */
  taper: number;
  /** How far its top may tilt, in the same measure. */
  tilt: number;
  /** It reaches down to this height, if that is lower than its size says, so that it meets falling ground. */
  root?: number;
}

const SIDES = 6;
/** A chip leaves between these shares of the corner that it cuts. */
const CHIP = [0.66, 0.84] as const;
/** The golden angle, which spreads chips evenly round a block. */
const SPIRAL = 2.4;
/** A face is cut from a square that reaches this far, further than any block. */
const UNCUT = 20;
/** How many of a face's edges are worn pale. A vertex has room for three distances. */
const WORN_EDGES = [VERTEX.uv, VERTEX.uv + 1, VERTEX.traits + 2];

const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;
const step = (from: Vector, way: Vector, far: number): Vector => ({
  x: from.x + far * way.x,
  y: from.y + far * way.y,
  z: from.z + far * way.z,
});
const cross = (a: Vector, b: Vector): Vector => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});
const ORIGIN = { x: 0, y: 0, z: 0 };
const unit = (vector: Vector): Vector => step(ORIGIN, vector, 1 / Math.sqrt(dot(vector, vector)));

/** An uneven prism with its corners knocked off. */
export function breakBlock({ centre, size, chips, taper, tilt, root }: BlockPlan, random: Random): Block {
  /** Takes a plane from a block of size 1 at the origin. */
  function facet(x: number, y: number, z: number, distance: number): Facet {
    const stretched = { x: x / size.x, y: y / size.y, z: z / size.z };
    const normal = unit(stretched);
    return { ...normal, distance: distance / Math.sqrt(dot(stretched, stretched)) + dot(normal, centre) };
  }
  const swing = (): number => 2 * random() - 1;
  const start = 2 * Math.PI * random();
  const base = Math.min(centre.y - size.y, root ?? Infinity);
  // A thin block on a deep root would otherwise spread into a skirt.
  const lean = Math.min(1, (3 * size.y) / (centre.y + size.y - base));
  const sides = Array.from({ length: SIDES }, (_, side) => {
    const around = start + (2 * Math.PI * (side + 0.3 * swing())) / SIDES;
    return facet(Math.cos(around), lean * (taper + 0.16 * swing()), Math.sin(around), 0.84 + 0.16 * random());
  });
  const corners = Array.from({ length: chips[0] + chips[1] }, (_, chip) => {
    const around = start + SPIRAL * chip + 0.5 * swing();
    const rise = lerp(0.45, 1.3, random()) * (chip < chips[0] ? 1 : -1);
    return facet(Math.cos(around), rise, Math.sin(around), (1 + Math.abs(rise)) * lerp(CHIP[0], CHIP[1], random()));
  });
  const bottom = { x: 0, y: -1, z: 0, distance: -base };
  return { centre, size, facets: [facet(tilt * swing(), 1, tilt * swing(), 1), ...sides, ...corners, bottom] };
}

/** The corners of what the other planes leave of one, by Sutherland and Hodgman's clipping. */
function faceOf(facet: Facet, facets: Facet[]): Vector[] {
  const across = unit(cross(facet, Math.abs(facet.y) < 0.9 ? { x: 0, y: 1, z: 0 } : { x: 1, y: 0, z: 0 }));
  const along = cross(across, facet);
  const middle = step(ORIGIN, facet, facet.distance);
  let corners = [1, 1, -1, -1].map((side, at) =>
    step(step(middle, across, side * UNCUT), along, (at % 3 === 0 ? -1 : 1) * UNCUT),
  );
  for (const other of facets) {
    if (other === facet) continue;
    corners = corners.flatMap((corner, at, all) => {
      const next = all[(at + 1) % all.length];
      const [out, nextOut] = [dot(other, corner) - other.distance, dot(other, next) - other.distance];
      const crossing = out * nextOut < 0 ? [step(corner, step(next, corner, -1), out / (out - nextOut))] : [];
      return out <= 0 ? [corner, ...crossing] : crossing;
    });
  }
  return corners;
}

/** The edges of a face that weather most, the long and high ones, as planes that face into it. */
function wornEdgesOf(corners: Vector[], normal: Vector, { centre, size }: Block): Facet[] {
  const edges = corners.map((corner, at) => {
    const next = corners[(at + 1) % corners.length];
    const run = step(next, corner, -1);
    const inward = unit(cross(run, normal));
    const height = clamp(((corner.y + next.y) / 2 - centre.y) / size.y, -1, 1);
    return { ...inward, distance: dot(inward, corner), wear: Math.sqrt(dot(run, run)) * (1.1 + height) };
  });
  return edges.sort((a, b) => b.wear - a.wear).slice(0, WORN_EDGES.length);
}

const isInside = (point: Vector, { facets }: Block): boolean =>
  facets.every((facet) => dot(facet, point) < facet.distance);

/** Flat faces with a tone each. `age` is as in `RockPlan`. What is buried, or within another block, is left out. */
export function meshBlocks(blocks: Block[], age: number, random: Random): Shape {
  const vertices: number[] = [];
  const indices: number[] = [];
  let [radius, height] = [0, 0];
  const deepest = Math.max(...blocks.map(({ facets }) => facets.at(-1)!.distance));
  for (const block of blocks) {
    const { centre, size, facets } = block;
    const blockTone = 0.2 * (random() - 0.5);
    for (const facet of facets) {
      const corners = faceOf(facet, facets);
      const isHidden = blocks.some((other) => other !== block && corners.every((corner) => isInside(corner, other)));
      if (corners.length < 3 || isHidden || (facet.y === -1 && facet.distance === deepest)) continue;
      const edges = wornEdgesOf(corners, facet, block);
      const tone = blockTone + 0.16 * (random() - 0.5);
      const first = vertices.length / VERTEX.stride;
      for (const corner of corners) {
        const { x, y, z } = step(corner, centre, -1);
        const round = unit({ x: x / size.x ** 2, y: Math.max(y, -size.y) / size.y ** 2, z: z / size.z ** 2 });
        // It may leave the range below the block's own foot, where it is buried: the slope is what counts.
        const openness = 0.84 + (0.24 * y) / size.y;
        const vertex = [corner.x, corner.y, corner.z, facet.x, facet.y, facet.z, 0, 0];
        vertex.push(round.x, round.y, round.z, 0, openness, age, 0, tone);
        edges.forEach((edge, at) => (vertex[WORN_EDGES[at]] = 1 - (dot(edge, corner) - edge.distance)));
        vertices.push(...vertex);
        radius = Math.max(radius, Math.hypot(corner.x, corner.z));
        height = Math.max(height, corner.y);
      }
      for (let corner = 2; corner < corners.length; corner++) indices.push(first, first + corner - 1, first + corner);
    }
  }
  return solidShape(Float32Array.from(vertices), Uint32Array.from(indices), radius, height);
}
