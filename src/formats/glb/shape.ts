import { VERTEX, type Shape } from '../../generate/tree/shape.ts';
import { along, cross, dot, unit, type Triple } from '../../generate/tree/triple.ts';
import { toLinear, type Geometry } from './builder.ts';

/** One of a vertex's vectors, in glTF's axes. */
const tripleAt = ({ vertices }: Shape, vertex: number, field: number): Triple => {
  const at = vertex * VERTEX.stride + field;
  return [vertices[at], vertices[at + 1], -vertices[at + 2]];
};

/** Gathers the parts of a shape as plain geometry, with its openness to the sky as vertex colour. */
class Surface implements Geometry {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  readonly uvs: number[] = [];
  readonly colours: number[] = [];
  readonly indices: number[] = [];

  constructor(
    private readonly shape: Shape,
    private readonly isPainted = false,
  ) {}

  /** Adds a copy of one of the shape's vertices, and gives its number. */
  vertex(source: number, position = tripleAt(this.shape, source, VERTEX.position)): number {
    const { vertices } = this.shape;
    const at = source * VERTEX.stride;
    const light = toLinear(Math.min(1, 0.75 + 0.3 * vertices[at + VERTEX.traits]));
    this.normals.push(...unit(tripleAt(this.shape, source, VERTEX.normal)));
    this.uvs.push(vertices[at + VERTEX.uv], vertices[at + VERTEX.uv + 1]);
    for (let channel = 0; channel < 3; channel++)
      this.colours.push(this.isPainted ? light * toLinear(Math.min(1, vertices[at + VERTEX.card + channel])) : light);
    return this.positions.push(...position) / 3 - 1;
  }

  /** The front is the side that the normals point to. */
  triangle(a: number, b: number, c: number): void {
    const [from, second, third] = [a, b, c].map((vertex) => this.positions.slice(3 * vertex, 3 * vertex + 3) as Triple);
    const face = cross(along(second, from, -1), along(third, from, -1));
    const agreement = [a, b, c].reduce(
      (sum, vertex) => sum + dot(face, this.normals.slice(3 * vertex, 3 * vertex + 3) as Triple),
      0,
    );
    this.indices.push(...(agreement >= 0 ? [a, b, c] : [a, c, b]));
  }
}

/** The wood of a tree, or all of a boulder or a log. What is built `isPainted`, and has a colour at each vertex. */
export function solidGeometry(shape: Shape, reduced: boolean, isPainted = false): Geometry {
  const surface = new Surface(shape, isPainted);
  const numbers: number[] = [];
  const vertex = (at: number): number => (numbers[shape.indices[at]] ??= surface.vertex(shape.indices[at]));
  for (let at = reduced ? shape.reducedStart : 0; at < shape.woodEnd; at += 3) {
    surface.triangle(vertex(at), vertex(at + 1), vertex(at + 2));
  }
  return surface;
}

/**
 * A leaf card turns to the viewer in our shader, which no other renderer has. So each becomes three fixed cards at
 * right angles, one of which is within 55° of facing any viewer.
 */
export function leafGeometry(shape: Shape, reduced: boolean): Geometry {
  const surface = new Surface(shape);
  for (let at = shape.woodEnd; at < (reduced ? shape.reducedEnd : shape.indices.length); at += 6) {
    const first = shape.indices[at];
    const fields = shape.vertices.subarray(first * VERTEX.stride);
    const half = fields[VERTEX.card + 3] * (reduced ? fields[VERTEX.traits + 2] : 1);
    const centre = tripleAt(shape, first, VERTEX.position);
    const axis = unit(tripleAt(shape, first, VERTEX.card));
    const side = unit(cross(axis, Math.abs(axis[1]) < 0.9 ? [0, 1, 0] : tripleAt(shape, first, VERTEX.normal)));
    const front = cross(axis, side);
    // The card across the axis is smaller, or sprays and strands would lose their direction.
    const cards = [
      [side, axis, half],
      [front, axis, half],
      [side, front, 0.7 * half],
    ] as const;
    for (const [right, up, reach] of cards) {
      const [a, b, c, d] = [0, 1, 2, 3].map((corner) => {
        const [u, v] = fields.subarray(corner * VERTEX.stride + VERTEX.uv);
        return surface.vertex(
          first + corner,
          along(along(centre, right, (2 * u - 1) * reach), up, (2 * v - 1) * reach),
        );
      });
      surface.triangle(a, b, d);
      surface.triangle(a, d, c);
    }
  }
  return surface;
}
