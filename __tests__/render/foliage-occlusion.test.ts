import type { Flora } from '../../src/generate/catalogue/flora.ts';
import type { Placement } from '../../src/generate/catalogue/placement.ts';
import { OPACITY_COLUMNS, OPACITY_ROWS } from '../../src/generate/textures/silhouette.ts';
import { Box, Skyline } from '../../src/render/visibility/skyline.ts';
import { ALL_BANDS, FoliageOcclusion } from '../../src/render/visibility/foliage-occlusion.ts';
import { createWorld } from '../../src/world/world.ts';
import { SlowJobRunner } from '../support/job-runner.ts';

/** Two kinds of billboard, 20 m high and 10 m wide: one solid, and one that lets half through. */
const BOARDS = {
  shapes: [0, 1].map(() => ({ radius: 5, height: 20 })),
  silhouettes: [1, 0.5].map((share) => ({
    heights: [0, 0.25, 0.5, 0.75, 1],
    halfWidths: [1, 1, 1, 1, 1],
    opacity: new Float32Array(OPACITY_ROWS * OPACITY_COLUMNS).fill(share),
  })),
} as Flora;
const [SOLID, HALF] = [0, 1];

function look() {
  const eye = { x: 0, y: 2, z: 0 };
  const skyline = new Skyline(createWorld(new SlowJobRunner(1), {}, { land: false }));
  const thicket = new FoliageOcclusion(skyline);
  skyline.follow(eye, true);
  thicket.clear(eye);
  return {
    add: (kind: number, x: number, z: number, y = 0) =>
      thicket.add({ kind, x, y, z, scale: 1, turn: 0, tint: 0, lean: 0 } satisfies Placement, BOARDS),
    hides(x: number, y: number, z: number) {
      const box = Object.assign(new Box(), { x, y, z, halfX: 2, halfY: 2, halfZ: 2 });
      return skyline.hides(box, false) || thicket.hides(box, false);
    },
  };
}

test.each([
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
])('toward %i, %i, a tree hides one behind it, and not one beside that', (east, north) => {
  const { add } = look();
  expect(add(SOLID, 30 * east, 30 * north)).toBe(ALL_BANDS);
  expect(add(SOLID, 80 * east, 80 * north)).toBe(0);
  expect(add(SOLID, 80 * east + 14 * north, 80 * north + 14 * east)).toBe(ALL_BANDS);
});

test('of a tree that stands higher, only the bands above the one in front are seen', () => {
  const { add } = look();
  add(SOLID, 0, 40);
  // The sight line over the top is 38 m high there, which is in the third band.
  expect(add(SOLID, 0, 80, 25)).toBe(0b1100);
});

test('thin crowns hide a tree only once less than a twentieth of it would show', () => {
  const { add } = look();
  expect([30, 35, 40, 45, 50, 55].map((z) => add(HALF, 0, z))).toEqual([...Array(5).fill(ALL_BANDS), 0]);
});

test('land is hidden behind a tree, and not before, above or beside it', () => {
  const { add, hides } = look();
  add(SOLID, 0, 40);
  expect([hides(0, 10, 100), hides(0, 10, 30), hides(0, 48, 100), hides(12, 10, 100)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a tree down a slope, whose top is below the eye, hides nothing above the horizon', () => {
  const { add, hides } = look();
  add(SOLID, 0, 20, -19);
  expect([hides(0, 12, 200), hides(0, -60, 200)]).toEqual([false, true]);
});
