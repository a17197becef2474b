import { groundAt } from '../../src/generate/land/land.ts';
import { SKIRT_DROP } from '../../src/generate/tiles/tile-mesh.ts';
import {
  buildTile,
  errorBound,
  TILE_CELLS,
  tileWidth,
  type Tile,
  type TileAddress,
} from '../../src/generate/tiles/tile.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { findPlace, landOf, largestGap, range, slopeAt } from '../support/lands.ts';
import { thinned } from '../support/sweep.ts';
import { drawnHeight } from '../support/meshes.ts';

const land = landOf();
const SIZE = TILE_CELLS + 1;
const BARE = { ...QUALITIES.medium, treeRange: 0 };

const addressOf = ({ x, z }: { x: number; z: number }, level: number): TileAddress => ({
  level,
  column: Math.floor(x / tileWidth(level)),
  row: Math.floor(z / tileWidth(level)),
});
const cliff = findPlace((x, z) => slopeAt(land, x, z) > 1.6);
const shore = findPlace((x, z) => Math.abs(land.heightAt(x, z)) < 0.2);
const woodedSlope = findPlace((x, z) => groundAt(land, x, z).forest > 0.8 && slopeAt(land, x, z) > 0.45);
const PLACES = Object.entries({ cliff, shore, origin: { x: -1, z: -1 }, 'far corner': { x: 1e7, z: -1e7 } });

