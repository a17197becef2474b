import fc from 'fast-check';
import { gridIndices, gridMesh, gridNormals, withApron } from '../../src/generate/grid.ts';
import { castHorizon } from '../../src/generate/horizon.ts';
import { between, check, landOf, largestGap, range } from '../support/lands.ts';

test('a 400×400 grid has 318,402 triangles', () => {
  expect(gridIndices(400).length / 3).toBe(318_402);
});

test('each normal, on the border too, is the area-weighted mean of six triangles', () => {
  const size = 5;
  const wide = size + 2;
  const anyHeights = fc.array(between(-40, 40), { minLength: wide * wide, maxLength: wide * wide });
  check(
    40,
    fc.property(anyHeights, between(0.5, 64), (values, spacing) => {
      const heights = Float32Array.from(values);
      const point = (at: number): number[] => [(at % wide) * spacing, heights[at], Math.floor(at / wide) * spacing];
      const crosses: number[][][] = range(wide * wide).map(() => []);
      const indices = gridIndices(wide);
      for (let at = 0; at < indices.length; at += 3) {
        const [a, b, c] = [...indices.subarray(at, at + 3)].map(point);
        const [u, v] = [c, b].map((end) => end.map((value, axis) => value - a[axis]));
        const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
        for (const vertex of indices.subarray(at, at + 3)) crosses[vertex].push(cross);
      }
      const expected = crosses
        .filter((around) => around.length === 6)
        .flatMap((around) => {
          const sum = range(3).map((axis) => around.reduce((total, cross) => total + cross[axis], 0));
          return sum.map((part) => part / Math.hypot(...sum));
        });
      expect(largestGap(gridNormals(heights, { x: 0, z: 0, spacing, size }), expected)).toBeLessThan(1e-6);
    }),
  );
});

test("a grid's mesh lies on the land", () => {
  const { heights } = landOf({ preset: 'classic' });
  const grid = { x: -20, z: 70, spacing: 3, size: 9 };
  const { positions } = gridMesh(heights.fill(withApron(grid)), grid);
  const expected = range(81).flatMap((at) => {
    const [x, z] = [3 * (at % 9), 3 * Math.floor(at / 9)];
    return [x, heights.at(grid.x + x, grid.z + z), z];
  });
  expect(largestGap(positions, expected)).toBeLessThan(1e-4);
});

describe('the shadow of the land', () => {
  const grid = { x: 0, z: 0, spacing: 4, size: 64 };
  const { size, spacing } = grid;
  const { heights: source } = landOf({ preset: 'classic', 'terrain.octaves': 2 });
  const heights = source.fill(grid);

  const inside = (metres: number): number => Math.min(Math.max(metres, 0), (size - 1) * spacing);

  /** The sweep's answer, and that of marching from every sample to the light. The land runs on past the grid's sides. */
  function bothWays(bearing: number, rise: number): { swept: Float32Array; marched: number[] } {
    const [east, north] = [Math.sin((bearing * Math.PI) / 180), Math.cos((bearing * Math.PI) / 180)];
    const swept = new Float32Array(size * size);
    const length = Math.hypot(1, rise);
    castHorizon(heights, grid, { x: east / length, y: rise / length, z: north / length }, swept);
    const step = spacing / Math.max(Math.abs(east), Math.abs(north));
    const marched = range(size * size).map((at) => {
      let top = -Infinity;
      for (let distance = step; ; distance += step) {
        const [x, z] = [(at % size) * spacing + east * distance, Math.floor(at / size) * spacing + north * distance];
        const ahead = Math.abs(east) > Math.abs(north) ? x : z;
        if (Math.abs(ahead - inside(ahead)) > 1e-6) return top;
        top = Math.max(top, source.at(inside(x), inside(z)) - rise * distance);
      }
    });
    return { swept, marched };
  }

  test.each([0, 90, 180, 270, 45, 135, 225, 315])('is exact with the light at %d°', (bearing) => {
    const { swept, marched } = bothWays(bearing, 0.15);
    const shade = (tops: ArrayLike<number>): Float32Array => heights.map((height, at) => Math.max(height, tops[at]));
    expect(largestGap(shade(swept), shade(marched))).toBeLessThan(0.01);
  });

  test.each([20, 65, 110, 160, 205, 250, 290, 340])('shades nearly the same ground at %d°', (bearing) => {
    const { swept, marched } = bothWays(bearing, 0.3);
    const share = (test: (at: number) => boolean): number => range(size * size).filter(test).length / size ** 2;
    expect(share((at) => marched[at] > heights[at])).toBeGreaterThan(0.15);
    expect(share((at) => marched[at] > heights[at] !== swept[at] > heights[at])).toBeLessThan(0.04);
  });

  test('is nowhere with the light overhead', () => {
    const tops = new Float32Array(size * size);
    castHorizon(heights, grid, { x: 0, y: 1, z: 0 }, tops);
    expect(tops.every((top, at) => top < heights[at])).toBe(true);
  });
});
