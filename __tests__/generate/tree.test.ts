import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import fc from 'fast-check';
import { buildBoulder } from '../../src/generate/catalogue/families/boulders.ts';
import { buildLog, buildStump } from '../../src/generate/catalogue/shapes/deadwood.ts';
import { TRUNK_FOOTING } from '../../src/generate/tree/foot.ts';
import { growTree, type Segment } from '../../src/generate/tree/grow.ts';
import { buildTree, meshSkeleton } from '../../src/generate/tree/mesh.ts';
import { VERTEX, type Shape } from '../../src/generate/tree/shape.ts';
import { traceSkeleton } from '../../src/generate/tree/skeleton.ts';
import { TransformStack } from '../../src/generate/tree/transform-stack.ts';
import { resolveParams } from '../../src/params/schema.ts';
import {
  SEGMENTS,
  SPECIES_FIELDS,
  SPECIES_NAMES,
  speciesOf,
  treeSize,
  type Species,
} from '../../src/params/species.ts';
import { anyValuesOf } from '../support/fields.ts';
import { check, largestGap, range } from '../support/lands.ts';
import { sweep } from '../support/sweep.ts';

const SHIPPED = SPECIES_NAMES.map((name) => speciesOf(resolveParams(), name));
const invented = anyValuesOf(Object.entries(SPECIES_FIELDS)) as fc.Arbitrary<Species>;
const anySpecies = fc.oneof(
  { arbitrary: fc.constantFrom(...SHIPPED), weight: 1 },
  { arbitrary: invented.filter((species) => treeSize(species).triangles < 5000), weight: 4 },
);

function testTrees(title: string, runs: number, body: (species: Species, seed: number) => void): void {
  test(title, () => check(sweep(Math.ceil(runs / 3), runs), fc.property(anySpecies, fc.integer(), body)));
}

/** With a trunk that is neither rounded nor drawn out into roots, so that all of its wood is hexagonal. */
function testPlainTrees(title: string, runs: number, body: (species: Species, seed: number) => void): void {
  testTrees(title, runs, (species, seed) => body({ ...species, roundness: 1, roots: 0 }, seed));
}

const chain = (first?: Segment): Segment[] => (first ? [first, ...chain(first.next)] : []);
const segmentsOf = (first: Segment): Segment[] =>
  chain(first).flatMap((segment) => [segment, ...segment.children.flatMap(segmentsOf)]);

const read = ({ vertices }: Shape, vertex: number, field: number, length = 3): number[] =>
  range(length).map((part) => vertices[vertex * VERTEX.stride + field + part]);
