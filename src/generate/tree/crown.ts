import type { Species } from '../../params/species.ts';
import { clamp } from '../scalar.ts';
import { CARD_CORNERS } from '../textures/leaves.ts';
import type { Leaf } from './grow.ts';
import { VERTEX } from './shape.ts';
import type { Frame } from './transform-stack.ts';

const CARD = 4 * VERTEX.stride;
/** The reduced mesh keeps one card in this many, this much larger, which covers about the same outline. */
const REDUCED = { every: 3, scale: 1.29 };
/** How far a heap of leaves strays from its twig, in its own half widths, and how far it tips from upright. */
const HEAP = { scatter: 0.72, tip: 0.45 };
/** A frond's centre lies this many half widths out along its axis, and fronds fan out from their twig by this much. */
const FROND = { stalk: 0.62, fan: 0.6 };
/** What a card's place in its clump counts for in its normal, against its place in the whole crown. */
const CLUMP_ROUNDNESS = 0.7;
/** A card's openness to the sky: at the heart of a crown, and what it gains outward and upward, in crown and clump. */
const OPENNESS = { heart: 0.18, outward: 0.34, upward: 0.24, clumpOutward: 0.14, clumpUpward: 0.22 };

export type Foliage = Pick<Species, 'droop' | 'thickness' | 'leafShape' | 'forks'>;

/** Writes a tree's leaf cards, and then lights them as soft clumps, light above and dark within. */
export class Crown {
  count = 0;
  /** The first card of each clump. */
  private readonly clumps: number[] = [];

  constructor(
    private readonly vertices: Float32Array,
    private readonly firstVertex: number,
    private readonly species: Foliage,
  ) {}

  /** A clump is all that grows from a branch that forks for the last time. */
  startBranch(depth: number): void {
    if (depth === Math.max(1, this.species.forks)) this.clumps.push(this.count);
  }

  addLeaf({ position, heading }: Frame, leaf: Leaf): void {
    const { vertices } = this;
    const { droop, thickness, leafShape } = this.species;
    const half = leaf.size / 2;
    // A frond grows out of its twig, and hangs unless that rises. A heap is painted lit from above, so it stays upright.
    const isFrond = leafShape === 'spray' || leafShape === 'strand';
    const hang = droop * (1 - Math.max(0, heading.y) ** 4 * (1 - droop * droop));
    const along = isFrond ? 1 - hang : HEAP.tip;
    const wobble = isFrond ? FROND.fan * (1 - 0.85 * droop) : HEAP.tip;
    const axisX = heading.x * along + wobble * leaf.x;
    const axisY = heading.y * along + 0.4 * wobble * leaf.y + (isFrond ? -hang : 1);
    const axisZ = heading.z * along + wobble * leaf.z;
    const toUnit = 1 / Math.sqrt(axisX * axisX + axisY * axisY + axisZ * axisZ + 1e-9);
    const stalk = isFrond ? FROND.stalk * half * toUnit : 0;
    const scatter = isFrond ? 0 : HEAP.scatter * half;
    const x = position.x + heading.x * leaf.offset + stalk * axisX + scatter * leaf.x;
    const z = position.z + heading.z * leaf.offset + stalk * axisZ + scatter * leaf.z;
    // A card turns about its centre, so its inner half stays clear of the trunk from every side.
    const clear = Math.max(1, (0.5 * half + thickness * Math.min(1, half * half)) / Math.sqrt(x * x + z * z + 1e-6));

    const at = this.cardAt(this.count);
    vertices[at] = x * clear;
    vertices[at + 1] = position.y + heading.y * leaf.offset + stalk * axisY + 0.5 * scatter * leaf.y;
    vertices[at + 2] = z * clear;
    vertices[at + 8] = axisX * toUnit;
    vertices[at + 9] = axisY * toUnit;
    vertices[at + 10] = axisZ * toUnit;
    vertices[at + 11] = half;
    vertices[at + 14] = this.count++ % REDUCED.every ? 0 : REDUCED.scale;
    vertices[at + 15] = leaf.x * leaf.z;
  }

