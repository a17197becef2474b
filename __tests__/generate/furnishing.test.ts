import { axisOf, turnToward } from '../../src/generate/catalogue/bearing.ts';
import { emptyContact, solidsOf, touch } from '../../src/generate/catalogue/collider.ts';
import { DEFAULT_CATALOGUE } from '../../src/generate/catalogue/kinds.ts';
import { writePlacementMatrix, type Placement } from '../../src/generate/catalogue/placement.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { FINISH } from '../../src/generate/catalogue/shapes/paints.ts';
import { formatWalk, letterSigns } from '../../src/generate/catalogue/signs.ts';
import type { Area } from '../../src/generate/grid.ts';
import type { Land } from '../../src/generate/land/land.ts';
import type { Point } from '../../src/generate/land/noise.ts';
import { buildTile } from '../../src/generate/tiles/tile.ts';
import { VERTEX } from '../../src/generate/tree/shape.ts';
import { along, cross, dot, type Triple } from '../../src/generate/tree/triple.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { landOf, range } from '../support/lands.ts';
import { sweep } from '../support/sweep.ts';

const { kinds, variantsOf } = DEFAULT_CATALOGUE;
const FIRST_FURNISHING = variantsOf('bridge bay')[0];
const AREA = { x: -768, z: -768, width: 1536 };
const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);

/** Without what is scattered, a wide area is quick to list. */
function furnished(land: Land, area: Area = AREA): Placement[] {
  const scatter = new Scatter({ ...land, catalogue: { ...land.catalogue, scatterRules: () => [] } });
  return [...scatter.trees(area), ...scatter.undergrowth(area)];
}
const worlds = range(sweep(2, 16)).map((index) => {
  const land = landOf({ seed: `${7 + index}`, ...(index % 2 ? { 'forest.treeLine': 100 } : {}) });
  return { land, placed: furnished(land), plans: [...land.regions!.within(AREA)].map(({ plan }) => plan) };
});
const named = (placed: Placement[], name: string): Placement[] =>
  placed.filter(({ kind }) => variantsOf(name).includes(kind));

test('turns and directions agree with trigonometry', () => {
  for (const turn of range(400).map((step) => step / 400)) {
    const [x, z] = [Math.cos(2 * Math.PI * turn), -Math.sin(2 * Math.PI * turn)];
    expect(apart(axisOf(turn), { x, z })).toBeLessThan(1e-9);
    expect(apart(axisOf(turnToward({ x: 3, z: 4 }, { x: 3 + 9 * x, z: 4 + 9 * z })), { x, z })).toBeLessThan(1e-9);
  }
});

test('a box is solid where its matrix draws it', () => {
  const plant = { x: 5, y: 2, z: -3, kind: 0, turn: 0.37, scale: 1.2, tint: 0, lean: 0 };
  const [solid] = solidsOf({ shape: 'boxes', boxes: [{ xs: [1, 3], ys: [0, 1], zs: [0.5, 1] }] }, plant);
  const matrix = new Float32Array(16);
  writePlacementMatrix(plant, 0, 0, matrix, 0);
  const gapAt = (x: number, z: number): number => {
    const point = { x: matrix[0] * x + matrix[8] * z + matrix[12], z: matrix[2] * x + matrix[10] * z + matrix[14] };
    return touch(solid, point, emptyContact()).gap / plant.scale;
  };
  const gaps = [gapAt(2, 0.75), gapAt(3, 1), gapAt(0, 0.75), gapAt(6, 5)];
  expect(gaps).toEqual([-0.25, 0, 1, 5].map((gap) => expect.closeTo(gap, 4)));
});

test('every triangle of built wood shows from the side of its normals', () => {
  for (const kind of kinds.slice(FIRST_FURNISHING).filter(({ surface }) => surface === 'built')) {
    const { vertices, indices } = kind.build();
    const read = (index: number, field: number): Triple =>
      [0, 1, 2].map((axis) => vertices[indices[index] * VERTEX.stride + field + axis]) as Triple;
    let backward = 0;
    for (let at = 0; at < indices.length; at += 3) {
      // A stone's normals are those of its facets, which a coarse triangle may cut across.
      if (read(at, VERTEX.traits)[2] >= FINISH.stone) continue;
      const [a, b, c] = [0, 1, 2].map((corner) => read(at + corner, VERTEX.position));
      const normal = along(
        along(read(at, VERTEX.normal), read(at + 1, VERTEX.normal), 1),
        read(at + 2, VERTEX.normal),
        1,
      );
      if (!(dot(cross(along(b, a, -1), along(c, a, -1)), normal) <= 1e-7)) backward++;
    }
    expect([kind.name, backward]).toEqual([kind.name, 0]);
  }
});

test('nothing solid stands on a tread, but for the deck and the stones that carry it', () => {
  const carriers = [...variantsOf('bridge bay'), ...variantsOf('stepping stone')];
  const contact = emptyContact();
  for (const { land, placed, plans } of worlds) {
    const tread = plans
      .flatMap(({ trails }) => trails)
      .flatMap(({ points }) =>
        points
          .slice(1)
          .flatMap((to, at) => [to, { ...to, x: (to.x + points[at].x) / 2, z: (to.z + points[at].z) / 2 }]),
      );
    const solid = placed.filter(({ kind }) => kinds[kind].collider && !carriers.includes(kind));
    expect(solid.length).toBeGreaterThan(20);
    const inTheWay = solid.filter((plant) => {
      const near = tread.filter(({ x, z }) => Math.abs(x - plant.x) < 9 && Math.abs(z - plant.z) < 9);
      const parts = near.length > 0 ? solidsOf(kinds[plant.kind].collider, plant) : [];
      return parts.some((part) => near.some((point) => touch(part, point, contact).gap < point.width / 2));
    });
    expect(inTheWay.map(({ kind, x, z }) => `${land.params.seed} ${kinds[kind].name} ${x} ${z}`)).toEqual([]);
  }
});

