import { gridIndices } from '../grid.ts';
import { BOULDER_RADIUS, LOG_LENGTH, LOG_RADIUS } from './kinds.ts';
import { createRandom } from '../random.ts';
import type { Segment } from '../tree/grow.ts';
import { meshSkeleton } from '../tree/mesh.ts';
import { VERTEX, type Shape } from '../tree/shape.ts';
import { TransformStack } from '../tree/transform-stack.ts';

/** Vertices along each side of the square that is folded round a boulder. */
const BOULDER_GRID = 11;
const FACETS = 17;
/** Higher values sharpen the edges between facets. */
const EDGE_HARDNESS = 26;
const SQUASH = 0.78;

/** A ball cut by random planes, with its edges worn round. */
export function buildBoulder(seed: number): Shape {
  const random = createRandom(seed);
  const planes = Array.from({ length: FACETS }, (_, facet) => {
    const y = 1 - (2 * facet + 1) / FACETS;
    const around = facet * 2.4 + 1.2 * random();
    const flat = Math.sqrt(1 - y * y);
    return {
      x: flat * Math.cos(around),
      y,
      z: flat * Math.sin(around),
      distance: BOULDER_RADIUS * (0.7 + 0.32 * random()),
    };
  });

  const vertices = new Float32Array(BOULDER_GRID ** 2 * VERTEX.stride);
  let reach = 0;
  for (let index = 0; index < BOULDER_GRID ** 2; index++) {
    // Rings of the square become latitudes: its centre is the top, and its border is buried.
    const u = (2 * (index % BOULDER_GRID)) / (BOULDER_GRID - 1) - 1;
    const v = (2 * Math.floor(index / BOULDER_GRID)) / (BOULDER_GRID - 1) - 1;
    const fromTop = Math.max(Math.abs(u), Math.abs(v)) * 2.5;
    const flat = Math.sin(fromTop) / (Math.hypot(u, v) || 1);
    const [x, y, z] = [u * flat, Math.cos(fromTop), v * flat];

    const pulls = planes.map(
      (plane) => (Math.max(0, plane.x * x + plane.y * y + plane.z * z) / plane.distance) ** EDGE_HARDNESS,
    );
    const radius = pulls.reduce((sum, pull) => sum + pull) ** (-1 / EDGE_HARDNESS);
    const [normalX, normalY, normalZ] = (['x', 'y', 'z'] as const).map((axis) =>
      planes.reduce((sum, plane, facet) => sum + plane[axis] * pulls[facet], 0),
    );
    const toUnit = 1 / Math.hypot(normalX, normalY / SQUASH, normalZ);
    const at = index * VERTEX.stride;
    reach = Math.max(reach, radius * Math.abs(Math.sin(fromTop)));
    vertices.set(
      [
        x * radius,
        y * radius * SQUASH + 0.15,
        z * radius,
        normalX * toUnit,
        (normalY / SQUASH) * toUnit,
        normalZ * toUnit,
      ],
      at,
    );
    vertices[at + VERTEX.traits] = Math.min(1, 0.7 + 0.5 * y);
  }
  const indices = gridIndices(BOULDER_GRID);
  return {
    vertices,
    indices,
    reducedStart: 0,
    woodEnd: indices.length,
    reducedEnd: indices.length,
    radius: reach,
    height: 1.1 * BOULDER_RADIUS,
  };
}

/** A fallen trunk along the x axis, with broken ends and a stub or two. */
export function buildLog(): Shape {
  const ahead = { x: 0, y: 1, z: 0 };
  const piece = (length: number, from: number, to: number, next?: Segment, children: Segment[] = []): Segment => ({
    depth: 0,
    offset: 0,
    turn: ahead,
    length,
    apothem: from * LOG_RADIUS,
    endApothem: to * LOG_RADIUS,
    next,
    children,
    leaves: [],
  });
  const stub = (offset: number, z: number): Segment => ({
    ...piece(0.65, 0.35, 0.2, piece(0.1, 0.2, 0)),
    offset,
    turn: { x: -0.64, y: 0.48, z },
  });
  const tip = piece(0.35, 0.7, 0);
  const log = piece(
    0.08,
    0,
    1.1,
    piece(1, 1.1, 0.95, piece(LOG_LENGTH - 1.43, 0.95, 0.7, tip, [stub(0.9, 0.6), stub(2.3, -0.6)])),
  );

  const stack = new TransformStack();
  stack.advance(0.6 * LOG_RADIUS);
  stack.turn({ x: 1, y: 0, z: 0 });
  stack.advance(-LOG_LENGTH / 2);
  return meshSkeleton(log, { droop: 0, leafShape: 'oval', thickness: LOG_RADIUS }, stack);
}
