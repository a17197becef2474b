import { CORNERS, IMPOSTOR_STRIDE } from '../../src/generate/tiles/impostor-rows.ts';
import { SAPLING_SCALE } from '../../src/generate/catalogue/habitat.ts';
import type { Placement } from '../../src/generate/catalogue/placement.ts';
import { groundAt } from '../../src/generate/land/land.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { buildTile, tileWidth, type Tile } from '../../src/generate/tiles/tile.ts';
import { QUALITIES, type Quality } from '../../src/params/quality.ts';
import { findPlace, landOf, range, slopeAt, slopeOf } from '../support/lands.ts';
import { thinned } from '../support/sweep.ts';
import { drawnHeight } from '../support/meshes.ts';

const land = landOf();
const { kinds } = land.catalogue;
const scatter = new Scatter(land);
/** A signpost's arms and a bridge's deck are meant to be off the ground. */
const isUnbuilt = (x: number, z: number, width = tileWidth(1)): boolean =>
  scatter
    .undergrowth({ x: Math.floor(x / width) * width, z: Math.floor(z / width) * width, width })
    .every(({ kind }) => kinds[kind].surface !== 'built');
const slope = findPlace(
  (x, z) => groundAt(land.bare, x, z).forest > 0.8 && slopeAt(land.bare, x, z) > 0.45 && isUnbuilt(x, z),
);
const squareAround = (width: number): { x: number; z: number; width: number } => ({
  x: Math.floor(slope.x / width) * width,
  z: Math.floor(slope.z / width) * width,
  width,
});

function tileAt(level: number, quality: Quality): Tile {
  const { x, z, width } = squareAround(tileWidth(level));
  return buildTile(land, { level, column: x / width, row: z / width }, quality);
}

/** A tile's trees as the impostor shader reads them. */
function unpack({ impostors, mesh, survey }: Tile): Pick<Placement, 'x' | 'y' | 'z' | 'kind' | 'scale'>[] {
  const vertices = range(impostors.length / IMPOSTOR_STRIDE).map((vertex) =>
    impostors.subarray(vertex * IMPOSTOR_STRIDE),
  );
  const firstCorner = vertices[0]?.[3] % CORNERS;
  return vertices
    .filter((vertex) => vertex[3] % CORNERS === firstCorner)
    .map(([x, share, z, code, , size]) => {
      const y = mesh.minHeight + (share / 65535) * (mesh.maxHeight - mesh.minHeight);
      return {
        x: survey.grid.x + x,
        y,
        z: survey.grid.z + z,
        kind: Math.floor(code / CORNERS),
        scale: (2 * size) / 65535,
      };
    });
}
const listed = (plants: Pick<Placement, 'x' | 'z' | 'kind'>[]): string[] =>
  plants.map(({ x, z, kind }) => `${x},${z} ${kind}`).sort();

describe.each(thinned(Object.entries(QUALITIES), 3))('at %s quality', (_, quality) => {
  test.each([0, 1, 2, 3])('level %d has the same trees, standing on the ground as it draws it', (level) => {
    const tile = tileAt(level, quality);
    const { x, z, width } = squareAround(128);
    const trees = unpack(tile).filter(
      (tree) => Math.min(tree.x - x, tree.z - z) >= 0 && Math.max(tree.x - x, tree.z - z) < width,
    );
    const canopy = trees.filter(
      ({ kind, scale }) => land.params[`species.${kinds[kind].species}.storey`] === 'canopy' && scale > SAPLING_SCALE,
    );
    expect(canopy.length).toBeGreaterThan(10);
    expect(listed(canopy)).toEqual(listed(scatter.trees({ x, z, width })));

    const { grid } = tile.survey;
    const lift = (plant: Pick<Placement, 'x' | 'y' | 'z'>): number =>
      plant.y - drawnHeight(tile.mesh, plant.x - grid.x, plant.z - grid.z);
    const standing = [...trees, ...tile.plants.filter(({ kind }) => kinds[kind].surface === 'tree')];
    expect(Math.max(...standing.map((tree) => Math.abs(lift(tree))))).toBeLessThan(0.04);
    expect(tile.plants.filter((plant) => !(lift(plant) < 0.03))).toEqual([]);
  });
});

