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

/** Breaks wood off at a ring, whose corners become splinters that reach up to `length` along an axis. */
function splinter({ vertices }: Shape, first: number, sides: number, axis: number, length: number): void {
  const random = createRandom(first);
  const reaches = Array.from(
    { length: sides },
    (_, corner) => random() * (corner % 2 ? 0.35 : 1) * (corner < sides / 2 ? 1 : 0.4),
  );
  for (let corner = 0; corner <= sides; corner++)
    vertices[(first + corner) * VERTEX.stride + axis] += length * reaches[corner % sides];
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
    [0.02, 1.2 * radius],
    [0.8, radius],
    [length - 1.44, 0.75 * radius],
    [0.02, 0],
  ]);
  log.section = new Array<number>(sides).fill(0);
  log.next!.next!.children = [stub(0.9, 0.6, 0.6), stub(1.9, -0.6, 0.7), stub(2.8, 0.6, 0.4)];

  const stack = new TransformStack();
  stack.advance(0.6 * radius);
  stack.turn({ x: 1, y: 0, z: 0 });
  stack.advance(0.3 - length / 2);
  const shape = meshSkeleton(log, BARE, stack);
  splinter(shape, sides + 1, sides, 0, -0.3);
  splinter(shape, shape.vertices.length / VERTEX.stride - 2 * (sides + 1), sides, 0, 0.3);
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
    [-0.05, 0.7 * radius],
    [-0.1, 0],
  ]);
  stump.section = rootSection(sides, 5, createRandom(sides));

  const stack = new TransformStack();
  stack.advance(-TRUNK_FOOTING * radius);
  const shape = meshSkeleton(stump, BARE, stack);
  splinter(shape, (rings.length + 1) * (sides + 1), sides, 1, 0.45);
  return { ...shape, height: height + 0.5 };
}
