import type { Point } from '../../src/generate/land/noise.ts';
import { buildTile, tileWidth, type Tile } from '../../src/generate/tiles/tile.ts';
import { STREAM_LAYOUT } from '../../src/generate/tiles/water/stream-mesh.ts';
import { TARN_LAYOUT } from '../../src/generate/tiles/water/tarn-mesh.ts';
import type { WaterMesh } from '../../src/generate/tiles/water/water-mesh.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { landOf, range } from '../support/lands.ts';
import { drawnHeight } from '../support/meshes.ts';

const land = landOf({ seed: '7' });
const AREA = { x: -768, z: -768, width: 1536 };
const DETAIL = { ...QUALITIES.medium, treeRange: 0 };
const built = new Map<string, Tile>();

function tileAt({ x, z }: Point, level: number): Tile {
  const address = { level, column: Math.floor(x / tileWidth(level)), row: Math.floor(z / tileWidth(level)) };
  const key = JSON.stringify(address);
  if (!built.has(key)) built.set(key, buildTile(land, address, DETAIL));
  return built.get(key)!;
}

/** Reads the number at `offset` in each vertex as a height. */
function meshOf(mesh: WaterMesh | undefined, layout: readonly (readonly [string, number])[], offset: number) {
  const stride = layout.reduce((sum, [, size]) => sum + size, 0);
  const { vertices = [], chunks } = mesh ?? {};
  const positions = Float32Array.from(
    range((3 * vertices.length) / stride),
    (at) => vertices[stride * Math.floor(at / 3) + [0, offset, 2][at % 3]],
  );
  return { positions, indices: chunks?.indices ?? [] };
}
const heightIn = ({ survey: { grid } }: Tile, mesh: Parameters<typeof drawnHeight>[0], { x, z }: Point): number =>
  drawnHeight(mesh, x - grid.x, z - grid.z);

describe('a stream with a fall', () => {
  const { points, falls } = land
    .streams(AREA)
    .find((stream) => stream.falls[0]?.top > 50 && stream.points.length > 150)!;
  const stretch = range(90).map((index) => {
    const at = falls[0].top - 45 + index;
    const [from, to] = [points[at], points[Math.min(at + 1, points.length - 1)]];
    return { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2, high: points[at - 1].y, low: to.y, depth: to.depth };
  });
  const surfaceAt = (spot: Point, level: number): number =>
    heightIn(tileAt(spot, level), meshOf(tileAt(spot, level).waters.streams, STREAM_LAYOUT, 1), spot);
  const groundAt = (spot: Point, level: number): number =>
    heightIn(tileAt(spot, level), tileAt(spot, level).mesh, spot);

  test('is drawn at its planned level and clear of its bed, across the borders of the finest tiles', () => {
    expect(new Set(stretch.map((spot) => tileAt(spot, 0))).size).toBeGreaterThan(1);
    for (const spot of stretch) {
      expect(surfaceAt(spot, 0)).toBeGreaterThan(Math.max(spot.low - 1e-3, groundAt(spot, 0)));
      expect(surfaceAt(spot, 0)).toBeLessThan(spot.high + 0.15);
    }
  });

  test.each([1, 2, 3])('lies on the ground as level %d draws it', (level) => {
    for (const spot of stretch) {
      const above = surfaceAt(spot, level) - groundAt(spot, level);
      const slack = 0.5 * (2 ** level + spot.high - spot.low);
      expect(above).toBeGreaterThan(-slack);
      expect(above).toBeLessThan(spot.depth + slack);
    }
  });
});

test('tarns cover what lies under them, and none of the lower land beyond their rims', () => {
  const spots = range(3600).map((at) => ({
    x: AREA.x + 25.3 * (at % 60) + 1,
    z: AREA.z + 25.3 * Math.floor(at / 60) + 1,
  }));
  const meshes = new Map<Tile, ReturnType<typeof meshOf>>();
  let wet = 0;
  for (const spot of spots) {
    const tile = tileAt(spot, 3);
    if (!meshes.has(tile)) meshes.set(tile, meshOf(tile.waters.tarns, TARN_LAYOUT, 3));
    const drawn = heightIn(tile, meshes.get(tile)!, spot);
    const [height, water] = [land.heightAt(spot.x, spot.z), land.waterAt(spot.x, spot.z)];
    if (!water) expect(drawn > height + 2).toBe(false);
    else if (water.level > Math.max(land.seaLevel, height + 2.5)) {
      expect(drawn).toBeCloseTo(water.level, 3);
      wet++;
    }
  }
  expect(wet).toBeGreaterThan(20);
});

test('version 1 has no water but the sea', () => {
  const address = { level: 3, column: 0, row: -1 };
  const kinds = (version: 1 | 2): unknown[] =>
    Object.values(buildTile(landOf({ seed: '7', version }), address, DETAIL).waters).filter(Boolean);
  expect(kinds(1)).toEqual([]);
  expect(kinds(2)).not.toEqual([]);
});
