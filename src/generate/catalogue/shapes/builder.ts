import type { Rgb } from '../../../params/field.ts';
import { createRandom, type Random } from '../../random.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import { TransformStack } from '../../tree/transform-stack.ts';
import { FINISH, type Paint } from './paints.ts';
import { cutRock, facetsAllRound, facetsOfBlock, solidShape } from './rock.ts';

/** A point or a direction along the side, the heading and the front of the frame on top of the stack. */
export type Triple = [x: number, y: number, z: number];

/** A corner of a cross-section, and its normal. */
type Corner = [x: number, z: number, normalX: number, normalZ: number];

const LOG_SIDES = 9;
/** A log swells and shrinks by this share of its radius, about once in this many metres. */
const KNOTS = { swell: 0.07, spacing: 1.3 };
/** A board's normals lean this far toward its edges, which look worn for it. */
const WEAR = 0.22;

/** Puts logs, boards and stones together into one shape. Its vertices are as `VERTEX` says of what is built. */
export class Builder {
  readonly random: Random;
  private readonly stack = new TransformStack();
  private readonly vertices: number[] = [];
  private readonly indices: number[] = [];

  constructor(seed: number) {
    this.random = createRandom(seed);
  }

  /** A number within `most` of 0. */
  stray(most: number): number {
    return most * (2 * this.random() - 1);
  }

  /** Runs `build` in a frame that stands at `position`, turned clockwise about its heading. */
  at(position: Triple, turns: number, build: () => void): void {
    const { stack } = this;
    stack.push();
    stack.shift(...position);
    stack.spin(turns);
    build();
    stack.pop();
  }

  /** Round wood, with its ends sawn square. */
  log(from: Triple, to: Triple, radius: number, paint: Paint, sides = LOG_SIDES): void {
    const section = Array.from({ length: sides + 1 }, (_, corner): Corner => {
      const [x, z] = [Math.cos, Math.sin].map((wave) => wave((2 * Math.PI * corner) / sides));
      return [radius * x, radius * z, x, z];
    });
    this.along(from, to, (length) => {
      const rings = 2 + Math.floor(length / KNOTS.spacing);
      const swells = Array.from({ length: rings }, () => 1 + this.stray(KNOTS.swell));
      this.prism(section, 1, length, swells, paint);
    });
  }

