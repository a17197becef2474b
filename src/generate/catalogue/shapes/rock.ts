import { gridIndices } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import type { Vector } from '../../tree/transform-stack.ts';

/** A unit normal, and how far along it the plane lies from the rock's middle. */
export interface Facet extends Vector {
  distance: number;
}

export interface RockPlan {
  facets: Facet[];
  /** Vertices along each side of the square that is folded round it. */
  grid: number;
  /** Higher values sharpen the edges between facets. */
  hardness: number;
  /** It is stretched by this along each axis, and its middle is then raised by `lift`. */
  size: Vector;
  lift: number;
  /** From 0 to 1: how much lichen and moss it has besides a boulder's. At -1 it has none, and past 1 it is damp too. */
  age?: number;
}

/** The golden angle, which spreads facets evenly round a ball. */
const SPIRAL = 2.4;
/** The folded square reaches this many radians from the top. What lies lower is always buried. */
const FOLD = 2.5;
/** Half the height of the tallest boulder, in metres. */
const TALL = 1.5;

/** Facets all round a ball of radius 1, or a little within it. */
export function facetsAllRound(count: number, random: Random): Facet[] {
  return Array.from({ length: count }, (_, facet) => {
    const y = 1 - (2 * facet + 1) / count;
    const around = facet * SPIRAL + 1.2 * random();
    const flat = Math.sqrt(1 - y * y);
    return { x: flat * Math.cos(around), y, z: flat * Math.sin(around), distance: 0.7 + 0.32 * random() };
  });
}

/** A flat top and bottom at distance 1, and nearly upright sides. */
export function facetsOfBlock(sides: number, random: Random): Facet[] {
  const ring = Array.from({ length: sides }, (_, side) => {
    const around = (2 * Math.PI * (side + 0.55 * random())) / sides;
    const y = 0.3 * random() - 0.05;
    const flat = Math.sqrt(1 - y * y);
    return { x: flat * Math.cos(around), y, z: flat * Math.sin(around), distance: 0.8 + 0.2 * random() };
  });
  return [...ring, { x: 0, y: 1, z: 0, distance: 1 }, { x: 0, y: -1, z: 0, distance: 1 }];
}

/** What planes leave of a lump, with its edges worn round. */
export function cutRock({ facets, grid, hardness, size, lift, age = 0 }: RockPlan): Shape {
  const vertices = new Float32Array(grid * grid * VERTEX.stride);
  let [reach, height] = [0, 0];
  for (let index = 0; index < grid * grid; index++) {
    // Rings of the square become latitudes: its centre is the top, and its border is buried.
    const u = (2 * (index % grid)) / (grid - 1) - 1;
    const v = (2 * Math.floor(index / grid)) / (grid - 1) - 1;
    const fromTop = Math.max(Math.abs(u), Math.abs(v)) * FOLD;
    const flat = Math.sin(fromTop) / (Math.hypot(u, v) || 1);
    const [x, y, z] = [u * flat, Math.cos(fromTop), v * flat];

    const normal = { x: 0, y: 0, z: 0 };
    let pulls = 0;
    for (const facet of facets) {
      const facing = facet.x * x + facet.y * y + facet.z * z;
      if (facing <= 0) continue;
      const pull = (facing / facet.distance) ** hardness;
      pulls += pull;
      normal.x += (facet.x * pull) / size.x;
      normal.y += (facet.y * pull) / size.y;
      normal.z += (facet.z * pull) / size.z;
    }
    const radius = pulls ** (-1 / hardness);
    const position = [x * radius * size.x, y * radius * size.y + lift, z * radius * size.z];
    const toUnit = 1 / Math.hypot(normal.x, normal.y, normal.z);
    const at = index * VERTEX.stride;
    vertices.set([...position, normal.x * toUnit, normal.y * toUnit, normal.z * toUnit], at);
    // Only the foot of a tall stone is hemmed in.
    const openness = Math.min(1, 0.7 + 0.5 * (size.y > TALL ? position[1] : y));
    vertices.set([x / size.x, y / size.y, z / size.z, 0, Math.max(0.3, openness), age], at + VERTEX.card);
    reach = Math.max(reach, Math.hypot(position[0], position[2]));
    height = Math.max(height, position[1]);
  }
  return solidShape(vertices, gridIndices(grid), reach, height);
}

/** A shape with no leaves, and one level of detail. */
export function solidShape(vertices: Float32Array, indices: Uint32Array, radius: number, height: number): Shape {
  return { vertices, indices, reducedStart: 0, woodEnd: indices.length, reducedEnd: indices.length, radius, height };
}
