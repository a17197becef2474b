import type { Rgb } from '../../../params/field.ts';
import { createRandom, type Random } from '../../random.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import { TransformStack, type Vector } from '../../tree/transform-stack.ts';
import { along, cross, dot, unit, type Triple } from '../../tree/triple.ts';
import { FINISH, type Paint } from './paints.ts';
import { cutRock, facetsAllRound, facetsOfBlock, solidShape } from './rock.ts';

/** A corner of a cross-section, and its normal. */
type Corner = [x: number, z: number, normalX: number, normalZ: number];

type StoneForm = 'cobble' | 'block';

const STONES_CUT = 8;
const ORIGIN: Vector = { x: 0, y: 0, z: 0 };
const LOG_SIDES = 9;
/** A log swells and shrinks by this share of its radius, about once in this many metres. */
const KNOTS = { swell: 0.07, spacing: 1.3 };
/** A board's normals lean this far toward its edges, which look worn for it. */
const WEAR = 0.22;

/** Puts logs, boards and stones together into one shape. Points are given in the frame on top of its stack. */
export class Builder {
  readonly random: Random;
  private readonly stack = new TransformStack();
  private vertices = new Float32Array(256 * VERTEX.stride);
  private count = 0;
  private readonly stones: Record<StoneForm, Shape[]> = { cobble: [], block: [] };
  private readonly fine: number[] = [];
  private indices: number[] = [];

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
    this.heading(from, to, (length) => {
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
    this.heading(from, to, (length) => this.prism(section, 2, length, [1, 1], paint));
  }

  /** A rounded stone, or a `block` with a flat top. `size` is half its extent. */
  stone(centre: Triple, [x, y, z]: Triple, paint: Paint, form: StoneForm, turns = this.random()): void {
    const { vertices, indices } = this.pickStone(form);
    const [first, tone] = [this.count, this.tone(paint, paint.colour)];
    const offset = 9 * this.random();
    this.at(centre, turns, () => {
      for (let at = 0; at < vertices.length; at += VERTEX.stride) {
        const [east, up, north] = [x * vertices[at], y * vertices[at + 1], z * vertices[at + 2]];
        const normal: Triple = [vertices[at + 3] / x, vertices[at + 4] / y, vertices[at + 5] / z];
        tone.openness = vertices[at + VERTEX.traits] * (paint.openness ?? 1);
        this.vertex([east, up, north], normal, [offset + east + 0.6 * up, north + 0.8 * up], tone);
      }
    });
    for (const index of indices) this.indices.push(first + index);
  }

  /** A flat, convex face, whose corners run anticlockwise as it is seen. Its grain runs along its first edge. */
  face(corners: Triple[], paint: Paint): void {
    const [a, b] = [1, 2].map((corner) => along(corners[corner], corners[0], -1));
    const normal = cross(b, a);
    const tone = this.tone(paint, paint.colour);
    const [grain, across] = [unit(a), unit(cross(normal, a))];
    const offset = 9 * this.random();
    this.fan(
      corners.map((corner) => this.vertex(corner, normal, [offset + dot(corner, across), dot(corner, grain)], tone)),
    );
  }

  /** What `build` adds is left out of the shape's reduced mesh, which casts its shadow and shows from afar. */
  detail(build: () => void): void {
    const { indices } = this;
    this.indices = this.fine;
    build();
    this.indices = indices;
  }

  finish(): Shape {
    const vertices = this.vertices.slice(0, this.count * VERTEX.stride);
    let [radius, height] = [0, 0];
    for (let at = 0; at < vertices.length; at += VERTEX.stride) {
      radius = Math.max(radius, Math.sqrt(vertices[at] ** 2 + vertices[at + 2] ** 2));
      height = Math.max(height, vertices[at + 1]);
    }
    const indices = Uint32Array.from(this.fine.concat(this.indices));
    return { ...solidShape(vertices, indices, radius, height), reducedStart: this.fine.length };
  }

  /** Runs `build` in a frame that heads from one point to another. */
  private heading(from: Triple, to: Triple, build: (length: number) => void): void {
    const [x, y, z] = to.map((value, axis) => value - from[axis]);
    const length = Math.hypot(x, y, z);
    this.at(from, 0, () => {
      this.stack.turn({ x: x / length, y: y / length, z: z / length });
      build(length);
    });
  }

  /** Cutting a stone is slow, so a few of each form are cut and then stretched to size. */
  private pickStone(form: StoneForm): Shape {
    const { random } = this;
    const isBlock = form === 'block';
    return (this.stones[form][Math.floor(STONES_CUT * random())] ??= cutRock({
      facets: isBlock ? facetsOfBlock(6, random) : facetsAllRound(12, random),
      grid: 7,
      hardness: isBlock ? 14 : 7,
      size: { x: 1, y: 1, z: 1 },
      lift: 0,
    }));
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
      const corners = outline.map(([x, z]) => this.vertex([x * swell, end * length, z * swell], normal, [x, z], ends));
      this.fan(end === 1 ? corners : corners.reverse());
    }
  }

  // A hut has tens of thousands of vertices, so this makes no arrays.
  private vertex(point: Triple, normal: Triple, uv: number[], paint: Paint): number {
    const at = this.count * VERTEX.stride;
    if (at === this.vertices.length) {
      const larger = new Float32Array(2 * at);
      larger.set(this.vertices);
      this.vertices = larger;
    }
    const { vertices } = this;
    this.writeTurned(at + VERTEX.position, point, 1, this.stack.top.position);
    this.writeTurned(at + VERTEX.normal, normal, 1 / Math.sqrt(dot(normal, normal)), ORIGIN);
    vertices[at + VERTEX.uv] = uv[0];
    vertices[at + VERTEX.uv + 1] = uv[1];
    for (let channel = 0; channel < 3; channel++) vertices[at + VERTEX.card + channel] = paint.colour[channel];
    vertices[at + VERTEX.traits] = paint.openness ?? 1;
    vertices[at + VERTEX.traits + 1] = paint.glow ?? 0;
    vertices[at + VERTEX.traits + 2] = paint.finish;
    vertices[at + VERTEX.traits + 3] = paint.moss ?? 0;
    return this.count++;
  }

  private writeTurned(at: number, local: Triple, scale: number, from: Vector): void {
    const { side, heading, front } = this.stack.top;
    this.vertices[at] = from.x + scale * (local[0] * side.x + local[1] * heading.x + local[2] * front.x);
    this.vertices[at + 1] = from.y + scale * (local[0] * side.y + local[1] * heading.y + local[2] * front.y);
    this.vertices[at + 2] = from.z + scale * (local[0] * side.z + local[1] * heading.z + local[2] * front.z);
  }

  /** The triangles of a convex polygon, whose corners run anticlockwise as it is seen. */
  private fan(corners: number[]): void {
    for (let at = 2; at < corners.length; at++) this.indices.push(corners[0], corners[at - 1], corners[at]);
  }
}