  /** Gives the cards their normals, corners and indices. */
  finish(indices: Uint32Array, firstIndex: number): { reducedEnd: number; radius: number; height: number } {
    const { vertices, count, clumps } = this;
    const crown = this.measure(0, count);
    let reducedEnd = firstIndex;
    let othersStart = indices.length;
    let radius = 0;
    let height = 0;
    for (let index = 0; index < clumps.length; index++) {
      const end = clumps[index + 1] ?? count;
      const clump = this.measure(clumps[index], end);
      for (let card = clumps[index]; card < end; card++) {
        const at = this.cardAt(card);
        const x = vertices[at];
        const y = vertices[at + 1];
        const z = vertices[at + 2];
        const outX = (x - crown.x) / crown.width;
        const outY = (y - crown.y) / crown.tall;
        const outZ = (z - crown.z) / crown.width;
        const clumpX = (x - clump.x) / clump.width;
        const clumpY = (2 * (y - clump.y)) / (clump.width + clump.tall);
        const clumpZ = (z - clump.z) / clump.width;
        const normalX = outX + CLUMP_ROUNDNESS * clumpX;
        const normalY = outY * Math.min(1, crown.width / crown.tall) + CLUMP_ROUNDNESS * clumpY + 0.4;
        const normalZ = outZ + CLUMP_ROUNDNESS * clumpZ;
        const toUnit = 1 / Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ + 1e-9);
        const reach = Math.sqrt(x * x + z * z);
        vertices[at + 3] = normalX * toUnit;
        vertices[at + 4] = normalY * toUnit;
        vertices[at + 5] = normalZ * toUnit;
        vertices[at + 12] = clamp(
          OPENNESS.heart +
            OPENNESS.outward * Math.sqrt(outX * outX + outY * outY + outZ * outZ) +
            OPENNESS.upward * outY +
            OPENNESS.clumpOutward * Math.sqrt(clumpX * clumpX + clumpZ * clumpZ) +
            OPENNESS.clumpUpward * clumpY,
          0.33,
          1,
        );
        vertices[at + 13] = reach;
        this.copyToCorners(at);
        radius = Math.max(radius, reach + vertices[at + 11] * REDUCED.scale);
        height = Math.max(height, y + vertices[at + 11] * REDUCED.scale);

        const first = vertices[at + 14] > 0 ? (reducedEnd += 6) - 6 : (othersStart -= 6);
        const corner = this.firstVertex + card * 4;
        indices[first] = indices[first + 3] = corner;
        indices[first + 1] = corner + 1;
        indices[first + 2] = indices[first + 4] = corner + 3;
        indices[first + 5] = corner + 2;
      }
    }
    return { reducedEnd, radius, height };
  }

  private cardAt(card: number): number {
    return this.firstVertex * VERTEX.stride + card * CARD;
  }

  /** Corners differ only in their texture coordinates. */
  private copyToCorners(at: number): void {
    const { vertices } = this;
    for (let field = at; field < at + VERTEX.stride; field++) {
      vertices[field + VERTEX.stride] =
        vertices[field + 2 * VERTEX.stride] =
        vertices[field + 3 * VERTEX.stride] =
          vertices[field];
    }
    const corners = CARD_CORNERS[this.species.leafShape];
    for (let corner = 0, uv = at + VERTEX.uv; corner < 4; corner++, uv += VERTEX.stride) {
      vertices[uv] = corners[corner][0];
      vertices[uv + 1] = corners[corner][1];
    }
  }

  /** The centre of some cards, and how far they typically reach sideways and upward. */
  private measure(from: number, to: number): { x: number; y: number; z: number; width: number; tall: number } {
    const { vertices } = this;
    const share = 1 / Math.max(1, to - from);
    let x = 0;
    let y = 0;
    let z = 0;
    let flatSquares = 0;
    let tallSquares = 0;
    for (let at = this.cardAt(from), end = this.cardAt(to); at < end; at += CARD) {
      x += vertices[at] * share;
      y += vertices[at + 1] * share;
      z += vertices[at + 2] * share;
      flatSquares += (vertices[at] * vertices[at] + vertices[at + 2] * vertices[at + 2]) * share;
      tallSquares += vertices[at + 1] * vertices[at + 1] * share;
    }
    const width = 1.25 * Math.sqrt(Math.max(0.01, flatSquares - x * x - z * z));
    return { x, y, z, width, tall: 1.75 * Math.sqrt(Math.max(0.01, tallSquares - y * y)) };
  }
}