const bytes = ({ survey, mesh, impostors, plants }: Tile): string =>
  [survey.heights, survey.relief, survey.cover, mesh.positions, mesh.indices, impostors]
    .map((array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString('base64'))
    .join(JSON.stringify(plants));

test('a tile is the same whatever was built before it', () => {
  const addresses = [addressOf(woodedSlope, 0), addressOf(cliff, 2), addressOf(shore, 1), addressOf(woodedSlope, 5)];
  const [first, second] = [landOf(), landOf()];
  const forward = addresses.map((address) => bytes(buildTile(first, address, QUALITIES.medium)));
  const backward = addresses.toReversed().map((address) => bytes(buildTile(second, address, QUALITIES.medium)));
  expect(backward.reverse().map((tile, index) => tile === forward[index])).toEqual([true, true, true, true]);
});

describe.each(thinned(PLACES, 3))('at the %s', (_, place) => {
  test.each([0, 3])('neighbours of level %d share heights, normals and cover along their border', (level) => {
    const address = addressOf(place, level);
    const edge = ({ survey }: Tile, first: number, stride: number): number[][] =>
      range(SIZE).map((step) => {
        const at = first + step * stride;
        const texels = [survey.relief, survey.cover, survey.floor].flatMap((texture) => [
          ...texture.subarray(4 * at, 4 * at + 4),
        ]);
        return [survey.heights[at], ...texels];
      });
    const here = buildTile(land, address, BARE);
    const east = buildTile(landOf(), { ...address, column: address.column + 1 }, BARE);
    const north = buildTile(landOf(), { ...address, row: address.row + 1 }, BARE);
    expect(edge(east, 0, SIZE)).toEqual(edge(here, TILE_CELLS, SIZE));
    expect(edge(north, 0, 1)).toEqual(edge(here, TILE_CELLS * SIZE, 1));
  });

  test.each([true, false])('the finest tile is within 2 cm of heightAt, between samples too (decimate: %s)', (on) => {
    const { mesh, survey } = buildTile(landOf({ 'terrain.decimate': on }), addressOf(place, 0), BARE);
    const points = range(250).map((index) => [((index * 0.7549) % 1) * 128, ((index * 0.5698) % 1) * 128]);
    const drawn = points.map(([x, z]) => drawnHeight(mesh, x, z));
    const walked = points.map(([x, z]) => land.heightAt(survey.grid.x + x, survey.grid.z + z));
    expect(largestGap(drawn, walked)).toBeLessThanOrEqual(0.0201);
  });
});

describe.each(['default', 'canyon'])('on a cliff of the %s preset', (preset) => {
  const steep = landOf({ preset });
  const place = findPlace((x, z) => slopeAt(steep, x, z) > 2.2);

  /** The top of a tile's border and the foot of its skirt, at each sample of the finer tile. */
  function border({ mesh, survey }: Tile, x: number, along: number[]): number[][] {
    const tops = new Map<number, number>();
    const feet = new Map<number, number>();
    for (let at = 0; at < mesh.positions.length; at += 3) {
      const [y, z] = [mesh.positions[at + 1], mesh.positions[at + 2] + survey.grid.z];
      if (mesh.positions[at] + survey.grid.x !== x) continue;
      tops.set(z, Math.max(y, tops.get(z) ?? y));
      feet.set(z, Math.min(y, feet.get(z) ?? y));
    }
    const stops = [...tops.keys()];
    return along.map((z) => {
      const [from, to] = [Math.max(...stops.filter((s) => s <= z)), Math.min(...stops.filter((s) => s >= z))];
      const share = (z - from) / (to - from || 1);
      return [tops, feet].map((line) => line.get(from)! * (1 - share) + line.get(to)! * share);
    });
  }

  test.each([
    [0, 0],
    [0, 1],
    [0, 2],
    [0, 6],
    [2, 3],
    [3, 5],
    [5, 6],
  ])('skirts close the gap between levels %d and %d', (fine, coarse) => {
    const outer = addressOf(place, coarse);
    const x = outer.column * tileWidth(coarse);
    const west = buildTile(steep, addressOf({ x: x - 1, z: place.z }, fine), BARE);
    const along = range(SIZE).map((step) => west.survey.grid.z + step * 2 ** fine);
    const [near, far] = [west, buildTile(steep, outer, BARE)].map((tile) => border(tile, x, along));
    // A settled plan has the viewer on the finer side of a step of two levels, and no larger step.
    const [nearDrop, farDrop] = [1, 2].map((step) => (coarse - fine > step ? SKIRT_DROP : 0));
    const gaps = near.map(([top, foot], at) => Math.max(foot - nearDrop - far[at][0], far[at][1] - farDrop - top));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(0);
  });
});

test.each([1, 3, 6])('a tile of level %d keeps its error bound, and that is within two pixels', (level) => {
  const { mesh, survey } = buildTile(land, addressOf(cliff, level), BARE);
  const samples = range(400).map((index) => (index * 41) % SIZE ** 2);
  const drawn = samples.map((at) => drawnHeight(mesh, (at % SIZE) * 2 ** level, Math.floor(at / SIZE) * 2 ** level));
  const error = largestGap(
    drawn,
    samples.map((at) => survey.heights[at]),
  );
  expect(error).toBeLessThanOrEqual(errorBound(level, BARE) + 1e-4);
  // 720 rows over a 70° view, from the nearest place where the tile is drawn.
  expect((error / (BARE.splitDistance * tileWidth(level))) * (360 / Math.tan(0.61))).toBeLessThan(2.5);
});

test("a plain needs at most a tenth of the full grid's triangles", () => {
  const rolling = landOf({ preset: 'classic', 'terrain.amplitude': 4, 'terrain.octaves': 3 });
  const valleyFloor = landOf({ 'land.mountains': 0, 'land.hills': 0 });
  for (const [plain, level] of [
    [rolling, 0],
    [rolling, 2],
    [valleyFloor, 1],
    [valleyFloor, 3],
  ] as const) {
    const { indices } = buildTile(plain, addressOf(shore, level), BARE).mesh;
    expect(indices.length / 3).toBeLessThanOrEqual((2 * TILE_CELLS ** 2) / 10);
  }
});

test('without decimation a tile has two triangles a cell, a skirt, and its trees on the ground', () => {
  const whole = landOf({ 'terrain.decimate': false });
  const { mesh, plants, survey } = buildTile(whole, addressOf(woodedSlope, 1), QUALITIES.medium);
  expect(mesh.indices.length / 3).toBe(2 * TILE_CELLS ** 2 + 2 * 4 * TILE_CELLS);
  const trees = plants.slice(0, 100);
  const drawn = trees.map(({ x, z }) => drawnHeight(mesh, x - survey.grid.x, z - survey.grid.z));
  expect(trees).toHaveLength(100);
  expect(
    largestGap(
      drawn,
      trees.map(({ y }) => y),
    ),
  ).toBeLessThan(1e-3);
});

test("the water passes' ranges hold every triangle on their side of the water", () => {
  const { positions, indices, landEnd, bedStart } = buildTile(land, addressOf(shore, 4), BARE).mesh;
  const inner = (vertex: number): boolean => [0, 2].every((axis) => positions[3 * vertex + axis] % tileWidth(4) !== 0);
  const heights = (part: Uint16Array): number[] => [...part].filter(inner).map((vertex) => positions[3 * vertex + 1]);
  expect([bedStart > 0, landEnd > bedStart, indices.length > landEnd]).toEqual([true, true, true]);
  expect(heights(indices.subarray(0, bedStart)).filter((height) => height <= 0)).toEqual([]);
  expect(heights(indices.subarray(landEnd)).filter((height) => height >= 0)).toEqual([]);
});
