// What stands beside a trail. The ground is at y = 0, and lengths are in metres.
import type { Shape } from '../../tree/shape.ts';
import type { Triple } from '../../tree/triple.ts';
import { Builder } from './builder.ts';
import { PAINTS } from './paints.ts';

export const BENCH = { halfLength: 0.95, halfDepth: 0.3, seat: 0.47 };
export const CAIRN = { radius: 0.62, height: 1.45, course: 0.15 };
export const POST = { radius: 0.075, height: 2.45 };
/** An arm's board runs along x from `start` to `end`, and then comes to a point. */
export const ARM = { start: 0.05, end: 1.3, point: 0.15, height: 0.29, thickness: 0.04 };

/** It is long along x, and whoever sits on it looks along z. Its legs go deep, for a slope. */
export function buildBench(): Shape {
  const bench = new Builder(11);
  const { halfLength, seat } = BENCH;
  const plank = (y: number, z: number, height: number, depth: number): void =>
    bench.board(
      [-halfLength + bench.stray(0.02), y, z],
      [halfLength + bench.stray(0.02), y, z],
      height,
      depth,
      PAINTS.plank,
    );
  for (const z of [-0.09, 0.13]) plank(seat - 0.035, z, 0.07, 0.205);
  plank(seat + 0.22, -0.215, 0.14, 0.045);
  plank(seat + 0.42, -0.25, 0.16, 0.045);
  for (const x of [-0.7, 0.7]) {
    bench.log([x, -0.9, -0.12], [x, seat + 0.52, -0.33], 0.06, PAINTS.pole);
    bench.log([x, -0.9, 0.26], [x, seat - 0.1, 0.15], 0.065, PAINTS.pole);
    bench.log([x, seat - 0.125, -0.33], [x, seat - 0.125, 0.26], 0.058, PAINTS.beam);
  }
  return bench.finish();
}

/** Rough stones of all sizes round a core, closing in under an upright one with a red blaze. */
export function buildCairn(): Shape {
  const cairn = new Builder(12);
  const { radius, height, course } = CAIRN;
  const shoulder = height - 0.32;
  cairn.stone([0, 0.1, 0], [0.55 * radius, 0.75, 0.55 * radius], { ...PAINTS.mortar, openness: 0.5 }, 'cobble');
  // One spiral from below the ground to the shoulder, so that no courses show.
  for (let y = -2 * course, around = 0; y < shoulder;) {
    const share = Math.max(0, y) / shoulder;
    const half = (0.24 - 0.08 * share) * (1 + cairn.stray(0.3));
    const out = Math.max(0.04, radius * (1 - 0.78 * share) - 0.7 * half);
    const step = Math.min(0.4, (0.29 * half) / out);
    const size: Triple = [half, course * (0.72 + cairn.stray(0.25)), 1.15 * half];
    const centre: Triple = [out + cairn.stray(0.04), y + cairn.stray(0.03), 0];
    cairn.at([0, 0, 0], around + step / 2, () =>
      cairn.stone(centre, size, PAINTS.stone, cairn.random() < 0.6 ? 'block' : 'cobble'),
    );
    around += step;
    y += step * course * 1.1;
  }
  cairn.stone([0, shoulder + 0.1, 0], [0.17, 0.27, 0.1], { ...PAINTS.stone, moss: 0 }, 'block', 0);
  cairn.stone([0, shoulder + 0.17, 0], [0.1, 0.12, 0.15], PAINTS.waymark, 'cobble', 0);
  return cairn.finish();
}

/** A peeled pole with a red band, wedged with stones. */
export function buildPost(): Shape {
  const post = new Builder(13);
  const { radius, height } = POST;
  post.log([0, -0.8, 0], [0, height, 0], radius, PAINTS.pole);
  post.log([0, height - 0.13, 0], [0, height - 0.04, 0], 1.16 * radius, PAINTS.waymark);
  for (let stone = 0; stone < 6; stone++)
    post.at([0, 0, 0], stone / 6, () =>
      post.stone([0.2, 0.02, 0], [0.17, 0.17 + post.stray(0.05), 0.15], PAINTS.stone, 'cobble'),
    );
  return post.finish();
}

/** A pointed board, whose middle line is at y = 0. Its words are cut only near the viewer; see lettering.ts. */
export function buildArm(): Shape {
  const arm = new Builder(14);
  const { start, end, point, height, thickness } = ARM;
  const [half, face] = [height / 2, thickness / 2];
  // prettier-ignore
  const outline = [[start, -half], [end, -half], [end + point, 0], [end, half], [start, half]];
  const faceAt = (z: number): Triple[] => outline.map(([x, y]) => [x, y, z]);
  arm.face(faceAt(-face), PAINTS.sign);
  arm.face(faceAt(face).reverse(), PAINTS.sign);
  outline.forEach(([x, y], corner) => {
    const [nextX, nextY] = outline[(corner + 1) % outline.length];
    // prettier-ignore
    arm.face([[x, y, face], [nextX, nextY, face], [nextX, nextY, -face], [x, y, -face]], PAINTS.beam);
  });
  for (const y of [-0.09, 0.09]) arm.log([0.11, y, -face - 0.008], [0.11, y, face + 0.008], 0.013, PAINTS.iron, 6);
  return arm.finish();
}
