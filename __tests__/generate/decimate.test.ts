import fc from 'fast-check';
import { Decimation } from '../../src/generate/tiles/decimate.ts';
import { between, check, landOf, range } from '../support/lands.ts';
import { sweep } from '../support/sweep.ts';
import { martiniTriangles } from '../support/martini.ts';
import { drawnHeight, rasterize, worstError } from '../support/meshes.ts';

const land = landOf();

/** Real land, with spikes that a test of midpoints alone would miss. */
const anyPatch = fc
  .record({
    size: fc.constantFrom(2, 3, 5, 9, 17, 33, 65),
    x: between(-2e4, 2e4),
    z: between(-2e4, 2e4),
    spacing: fc.constantFrom(1, 4, 32),
    spikes: fc.array(fc.tuple(fc.nat(), between(-9, 9))),
  })
  .map(({ spikes, ...grid }) => {
    const heights = land.heights.fill(grid);
    for (const [at, rise] of spikes) heights[at % heights.length] += rise;
    return { heights, size: grid.size };
  });
const anyBound = fc.oneof(between(0, 0.3), between(0.3, 12));

test('a decimated patch stays within its bound at every sample', () => {
  check(
    sweep(60, 200),
    fc.property(anyPatch, anyBound, ({ heights, size }, bound) => {
      const triangles = new Decimation(heights, size, bound).triangles();
      expect(worstError(heights, size, triangles)).toBeLessThanOrEqual(bound + 1e-9);
    }),
  );
});

test('no lone spike is overlooked, wherever it stands', () => {
  for (const at of range(17 * 17)) {
    const heights = new Float32Array(17 * 17);
    heights[at] = 1;
    expect(worstError(heights, 17, new Decimation(heights, 17, 0.4).triangles())).toBeLessThanOrEqual(0.4);
  }
});

test('each sample may have a bound of its own', () => {
  check(
    40,
    fc.property(anyPatch, ({ heights, size }) => {
      const bounds = heights.map((_, at) => (at % 37 === 0 ? 0.01 : 5));
      let excess = -Infinity;
      rasterize(heights, size, new Decimation(heights, size, bounds).triangles(), (at, height) => {
        excess = Math.max(excess, Math.abs(height - heights[at]) - bounds[at]);
      });
      expect(excess).toBeLessThan(1e-9);
    }),
  );
});

test('triangles are anticlockwise, cover the square once, and meet edge to edge', () => {
  check(
    60,
    fc.property(anyPatch, anyBound, ({ heights, size }, bound) => {
      const triangles = new Decimation(heights, size, bound).triangles();
      const edges = new Set<number>();
      const areas: number[] = [];
      for (let at = 0; at < triangles.length; at += 3) {
        const corners = [...triangles.subarray(at, at + 3)];
        const [[ax, az], [bx, bz], [cx, cz]] = corners.map((corner) => [corner % size, Math.floor(corner / size)]);
        areas.push(((bx - ax) * (cz - az) - (bz - az) * (cx - ax)) / 2);
        corners.forEach((from, index) => edges.add(from * 1e4 + corners[(index + 1) % 3]));
      }
      expect(Math.min(...areas)).toBeGreaterThan(0);
      expect(areas.reduce((sum, area) => sum + area)).toBe((size - 1) ** 2);
      const onBorder = (a: number, b: number): boolean => a === b && a % (size - 1) === 0;
      const cracks = [...edges].filter((edge) => {
        const [from, to] = [Math.floor(edge / 1e4), edge % 1e4];
        const border = onBorder(from % size, to % size) || onBorder(Math.floor(from / size), Math.floor(to / size));
        return !border && !edges.has(to * 1e4 + from);
      });
      expect(cracks).toEqual([]);
    }),
  );
});

test('heightAt is the height of the triangles', () => {
  check(
    100,
    fc.property(anyPatch, anyBound, between(0, 1), between(0, 1), ({ heights, size }, bound, east, north) => {
      const decimation = new Decimation(heights, size, bound);
      const positions = Float32Array.from([...heights].flatMap((y, at) => [at % size, y, Math.floor(at / size)]));
      const [x, z] = [east * (size - 1), north * (size - 1)];
      const drawn = drawnHeight({ positions, indices: decimation.triangles() }, x, z);
      expect(decimation.heightAt(x, z)).toBeCloseTo(drawn, 6);
    }),
  );
});

test("at the same true error it needs at most three quarters of martini's triangles", () => {
  // The classic terrain is fixed by its formula, so this figure does not move when the default world is tuned.
  const { heights: source } = landOf({ preset: 'classic' });
  let [ours, theirs] = [0, 0];
  for (const index of range(18)) {
    const spacing = 1 << (index % 3);
    const heights = source.fill({ x: 700 * index, z: -300 * index, spacing, size: 65 });
    ours += new Decimation(heights, 65, 0.6 * spacing).triangles().length / 3;
    theirs += martiniTriangles(heights, 65, 0.6 * spacing);
  }
  expect(ours / theirs).toBeLessThanOrEqual(0.75);
});

test('a tilted plane is two triangles', () => {
  const heights = Float32Array.from(range(65 * 65), (at) => 0.5 * (at % 65) - 2 * Math.floor(at / 65));
  expect(new Decimation(heights, 65, 0.01).triangles()).toHaveLength(6);
});