  /** Sawn wood. `width` lies along x and `depth` along z, as they are after the shortest turn from upright. */
  board(from: Triple, to: Triple, width: number, depth: number, paint: Paint): void {
    // prettier-ignore
    const signs = [[1, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
    const section = signs.slice(1).flatMap((end, side) => {
      const start = signs[side];
      const [outX, outZ] = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
      return [start, end].map(([x, z]): Corner => [(x * width) / 2, (z * depth) / 2, outX + WEAR * x, outZ + WEAR * z]);
    });
    this.along(from, to, (length) => this.prism(section, 2, length, [1, 1], paint));
  }

  /** A rounded stone, or a `block` with a flat top. `size` is half its extent. */
  stone(centre: Triple, [x, y, z]: Triple, paint: Paint, form: 'cobble' | 'block', turns = this.random()): void {
    const isBlock = form === 'block';
    const facets = isBlock ? facetsOfBlock(6, this.random) : facetsAllRound(12, this.random);
    const { vertices, indices } = cutRock({ facets, grid: 7, hardness: isBlock ? 14 : 7, size: { x, y, z }, lift: 0 });
    const [first, tone] = [this.count, this.tone(paint, paint.colour)];
    const offset = 9 * this.random();
    this.at(centre, turns, () => {
      for (let at = 0; at < vertices.length; at += VERTEX.stride) {
        const [east, up, north, ...normal] = vertices.subarray(at, at + VERTEX.uv);
        const openness = vertices[at + VERTEX.traits] * (paint.openness ?? 1);
        const uv = [offset + east + 0.6 * up, north + 0.8 * up];
        this.vertex([east, up, north], normal as Triple, uv, { ...tone, openness });
      }
    });
    for (const index of indices) this.indices.push(first + index);
  }

  /** A flat, convex face. Its grain runs along x. */
  face(corners: Triple[], normal: Triple, paint: Paint): void {
    this.fan(corners.map((corner) => this.vertex(corner, normal, [corner[1] + corner[2], corner[0]], paint)));
  }

  finish(): Shape {
    const { vertices } = this;
    let [radius, height] = [0, 0];
    for (let at = 0; at < vertices.length; at += VERTEX.stride) {
      radius = Math.max(radius, Math.hypot(vertices[at], vertices[at + 2]));
      height = Math.max(height, vertices[at + 1]);
    }
    return solidShape(Float32Array.from(vertices), Uint32Array.from(this.indices), radius, height);
  }

  private get count(): number {
    return this.vertices.length / VERTEX.stride;
  }

  /** Runs `build` in a frame that heads from one point to another. */
  private along(from: Triple, to: Triple, build: (length: number) => void): void {
    const [x, y, z] = to.map((value, axis) => value - from[axis]);
    const length = Math.hypot(x, y, z);
    this.at(from, 0, () => {
      this.stack.turn({ x: x / length, y: y / length, z: z / length });
      build(length);
    });
  }

  /** One part's own shade of a colour, a little warmer or cooler too. */
  private tone(paint: Paint, [red, green, blue]: Rgb): Paint {
    const [light, warmth] = [1 + this.stray(paint.variety), this.stray(paint.variety / 4)];
    return { ...paint, colour: [red * (light + warmth), green * light, blue * (light - warmth)] };
  }

  /** A section drawn out along the heading, with a ring for each of `swells`. A side starts at every `step`th corner. */
  private prism(section: Corner[], step: number, length: number, swells: number[], paint: Paint): void {
    const sides = this.tone(paint, paint.colour);
    const [grainU, grainV] = [9 * this.random(), 30 * this.random()];
    swells.forEach((swell, ring) => {
      const y = (length * ring) / (swells.length - 1);
      let around = grainU;
      section.forEach(([x, z, normalX, normalZ], corner) => {
        if (corner > 0) around += Math.hypot(x - section[corner - 1][0], z - section[corner - 1][1]);
        const last = this.vertex([x * swell, y, z * swell], [normalX, 0, normalZ], [around, grainV + y], sides);
        const below = last - section.length;
        if (ring > 0 && corner > 0 && (corner - 1) % step === 0) this.fan([below - 1, below, last, last - 1]);
      });
    });
    const ends = paint.ends ? { ...this.tone(paint, paint.ends), finish: FINISH.endGrain } : sides;
    const outline = section.slice(0, -1).filter((_, corner) => corner % step === 0);
    for (const end of [0, 1]) {
      const swell = swells.at(-end)!;
      const normal: Triple = [0, 2 * end - 1, 0];
      this.fan(outline.map(([x, z]) => this.vertex([x * swell, end * length, z * swell], normal, [x, z], ends)));
    }
  }

  private vertex(point: Triple, normal: Triple, uv: number[], paint: Paint): number {
    const { position, side, heading, front } = this.stack.top;
    const { vertices } = this;
    const toUnit = 1 / Math.hypot(...normal);
    const axes = ['x', 'y', 'z'] as const;
    for (const axis of axes)
      vertices.push(position[axis] + point[0] * side[axis] + point[1] * heading[axis] + point[2] * front[axis]);
    for (const axis of axes)
      vertices.push(toUnit * (normal[0] * side[axis] + normal[1] * heading[axis] + normal[2] * front[axis]));
    vertices.push(...uv, ...paint.colour, 0, paint.openness ?? 1, paint.glow ?? 0, paint.finish, paint.moss ?? 0);
    return this.count - 1;
  }

  /** The triangles of a convex polygon, wound so that they show from the side of its normal. */
  private fan(corners: number[]): void {
    const read = (corner: number, field: number): number[] =>
      this.vertices.slice(corners[corner] * VERTEX.stride + field, corners[corner] * VERTEX.stride + field + 3);
    const [origin, normal] = [read(0, VERTEX.position), read(0, VERTEX.normal)];
    const [a, b] = [1, 2].map((corner) => read(corner, VERTEX.position).map((value, axis) => value - origin[axis]));
    const facing = normal.reduce(
      (sum, value, axis) =>
        sum + value * (a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]),
      0,
    );
    const order = facing > 0 ? corners.toReversed() : corners;
    for (let corner = 2; corner < order.length; corner++) this.indices.push(order[0], order[corner - 1], order[corner]);
  }
}