test('boulders and logs lie as deep in the ground at either level that draws them', () => {
  const depths = (tile: Tile): Map<string, number> =>
    new Map(
      tile.plants
        // Pebbles are smaller, and lie on the finest tiles alone.
        .filter(({ kind, scale }) => kinds[kind].surface !== 'tree' && scale >= 0.4)
        .map(({ x, y, z }) => [
          `${x},${z}`,
          drawnHeight(tile.mesh, x - tile.survey.grid.x, z - tile.survey.grid.z) - y,
        ]),
    );
  const [near, far] = [0, 1].map((level) => depths(tileAt(level, QUALITIES.medium)));
  expect(near.size).toBeGreaterThan(0);
  for (const [place, depth] of near) expect(Math.abs(far.get(place)! - depth)).toBeLessThan(0.03);
});

test('an area holds exactly the plants of its parts, however it is cut', () => {
  const whole = { x: slope.x - 101, z: slope.z - 97, width: 198 };
  const parts = range(9).map((at) => ({ x: whole.x + 66 * (at % 3), z: whole.z + 66 * Math.floor(at / 3), width: 66 }));
  for (const layer of ['trees', 'undergrowth'] as const)
    expect(listed(parts.flatMap((part) => scatter[layer](part)))).toEqual(listed(scatter[layer](whole)));
});

test('trunks keep their distance, across tile borders too, and do not stand in rows', () => {
  const { x, z } = squareAround(128);
  const trees = range(9).flatMap((at) =>
    new Scatter(land).trees({ x: x + 128 * ((at % 3) - 1), z: z + 128 * (Math.floor(at / 3) - 1), width: 128 }),
  );
  let closest = Infinity;
  for (const a of trees)
    for (const b of trees) if (a !== b) closest = Math.min(closest, Math.hypot(a.x - b.x, a.z - b.z));
  expect(trees.length).toBeGreaterThan(100);
  expect(closest).toBeGreaterThanOrEqual(1.5);
  for (const axis of ['x', 'z'] as const) expect(new Set(trees.map((tree) => tree[axis])).size).toBeGreaterThan(100);
});

test.each([
  ['default', 0],
  ['default', 60],
  ['alpine', 0],
  ['canyon', 0],
])(
  'in the %s preset with water at %d m, nothing grows in water, on cliffs or far above the tree line',
  (preset, water) => {
    const whole = landOf({ preset, 'water.level': water });
    // The bare land far and wide, and four regions with their streams and trails.
    for (const [world, apart] of [
      [whole.bare, 610],
      [whole, 100],
    ] as const) {
      const scattered = new Scatter(world);
      const plants = range(225)
        .map((at) => ({ x: apart * ((at % 15) - 7), z: apart * (Math.floor(at / 15) - 7), width: 64 }))
        .flatMap((area) => [...scattered.trees(area), ...scattered.undergrowth(area)])
        .filter(({ kind }) => kinds[kind].surface === 'tree');
      expect(plants.length).toBeGreaterThan(100);
      const misplaced = plants.filter(({ x, z }) => {
        const above = world.heightAt(x, z) - water;
        return (
          above <= 0 ||
          world.waterAt(x, z) ||
          above > 1.25 * world.params['forest.treeLine'] ||
          slopeAt(world, x, z) > slopeOf(55)
        );
      });
      expect(misplaced).toEqual([]);
    }
  },
);

test('willows keep to the water, and spruces stand higher than oaks', () => {
  const bare = new Scatter(land.bare);
  const trees = range(1600).flatMap((at) =>
    bare.trees({ x: 310 * (at % 40), z: 310 * Math.floor(at / 40), width: 48 }),
  );
  const medianHeight = (name: string): number => {
    const heights = trees.filter(({ kind }) => kinds[kind].species === name).map(({ y }) => y);
    return heights.sort((a, b) => a - b)[heights.length >> 1];
  };
  expect(medianHeight('willow')).toBeLessThan(10);
  expect(medianHeight('spruce')).toBeGreaterThan(medianHeight('oak'));
});

test('the classic preset has no plants', () => {
  const classic = landOf({ preset: 'classic' });
  expect(buildTile(classic, { level: 1, column: 0, row: 0 }, QUALITIES.high).plants).toEqual([]);
});
