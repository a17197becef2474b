import type { Species } from '../../params/species.ts';
import { Crown, type Foliage } from './crown.ts';
import { growTree, TRUNK_FOOTING, type Segment } from './grow.ts';
import { VERTEX, type Shape } from './shape.ts';
import { TransformStack, type Frame } from './transform-stack.ts';

const SIDES = 6;
/** The first corner is repeated, to close the bark's seam. */
const RING = SIDES + 1;
const CORNER_COS = Array.from({ length: RING }, (_, corner) => Math.cos(((corner % SIDES) * 2 * Math.PI) / SIDES));
const CORNER_SIN = Array.from({ length: RING }, (_, corner) => Math.sin(((corner % SIDES) * 2 * Math.PI) / SIDES));
const APOTHEM_TO_RADIUS = 2 / Math.sqrt(3);
const APOTHEM_TO_GIRTH = SIDES * APOTHEM_TO_RADIUS;
/** One repeat of the bark covers about this many metres of a trunk. */
const BARK_WIDTH = 0.9;
/** Wood thinner than this apothem, in metres, hides among the leaves and is left out of the reduced mesh. */
const THIN_WOOD = 0.085;

/** The ring that a segment starts from, and how its branch wears the bark. */
interface Joint {
  ring: number;
  barkRepeats: number;
  barkV: number;
}

/** Writes prisms into arrays of exactly the right size. */
class WoodWriter {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
  readonly woodEnd: number;
  vertexCount = 0;
  /** Thin wood fills its range from the start and thick wood from the end, and they meet here. */
  thinEnd = 0;
  radius = 0.01;
  height = 0.01;
  private thickStart: number;

  constructor(
    counts: PartCounts,
    private readonly thinWood: number,
  ) {
    const floats = ((counts.segments + counts.branches) * RING + counts.cards * 4) * VERTEX.stride;
    this.woodEnd = this.thickStart = counts.segments * SIDES * 6;
    const indexCount = this.woodEnd + counts.cards * 6;
    const buffer = new ArrayBuffer((floats + indexCount) * 4);
    this.vertices = new Float32Array(buffer, 0, floats);
    this.indices = new Uint32Array(buffer, floats * 4, indexCount);
  }

  addRing({ position, side, heading, front }: Frame, apothem: number, joint: Joint, isTrunk: boolean): number {
    const { vertices } = this;
    const radius = apothem * APOTHEM_TO_RADIUS;
    const reach = Math.sqrt(position.x * position.x + position.z * position.z);
    const barkWidth = (apothem * APOTHEM_TO_GIRTH) / joint.barkRepeats;
    for (let corner = 0, at = this.vertexCount * VERTEX.stride; corner < RING; corner++, at += VERTEX.stride) {
      const x = side.x * CORNER_COS[corner] + front.x * CORNER_SIN[corner];
      const y = side.y * CORNER_COS[corner] + front.y * CORNER_SIN[corner];
      const z = side.z * CORNER_COS[corner] + front.z * CORNER_SIN[corner];
      vertices[at] = position.x + x * radius;
      vertices[at + 1] = position.y + y * radius;
      vertices[at + 2] = position.z + z * radius;
      vertices[at + 3] = x;
      vertices[at + 4] = y;
      vertices[at + 5] = z;
      vertices[at + 6] = (corner * joint.barkRepeats) / SIDES;
      vertices[at + 7] = joint.barkV;
      vertices[at + 8] = heading.x;
      vertices[at + 9] = heading.y;
      vertices[at + 10] = heading.z;
      vertices[at + 12] = isTrunk ? 0.8 : 0.55;
      vertices[at + 13] = position.y > 1 ? reach : 0;
      vertices[at + 14] = barkWidth;
    }
    this.radius = Math.max(this.radius, reach + radius);
    this.height = Math.max(this.height, position.y + radius);
    return (this.vertexCount += RING) - RING;
  }

  /** Six quads between two rings, and no caps. */
  addPrism(from: number, to: number, segment: Segment): void {
    const { indices } = this;
    const isThin = segment.depth > 0 && segment.apothem < this.thinWood;
    let at = isThin ? (this.thinEnd += SIDES * 6) - SIDES * 6 : (this.thickStart -= SIDES * 6);
    for (let corner = 0; corner < SIDES; corner++, at += 6) {
      indices[at] = indices[at + 3] = from + corner;
      indices[at + 1] = from + corner + 1;
      indices[at + 2] = indices[at + 4] = to + corner + 1;
      indices[at + 5] = to + corner;
    }
  }
}

interface PartCounts {
  segments: number;
  branches: number;
  cards: number;
}

function countParts(first: Segment, counts: PartCounts): PartCounts {
  counts.branches++;
  for (let segment: Segment | undefined = first; segment; segment = segment.next) {
    counts.segments++;
    counts.cards += segment.leaves.length;
    for (const child of segment.children) countParts(child, counts);
  }
  return counts;
}

function emitBranch(first: Segment, stack: TransformStack, wood: WoodWriter, crown: Crown): void {
  stack.push();
  stack.advance(first.offset);
  if (first.depth === 1) crown.startBough();
  const joint = {
    ring: -1,
    barkRepeats: Math.max(1, Math.round((first.endApothem * APOTHEM_TO_GIRTH) / BARK_WIDTH)),
    barkV: 0,
  };
  for (let segment: Segment | undefined = first; segment; segment = segment.next) {
    stack.turn(segment.turn);
    if (joint.ring < 0) joint.ring = wood.addRing(stack.top, segment.apothem, joint, segment.depth === 0);
    for (const child of segment.children) emitBranch(child, stack, wood, crown);
    for (const leaf of segment.leaves) crown.addLeaf(stack.top, leaf);
    stack.advance(segment.length);
    // Bark shrinks along the branch as it does round it, so its pattern is never stretched.
    joint.barkV +=
      (2 * segment.length * joint.barkRepeats) / ((segment.apothem + segment.endApothem) * APOTHEM_TO_GIRTH);
    // Sharing a ring with the next segment leaves no gap at the bend.
    const end = wood.addRing(stack.top, segment.endApothem, joint, segment.depth === 0);
    wood.addPrism(joint.ring, end, segment);
    joint.ring = end;
  }
  stack.pop();
}

/** Walks a skeleton from wherever `stack` stands, and gives its mesh. */
export function meshSkeleton(root: Segment, foliage: Foliage, stack = new TransformStack()): Shape {
  const counts = countParts(root, { segments: 0, branches: 0, cards: 0 });
  const wood = new WoodWriter(counts, counts.cards > 0 ? THIN_WOOD : 0);
  const crown = new Crown(wood.vertices, wood.vertices.length / VERTEX.stride - counts.cards * 4, foliage);
  emitBranch(root, stack, wood, crown);
  const { vertices, indices, woodEnd } = wood;
  const leaves = crown.finish(indices, woodEnd);
  return {
    vertices,
    indices,
    reducedStart: wood.thinEnd,
    woodEnd,
    reducedEnd: leaves.reducedEnd,
    radius: Math.max(wood.radius, leaves.radius),
    height: Math.max(wood.height, leaves.height),
  };
}

/** A finished tree, standing at the origin. */
export function buildTree(species: Species, seed: number): Shape {
  const stack = new TransformStack();
  stack.advance(-TRUNK_FOOTING * species.thickness);
  return meshSkeleton(growTree(species, seed), species, stack);
}
