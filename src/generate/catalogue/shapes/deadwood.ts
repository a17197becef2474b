import { createRandom } from '../../random.ts';
import { FOOT, rootSection, TRUNK_FOOTING } from '../../tree/foot.ts';
import type { Segment } from '../../tree/grow.ts';
import { meshSkeleton } from '../../tree/mesh.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import { TransformStack } from '../../tree/transform-stack.ts';

/** Sizes at scale 1, in metres. */
export const LOG = { radius: 0.3, length: 5 };
export const STUMP = { radius: 0.3, height: 0.62 };

const BARE = { droop: 0, leafShape: 'oval', thickness: 0, forks: 0 } as const;
const AHEAD = { x: 0, y: 1, z: 0 };

type Ring = [length: number, apothem: number, spread?: number];

/** Straight wood that starts with an apothem, and goes on from ring to ring. */
function chain(apothem: number, [[length, endApothem, spread = 0], ...rest]: Ring[]): Segment {
  const next = rest.length > 0 ? chain(endApothem, rest) : undefined;
  return { depth: 0, offset: 0, turn: AHEAD, length, apothem, endApothem, spread, next, children: [], leaves: [] };
}

/**
 * Breaks wood off at the ring `rim`, whose corners become splinters that reach up to `length` along an axis. The two
 * rings within it, `step` from each other, become the break: a hollow that faces that way, and has no moss.
 */
function breakOff({ vertices }: Shape, sides: number, [rim, step]: number[], axis: number, length: number): void {
  const random = createRandom(rim);
  // One side tears further than the other.
  const reaches = Array.from(
    { length: sides },
    (_, corner) => random() * (corner % 2 ? 0.5 : 1) * (corner < sides / 2 ? 1 : 0.4),
  );
  for (let corner = 0; corner <= sides; corner++) {
    const rimAt = (rim + corner) * VERTEX.stride;
    vertices[rimAt + axis] += length * reaches[corner % sides];
    vertices[rimAt + VERTEX.uv + 1] += step * Math.abs(length) * reaches[corner % sides];
    for (const inward of [1, 2]) {
      const at = rimAt + inward * step * (sides + 1) * VERTEX.stride;
      vertices[at + axis] = vertices[rimAt + axis] - length * (inward === 1 ? 0.1 : reaches[corner % sides] + 0.3);
      vertices.fill(0, at + VERTEX.normal, at + VERTEX.uv)[at + VERTEX.normal + axis] = Math.sign(length);
      vertices[at + VERTEX.uv + 1] = vertices[rimAt + VERTEX.uv + 1] + step * (inward === 1 ? 0.1 : 0.5);
      vertices.set([1 / inward, 0, vertices[rimAt + VERTEX.traits + 2], 0], at + VERTEX.traits);
    }
  }
}

/** A fallen trunk along the x axis, with splintered ends and a few stubs. */
export function buildLog(): Shape {
  const { radius, length } = LOG;
  const sides = 12;
  const stub = (offset: number, z: number, reach: number): Segment => ({
    ...chain(0.33 * radius, [
      [reach, 0.17 * radius],
      [0.14, 0],
    ]),
    offset,
    turn: { x: -0.64, y: 0.48, z },
  });
  const log = chain(0, [
    [0.01, 0.9 * radius],
    [0.01, 1.2 * radius],
    [0.8, radius],
    [length - 1.44, 0.75 * radius],
    [0.01, 0.55 * radius],
    [0.01, 0],
  ]);
  log.section = new Array<number>(sides).fill(0);
  log.next!.next!.next!.children = [stub(0.9, 0.6, 0.6), stub(1.9, -0.6, 0.7), stub(2.8, 0.6, 0.4)];

  const stack = new TransformStack();
  stack.advance(0.6 * radius);
  stack.turn({ x: 1, y: 0, z: 0 });
  stack.advance(0.3 - length / 2);
  const shape = meshSkeleton(log, BARE, stack);
  breakOff(shape, sides, [2 * (sides + 1), -1], 0, -0.3);
  breakOff(shape, sides, [shape.vertices.length / VERTEX.stride - 3 * (sides + 1), 1], 0, 0.3);
  return { ...shape, radius: length / 2 + radius };
}

/** What is left of a tree: its roots, and a splintered rim round a hollow. */
export function buildStump(): Shape {
  const { radius, height } = STUMP;
  const sides = 18;
  const foot = FOOT.filter((ring) => ring.height * radius < height - 0.1);
  const rings = foot.map(({ height: top, spread }, index): Ring => {
    const bottom = index > 0 ? foot[index - 1].height : -TRUNK_FOOTING;
    return [(top - bottom) * radius, 1.1 * radius, spread * radius];
  });
  const stump = chain(1.1 * radius, [
    ...rings,
    [height - foot[foot.length - 1].height * radius, radius, 0.2 * radius],
    [0.01, 0.7 * radius],
    [0.01, 0],
  ]);
  stump.section = rootSection(sides, 5, createRandom(sides));

  const stack = new TransformStack();
  stack.advance(-TRUNK_FOOTING * radius);
  const shape = meshSkeleton(stump, BARE, stack);
  breakOff(shape, sides, [(rings.length + 1) * (sides + 1), 1], 1, 0.4);
  return { ...shape, height: height + 0.5 };
}