test('each place is built, and a hut faces its stand', () => {
  const BUILT = {
    hut: ['hut'],
    'ancient tree': ['ancient oak'],
    'stone circle': ['altar stone'],
    summit: ['cairn'],
    viewpoint: ['bench', 'cairn'],
  };
  for (const { land, placed, plans } of worlds) {
    for (const site of plans.flatMap(({ sites }) => sites)) {
      const names = BUILT[site.kind as keyof typeof BUILT];
      if (!names) continue;
      const built = names.flatMap((name) => named(placed, name)).find((plant) => apart(plant, site) < 10.1);
      expect([site.name, built !== undefined]).toEqual([site.name, true]);
      expect(built!.y - land.heightAt(built!.x, built!.z)).toBeLessThan(0.35);
      if (site.kind !== 'hut') continue;
      const [angle, away] = [2 * Math.PI * built!.turn, apart(site, site.stand)];
      expect(
        apart({ x: site.x + away * Math.cos(angle), z: site.z - away * Math.sin(angle) }, site.stand),
      ).toBeLessThan(0.01);
    }
  }
});

test('an area is furnished as its quarters are, and version 1 not at all', () => {
  const { land, placed } = worlds[0];
  const quarters = range(4).flatMap((corner) =>
    furnished(land, { x: 100 + 150 * (corner & 1), z: -250 + 150 * (corner >> 1), width: 150 }),
  );
  const whole = placed.filter(({ x, z }) => x >= 100 && x < 400 && z >= -250 && z < 50);
  const listed = (plants: Placement[]): string[] => plants.map((plant) => JSON.stringify(plant)).sort();
  expect(whole.length).toBeGreaterThan(0);
  expect(listed(quarters)).toEqual(listed(whole));
  expect(furnished(landOf({ version: 1 }))).toEqual([]);
});

test('a tile a kilometre wide lists its huts and standing stones', () => {
  const { land, placed } = worlds[0];
  const [stone] = named(placed, 'standing stone');
  const [column, row] = [stone.x, stone.z].map((metres) => Math.floor(metres / 1024));
  const { landmarks } = buildTile(land, { level: 3, column, row }, QUALITIES.medium);
  expect(landmarks.filter((landmark) => apart(landmark, stone) === 0).length).toBe(1);
});

test('above the trees, a trail is never far from a cairn', () => {
  const { placed, plans } = worlds[1];
  const cairns = named(placed, 'cairn');
  const high = plans.flatMap(({ trails }) => trails).flatMap(({ points }) => points.filter(({ y }) => y > 115));
  expect(high.length).toBeGreaterThan(100);
  expect(high.filter((point) => cairns.every((cairn) => apart(cairn, point) > 45))).toEqual([]);
});

test('a sign names the nearest place along each branch, as Bellman and Ford find it', () => {
  const { land, placed } = worlds[0];
  const signs = letterSigns(land, AREA);
  const plans = [...land.regions!.within({ x: -2304, z: -2304, width: 4608 })].map(({ plan }) => plan);
  const keyOf = ({ x, z }: Point): string => `${x} ${z}`;
  const edges = plans
    .flatMap(({ trails }) => trails)
    .flatMap(({ points }) => {
      const metres = points.reduce((sum, point, at) => sum + (at > 0 ? apart(point, points[at - 1]) : 0), 0);
      const [from, to] = [keyOf(points[0]), keyOf(points.at(-1)!)];
      return [
        { from, to, metres },
        { from: to, to: from, metres },
      ];
    });
  const sites = plans.flatMap((plan) => plan.sites);
  expect(signs.length).toBeGreaterThan(5);
  expect(signs.map(keyOf).sort()).toEqual(named(placed, 'signpost').map(keyOf).sort());

  for (const { fork, directions } of signs) {
    const expected = edges
      .filter(({ from }) => from === keyOf(fork))
      .map((first) => {
        const best = new Map([[first.to, first.metres]]);
        for (let round = 0; round < 20; round++) {
          for (const { from, to, metres } of edges) {
            const through = (best.get(from) ?? Infinity) + metres;
            if (to !== keyOf(fork) && through < (best.get(to) ?? Infinity)) best.set(to, through);
          }
        }
        const walks = sites.map(({ name, stand }) => ({ name, metres: best.get(keyOf(stand)) ?? Infinity }));
        const [{ name, metres }] = walks.filter((walk) => walk.metres < Infinity).sort((a, b) => a.metres - b.metres);
        return `${name} ${metres.toFixed(2)}`;
      });
    expect(directions.map((place) => `${place?.name} ${place?.metres.toFixed(2)}`).sort()).toEqual(expected.sort());
  }
});

test('distances are rounded as a walker would say them', () => {
  expect([3, 334, 994, 996, 2449].map(formatWalk)).toEqual(['10 m', '330 m', '990 m', '1.0 km', '2.4 km']);
});
