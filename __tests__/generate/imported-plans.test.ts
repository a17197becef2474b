import { createElevation, createLand, type Area, type Land, type Raster } from '../../src/generate/index.ts';
import { leftOf } from '../../src/generate/regions/polyline.ts';
import { range } from '../support/lands.ts';

/** Another world's ground as a file about 1.5 km wide, with a tarn's hollow in its middle. */
function surveyed(cellX: number, cellZ: number): Raster {
  const { heights } = createLand({ seed: 'surveyed', version: 1 });
  const [width, height] = [cellX, cellZ].map((cell) => Math.round(1500 / cell));
  const samples = new Float32Array(width * height).map((_, at) => {
    const [x, z] = [(at % width) * cellX - 750, 750 - Math.floor(at / width) * cellZ];
    return 150 + 0.08 * x + 0.3 * heights.at(x, z) - 40 * Math.exp(-(x * x + z * z) / 2e4);
  });
  return { width, height, samples };
}

const AREA: Area = { x: -700, z: -700, width: 1400 };
const isInside = ({ x, z }: { x: number; z: number }): boolean => Math.max(Math.abs(x), Math.abs(z)) < 700;

/** How far plans have moved the ground at the file's samples. */
function worstShift({ elevation, heightAt, bare }: Land): number {
  const { width, height, cellX, cellZ } = elevation!;
  return range(width * height).reduce((worst, at) => {
    const [x, z] = [((at % width) - (width - 1) / 2) * cellX, (Math.floor(at / width) - (height - 1) / 2) * cellZ];
    return Math.max(worst, Math.abs(heightAt(x, z) - bare.heightAt(x, z)));
  }, 0);
}

describe.each([
  [30, 30],
  [9.3, 12.7],
])('a file with cells of %d by %d m', (cellX, cellZ) => {
  const land = createLand({}, createElevation(surveyed(cellX, cellZ), cellX, cellZ));
  const streams = land.streams(AREA);

  test('has streams, a tarn, trails and places, and none of them moves a sample', () => {
    expect(Math.min(streams.length, land.trails(AREA).length, land.places(AREA).length)).toBeGreaterThan(2);
    expect(land.waterAt(0, 0)!.level).toBeGreaterThan(land.seaLevel + 10);
    expect(worstShift(land)).toBeLessThan(1e-9);
  });

  test('has water that never rises, lies in a bed, and is held by its banks', () => {
    const counts = { points: 0, dry: 0, hanging: 0 };
    for (const { points } of streams) {
      expect(points.filter((point, at) => at > 0 && point.y > points[at - 1].y)).toEqual([]);
      points.forEach(({ x, y, z, width, froth }, at) => {
        if (!isInside({ x, z }) || froth > 0.5) return;
        const left = leftOf(points, at);
        const isHeld = (side: number): boolean => {
          const [east, north] = [x + side * left.x * (width / 2 + 0.7), z + side * left.z * (width / 2 + 0.7)];
          // Beside a step, a bank may belong to the pool below.
          return (
            land.heights.at(east, north) > (points[at + 1]?.y ?? y) - 0.05 || land.waterAt(east, north) !== undefined
          );
        };
        counts.points++;
        counts.dry += Number(land.heights.at(x, z) >= y);
        counts.hanging += Number(!isHeld(1) || !isHeld(-1));
      });
    }
    expect(counts.points).toBeGreaterThan(500);
    // A sample that a stream could not avoid stands in it as a rock.
    expect(counts.dry / counts.points).toBeLessThan(0.01);
    expect(counts.hanging).toBe(0);
  });
});

test('a dense file keeps all of its ground, and has trails that lie on it but no streams', () => {
  const land = createLand({}, createElevation(surveyed(6, 6), 6, 6));
  const points = land.trails(AREA).flatMap((trail) => trail.points.filter(isInside));
  expect(points.length).toBeGreaterThan(300);
  expect(points.filter(({ x, y, z }) => Math.abs(land.bare.heights.at(x, z) - y) > 1e-9)).toEqual([]);
  expect(points.filter(({ x, z }) => land.heightAt(x, z) !== land.bare.heightAt(x, z))).toEqual([]);
  expect([land.streams(AREA), land.waterAt(0, 0)]).toEqual([[], undefined]);
});

test('a place has water 20 km up a valley', () => {
  // It falls to the north, through shallow hollows.
  const samples = new Float32Array(41 * 800).map((_, at) => {
    const row = Math.floor(at / 41);
    return 0.3 * row + 6 * Math.abs((at % 41) - 20) + 1.5 * Math.sin(row / 3);
  });
  const land = createLand({}, createElevation({ width: 41, height: 800, samples }, 30, 30));
  expect(land.streams({ x: -20, z: -9000, width: 40 }).length).toBeGreaterThan(0);
});

test('version 1 plans nothing on a place', () => {
  const land = createLand({ version: 1 }, createElevation(surveyed(30, 30), 30, 30));
  expect([land.streams(AREA), land.trails(AREA), land.bare === land]).toEqual([[], [], true]);
});
