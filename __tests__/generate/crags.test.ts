import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { emptyContact, solidsOf, touch } from '../../src/generate/catalogue/collider.ts';
import { writePlacementMatrix, type Placement } from '../../src/generate/catalogue/placement.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { VERTEX } from '../../src/generate/tree/shape.ts';
import { EYE_HEIGHT } from '../../src/generate/viewpoints/views.ts';
import { Obstacles } from '../../src/world/player/obstacles.ts';
import { createIntent, createWalker } from '../../src/world/player/walker.ts';
import { movePlayer } from '../../src/world/systems/move-player.ts';
import { findPlace, landOf, range, slopeAt } from '../support/lands.ts';

const land = landOf();
const { bare, catalogue } = land;
const hillside = findPlace((x, z) => slopeAt(bare, x, z) > 1.1 && bare.heightAt(x, z) > 100);
const area = { x: hillside.x - 250, z: hillside.z - 250, width: 500 };
const crags = new Scatter(land).crags(area);
const isSnowfield = (x: number, z: number): boolean =>
  bare.heightAt(x, z) > 1.2 * land.params['cover.snow'] &&
  [-40, 40].every((out) => Math.abs(bare.heightAt(x + out, z) - bare.heightAt(x, z + out)) < 8) &&
  Math.abs(bare.heightAt(x - 40, z) - bare.heightAt(x + 40, z)) < 12;
const snowfield = findPlace(isSnowfield);
const tors = new Scatter(land).crags({ x: snowfield.x - 60, z: snowfield.z - 60, width: 120 });
const shapes = new Map(
  [...new Set(crags.map(({ kind }) => kind))].map((kind) => [kind, catalogue.kinds[kind].build()]),
);

/** The corners of a crag's triangles as they are drawn, from its origin on the map. */
function cornersOf(crag: Placement): Vector3[] {
  const placing = new Float32Array(16);
  writePlacementMatrix(crag, crag.x, crag.z, placing, 0);
  const { vertices, indices } = shapes.get(crag.kind)!;
  const matrix = Matrix.FromArray(placing);
  return [...indices].map((vertex) =>
    Vector3.TransformCoordinates(Vector3.FromArray(vertices, vertex * VERTEX.stride), matrix),
  );
}

/** The highest triangle over a point. */
function drawnTop(corners: Vector3[], x: number, z: number): number {
  const side = (a: Vector3, b: Vector3): number => (b.x - a.x) * (z - a.z) - (b.z - a.z) * (x - a.x);
  const heights = range(corners.length / 3).map((triangle) => {
    const [a, b, c] = corners.slice(3 * triangle);
    const weights = [side(b, c), side(c, a), side(a, b)];
    const [u, v, w] = weights.map((weight) => weight / (weights[0] + weights[1] + weights[2]));
    return Math.min(u, v, w) >= 0 ? u * a.y + v * b.y + w * c.y : -Infinity;
  });
  return Math.max(...heights);
}

test('a steep hillside has crags of every shape, and version 1 has none', () => {
  expect([crags.length > 100, shapes.size]).toEqual([true, 4]);
  expect(new Scatter(landOf({ version: 1 })).crags(area)).toEqual([]);
});

test('a level snowfield has rocks that stand well above a walker', () => {
  const tall = tors.filter((tor) => drawnTop(cornersOf(tor), 0, 0) > land.heightAt(tor.x, tor.z) + 2 * EYE_HEIGHT);
  expect(tall.length).toBeGreaterThanOrEqual(4);
});

test('the open bottom of every crag is under ground', () => {
  const floating = [...crags, ...tors].filter((crag) => {
    const { vertices, indices } = shapes.get(crag.kind)!;
    const heights = [...indices].map((vertex) => vertices[vertex * VERTEX.stride + 1]);
    const root = Math.min(...heights) + 1e-3;
    return cornersOf(crag).some(({ x, y, z }, at) => heights[at] < root && y > land.heightAt(crag.x + x, crag.z + z));
  });
  expect(floating).toEqual([]);
});

test('no crag stands on a trail', () => {
  const tread = land.trails(area).flatMap(({ points }) => points);
  expect(tread.length).toBeGreaterThan(50);
  const contact = emptyContact();
  const blocked = crags
    .flatMap((crag) => solidsOf(catalogue.kinds[crag.kind].collider, crag))
    .filter((solid) => tread.some((point) => touch(solid, point, contact).gap < point.width && contact.top > point.y));
  expect(blocked).toEqual([]);
});

test('a walker who is put down within a crag comes to stand on it as it is drawn', () => {
  const obstacles = new Obstacles(land);
  const surroundings = { ...land, obstaclesNear: (x: number, z: number) => obstacles.near(x, z) };
  const isAlone = (crag: Placement): boolean =>
    crags.every((other) => other === crag || Math.hypot(other.x - crag.x, other.z - crag.z) > 2 * other.scale);
  const ribs = crags.filter((crag) => catalogue.variantsOf('rib').includes(crag.kind) && isAlone(crag)).slice(0, 12);
  expect(ribs.length).toBe(12);
  for (const rib of ribs) {
    const pose = { ...rib, y: land.heightAt(rib.x, rib.z) + EYE_HEIGHT, yaw: 0, pitch: 0, mode: 'walk' as const };
    const walker = createWalker(pose);
    for (let frame = 0; frame < 30; frame++) movePlayer(walker, { ...pose }, createIntent(), surroundings, 1 / 30);
    const { x, y, z } = walker.feet;
    const drawn = Math.max(land.heightAt(x, z), drawnTop(cornersOf(rib), x - rib.x, z - rib.z));
    // A body is wide enough to rest on a ledge beside its middle.
    expect(y - drawn).toBeGreaterThan(-0.01);
    expect(y - drawn).toBeLessThan(0.6);
  }
});
