import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Flora } from '../../src/generate/catalogue/flora.ts';
import type { Placement } from '../../src/generate/catalogue/placement.ts';
import { Dapple, DAPPLE_PERIOD } from '../../src/render/passes/dapple.ts';
import { measureWoods, type Woods } from '../../src/render/visibility/woods.ts';

/** A tree every 9 m, in a wood that lies east of x = 0. */
const TREES = Array.from({ length: 900 }, (_, index) => {
  return { x: 9 * (index % 30), y: 0, z: 9 * Math.floor(index / 30) - 130, kind: 0, scale: 1 } as Placement;
});

function woodsAt(x: number, y = 1.7, height = 15): Woods {
  const woods = { density: 0, east: 0, north: 0 };
  measureWoods(TREES, [{ height }] as Flora['shapes'], { x, y, z: 0 }, woods);
  return woods;
}

test("a wood's air comes on by degrees as one walks in, and lies toward the trees at its edge", () => {
  const walk = Array.from({ length: 200 }, (_, step) => woodsAt(step - 80).density);
  const inside = walk.at(-1)!;
  expect(walk[0]).toBe(0);
  expect(inside).toBeGreaterThan(1);
  walk.slice(1).forEach((density, step) => expect(Math.abs(density - walk[step])).toBeLessThan(0.03 * inside));
  const edge = woodsAt(-4.5);
  expect(edge.density / inside).toBeCloseTo(0.5, 1);
  expect(edge.east).toBeGreaterThan(0.7);
  expect(edge.north).toBeCloseTo(0, 1);
});

test('there is no such air above the crowns, or among bushes', () => {
  expect(woodsAt(120, 60).density).toBe(0);
  expect(woodsAt(120, 1.7, 1.5).density).toBeLessThan(0.05);
});

describe('the gaps in the crowns, 100 km out', () => {
  const lightAt = (turn: number): Vector3 => new Vector3(Math.sin(turn), 0.7, Math.cos(turn)).normalize();
  const spot = new Vector3(1e5, 400, -3e4);

  /** The spot's place in the pattern, in metres, as `mapDapple` finds it. */
  function placeOfSpot(dapple: Dapple, viewer: Vector3, toLight: Vector3): number[] {
    dapple.follow(viewer, toLight, false);
    const right = toLight.cross(Vector3.Up()).normalize();
    const offset = spot.subtract(viewer);
    return [
      DAPPLE_PERIOD * dapple.across + offset.dot(right),
      DAPPLE_PERIOD * dapple.along + offset.dot(right.cross(toLight)),
    ];
  }

  test.each([
    ['the viewer walks', new Vector3(31, -5, 57), 0],
    ['the sun moves', Vector3.Zero(), 0.01],
  ])('stay where they are while %s', (_, step, turn) => {
    const dapple = new Dapple();
    const before = placeOfSpot(dapple, spot, lightAt(1));
    const after = placeOfSpot(dapple, spot.add(step), lightAt(1 + turn));
    const periods = after.map((metres, axis) => (metres - before[axis]) / DAPPLE_PERIOD);
    for (const moved of periods) expect(moved).toBeCloseTo(Math.round(moved), 5);
  });
});