const minus = (a: number[], b: number[]): number[] => a.map((part, axis) => part - b[axis]);
const dot = (a: number[], b: number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const distance = (a: number[], b: number[]): number => Math.hypot(...minus(a, b));
const mean = (points: number[][]): number[] =>
  range(3).map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** The seven vertices of each end of each prism, found from the indices. The last closes the bark's seam. */
function prismsOf({ indices, woodEnd }: Shape): number[][][] {
  return range(woodEnd / 36).map((prism) => {
    const used = [...new Set(indices.subarray(36 * prism, 36 * prism + 36))].sort((a, b) => a - b);
    return [used.slice(0, 7), used.slice(7)];
  });
}

function measureRing(shape: Shape, ring: number[]): { centre: number[]; apothem: number; irregularity: number } {
  const corners = ring.map((vertex) => read(shape, vertex, VERTEX.position));
  const centre = mean(corners.slice(0, 6));
  const apothems = range(6).map((side) => distance(mean(corners.slice(side, side + 2)), centre));
  const irregularity = Math.max(...apothems) - Math.min(...apothems) + distance(corners[0], corners[6]);
  return { centre, apothem: apothems[0], irregularity };
}

interface Axis {
  from: number[];
  to: number[];
  segment: Segment;
}

/** Where each segment lies, found by composing quaternions down the tree, with no stack. */
function axesOf(segment: Segment | undefined, start: Vector3, parent = Quaternion.Identity()): Axis[] {
  if (!segment) return [];
  const { x, y, z } = segment.turn;
  const own = parent.multiply(Quaternion.FromUnitVectorsToRef(Vector3.Up(), new Vector3(x, y, z), new Quaternion()));
  const along = (metres: number): Vector3 => start.add(new Vector3(0, metres, 0).applyRotationQuaternion(own));
  return [
    { from: start.asArray(), to: along(segment.length).asArray(), segment },
    ...segment.children.flatMap((child) => axesOf(child, along(child.offset), own)),
    ...axesOf(segment.next, along(segment.length), own),
  ];
}
const treeAxes = (species: Species, seed: number): Axis[] =>
  axesOf(growTree(species, seed), new Vector3(0, -TRUNK_FOOTING * species.thickness, 0));

/** How many rows of numbers have no twin among the others. */
const unmatched = (rows: number[][], others: number[][]): number =>
  Math.abs(rows.length - others.length) +
  rows.filter((row) => !others.some((other) => largestGap(row, other) < 1e-3)).length;

describe('the skeleton', () => {
  testTrees('is traced as a line along each segment, which knows its depth', 15, (species, seed) => {
    const lines = traceSkeleton(species, seed).map(({ from, to, depth }) => [
      from.x,
      from.y,
      from.z,
      to.x,
      to.y,
      to.z,
      depth,
    ]);
    const axes = treeAxes(species, seed).map(({ from, to, segment }) => [...from, ...to, segment.depth]);
    expect(unmatched(axes, lines)).toBe(0);
  });

  testTrees('no child is thicker than its parent is where it sprouts', 150, (species, seed) => {
    const faults = segmentsOf(growTree(species, seed)).filter(({ apothem, endApothem, length, next, children }) => {
      const at = (offset: number): number => apothem + ((endApothem - apothem) * offset) / length;
      const badChild = children.some(
        (child) => child.apothem > at(child.offset) + 1e-9 || child.offset > length + 1e-9,
      );
      return badChild || endApothem > apothem || !(length > 0) || (next && next.apothem !== endApothem);
    });
    expect(faults.length).toBe(0);
  });

  testTrees('the trunk flares at its base, and a branch without children tapers to its tip', 60, (species, seed) => {
    const root = growTree(species, seed);
    expect(root.apothem).toBeCloseTo(species.thickness * (1 + species.flare), 9);
    expect(chain(root).at(-SEGMENTS.trunk)!.apothem).toBeLessThanOrEqual(species.thickness);
    const branches = segmentsOf(root).flatMap((segment) => segment.children.map(chain));
    const childless = branches.filter((branch) => branch.every((segment) => segment.children.length === 0));
    expect(childless.length).toBeGreaterThan(0);
    expect(Math.max(...childless.map((branch) => branch.at(-1)!.endApothem))).toBeLessThan(1e-9);
  });

  test('a tree over the triangle limit is refused before anything is grown', () => {
    const huge = { ...SHIPPED[0], boughs: 90, forks: 3, twigs: 8 };
    const untouched = Object.defineProperty(huge, 'height', { get: () => expect('growth').toBe('refused') });
    expect(() => buildTree(untouched, 1)).toThrow(/triangles, and the limit is \d+/);
  });
});

describe('the mesh', () => {
  testTrees('has six quads a segment, more on a round trunk, and one a leaf cluster', 60, (species, seed) => {
    const segments = segmentsOf(growTree(species, seed));
    const cards = segments.flatMap((segment) => segment.leaves).length;
    const { indices, woodEnd } = buildTree(species, seed);
    const extra = (species.roundness - 1) * segments.filter(({ depth }) => depth === 0).length;
    expect([woodEnd, indices.length - woodEnd]).toEqual([(segments.length + extra) * 36, cards * 6]);
    expect(treeSize(species).triangles).toBe(indices.length / 3);
  });

  testPlainTrees('each segment is an open hexagonal prism of its own length and apothems', 40, (species, seed) => {
    const shape = buildTree(species, seed);
    const prisms = prismsOf(shape).map((rings) => rings.map((ring) => measureRing(shape, ring)));
    const segments = segmentsOf(growTree(species, seed));
    const gap = (measured: number[], planned: number[]): number =>
      largestGap(Float64Array.from(measured).sort(), Float64Array.from(planned).sort());
    const [apothems, lengths] = [
      prisms.flat().map(({ apothem }) => apothem),
      prisms.map(([from, to]) => distance(from.centre, to.centre)),
    ];
    expect(
      gap(
        apothems,
        segments.flatMap((one) => [one.apothem, one.endApothem]),
      ),
    ).toBeLessThan(1e-4);
    expect(
      gap(
        lengths,
        segments.map((one) => one.length),
      ),
    ).toBeLessThan(1e-4);
    expect(Math.max(...prisms.flat().map((ring) => ring.irregularity))).toBeLessThan(1e-4);
    // A cap would be a triangle with all its corners in one ring.
    const caps = prismsOf(shape).filter(([from], prism) =>
      range(12).some((triangle) => {
        const corners = shape.indices.subarray(36 * prism + 3 * triangle).slice(0, 3);
        return corners.filter((corner) => from.includes(corner)).length % 3 === 0;
      }),
    );
    expect(caps).toEqual([]);
  });

  testPlainTrees('each prism lies where the turns and lengths of its ancestors put it', 15, (species, seed) => {
    const shape = buildTree(species, seed);
    const prisms = prismsOf(shape).map((rings) => rings.flatMap((ring) => measureRing(shape, ring).centre));
    const axes = treeAxes(species, seed).map(({ from, to }) => [...from, ...to]);
    expect(unmatched(axes, prisms)).toBe(0);
  });

  testPlainTrees('bark runs on from segment to segment, closes round, and is not stretched', 30, (species, seed) => {
    const shape = buildTree(species, seed);
    const prisms = prismsOf(shape);
    const ends = new Set(prisms.map(([, to]) => to[0]));
    const continued = segmentsOf(growTree(species, seed)).filter((segment) => segment.next).length;
    // A shared ring leaves neither a gap in the wood nor a jump in the bark.
    expect(prisms.filter(([from]) => ends.has(from[0])).length).toBe(continued);
    const faults = prisms.filter(([from, to]) => {
      const [start, end] = [from, to].map((ring) => measureRing(shape, ring));
      const [[u0, v0], [u6], [endU, v1]] = [from[0], from[6], to[6]].map((vertex) => read(shape, vertex, VERTEX.uv, 2));
      const girth = (6 * (start.apothem + end.apothem)) / Math.sqrt(3);
      const stretch = distance(start.centre, end.centre) / (v1 - v0) / (girth / (u6 - u0));
      // Wood as thin as a hair is below the precision of its coordinates.
      return !Number.isInteger(u6 - u0) || endU !== u6 || (girth > 0.005 && !(Math.abs(stretch - 1) < 0.02));
    });
    expect(faults).toEqual([]);
  });

  describe.each(SPECIES_NAMES.filter((_, index) => SHIPPED[index].roots > 0))('the roots of the %s', (name) => {
    const species = SHIPPED[SPECIES_NAMES.indexOf(name)];
    const shape = buildTree(species, 5);
    const ring = 6 * species.roundness + 1;
    const corners = (level: number): number[][] =>
      range(ring).map((at) => read(shape, level * ring + at, VERTEX.position));

    test('stand out from the trunk where it meets the ground, and end under the steepest soil', () => {
      const reaches = corners(2).map(([x, , z]) => Math.hypot(x, z));
      expect(Math.max(...reaches) / Math.min(...reaches)).toBeGreaterThan(1.6);
      expect(corners(0).filter(([x, y, z]) => y > -1.1 * Math.hypot(x, z))).toEqual([]);
    });

    test('have normals that lean as their flanks do', () => {
      const points = corners(2);
      const errors = range(ring - 2).map((before) => {
        const flank = minus(points[before + 2], points[before]);
        return Math.abs(dot(flank, read(shape, 2 * ring + before + 1, VERTEX.normal))) / Math.hypot(...flank);
      });
      expect(Math.max(...errors)).toBeLessThan(0.25);
    });
  });

  testTrees('no leaf grows on the trunk, or has its centre inside it', 100, (species, seed) => {
    const root = growTree(species, seed);
    expect(segmentsOf(root).filter(({ depth, leaves }) => depth === 0 && leaves.length > 0)).toEqual([]);
    const shape = meshSkeleton(root, species);
    const cards = range(treeSize(species).cards).map((card) =>
      read(shape, shape.indices[shape.woodEnd + 6 * card], VERTEX.position),
    );
    const stack = new TransformStack();
    const inside = chain(root).flatMap(({ turn, length, apothem, endApothem }) => {
      stack.turn(turn);
      const [from, heading] = [stack.top.position, stack.top.heading].map(({ x, y, z }) => [x, y, z]);
      stack.advance(length);
      return cards.filter((card) => {
        const offset = minus(card, from);
        const along = dot(offset, heading);
        const thickness = apothem + ((endApothem - apothem) * along) / length;
        return along >= 0 && along <= length && dot(offset, offset) - along ** 2 < thickness ** 2;
      });
    });
    // An invented species may have more trunk than crown.
    if (SHIPPED.includes(species)) expect(inside).toEqual([]);
  });

  test.each(SPECIES_NAMES)('however a leaf card of the %s turns, its middle hardly ever cuts the trunk', (name) => {
    const species = SHIPPED[SPECIES_NAMES.indexOf(name)];
    // From each card's centre to the bark, in half widths of the card.
    const gaps = range(6).flatMap((seed) => {
      const shape = buildTree(species, seed);
      const axes = treeAxes(species, seed).filter(({ segment }) => segment.depth === 0 && segment.offset === 0);
      return range(treeSize(species).cards).map((card) => {
        const vertex = shape.indices[shape.woodEnd + 6 * card];
        const [centre, [half]] = [read(shape, vertex, VERTEX.position), read(shape, vertex, VERTEX.card + 3, 1)];
        return Math.min(
          ...axes.map(({ from, to, segment }) => {
            const along = Math.min(1, Math.max(0, dot(minus(centre, from), minus(to, from)) / segment.length ** 2));
            const nearest = from.map((part, axis) => part + along * (to[axis] - part));
            return (
              (distance(centre, nearest) - segment.apothem - along * (segment.endApothem - segment.apothem)) / half
            );
          }),
        );
      });
    });
    expect(gaps.filter((gap) => gap < 0.25).length).toBeLessThanOrEqual(0.015 * gaps.length);
  });

  function expectSound(shape: Shape): void {
    const { vertices, indices, reducedStart, woodEnd, reducedEnd } = shape;
    const count = vertices.length / VERTEX.stride;
    expect(vertices.every(Number.isFinite)).toBe(true);
    expect([new Set(indices).size, Math.max(...indices)]).toEqual([count, count - 1]);
    expect(reducedStart < woodEnd && woodEnd <= reducedEnd && reducedEnd <= indices.length).toBe(true);
    const faults = range(count).filter((vertex) => {
      const [x, y, z, ...normal] = read(shape, vertex, VERTEX.position, 6);
      const outside = Math.hypot(x, z) > shape.radius + 1e-4 || y > shape.height + 1e-4;
      return outside || Math.abs(Math.hypot(...normal) - 1) > 1e-3;
    });
    expect(faults).toEqual([]);
  }

  testTrees('is finite, has unit normals, uses every vertex and fits its bounds', 80, (species, seed) =>
    expectSound(buildTree(species, seed)),
  );

  test('boulders, logs and stumps are as sound', () =>
    [buildLog(), buildStump(), ...range(40).map(buildBoulder)].forEach(expectSound));

  testTrees('leaves the transform stack as it found it', 20, (species, seed) => {
    const stack = new TransformStack();
    stack.advance(3);
    const before = JSON.stringify(stack.top);
    meshSkeleton(growTree(species, seed), species, stack);
    expect([stack.depth, JSON.stringify(stack.top)]).toEqual([0, before]);
  });

  testTrees('is the same for the same seed, and differs for another', 20, (species, seed) => {
    const [first, other, again] = [seed, seed + 1, seed].map((one) => buildTree(species, one));
    expect(largestGap(first.vertices, again.vertices) + largestGap(first.indices, again.indices)).toBe(0);
    expect(largestGap(first.vertices, other.vertices)).toBeGreaterThan(0.01);
  });
});
