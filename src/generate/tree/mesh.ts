import type { Species } from '../../params/species.ts';
import { Crown, type Foliage } from './crown.ts';
import { TRUNK_FOOTING } from './foot.ts';
import { growTree, type Segment } from './grow.ts';
import type { Shape } from './shape.ts';
import { TransformStack } from './transform-stack.ts';
import { OPENNESS, sidesOf, startTube, WoodWriter, type WoodSize } from './wood.ts';

/** Wood thinner than this apothem, in metres, hides among the leaves and is left out of the reduced mesh. */
const THIN_WOOD = 0.095;
/** On a slender plant, that limit is this share of the trunk's apothem. */
const THIN_SHARE = 0.5;

interface PartCounts extends WoodSize {
  cards: number;
}

function countParts(first: Segment, counts: PartCounts): PartCounts {
  // A ring repeats its first corner, to close the bark's seam.
  const sides = sidesOf(first);
  counts.vertices += sides + 1;
  for (let segment: Segment | undefined = first; segment; segment = segment.next) {
    counts.vertices += sides + 1;
    counts.quads += sides;
    counts.cards += segment.leaves.length;
    for (const child of segment.children) countParts(child, counts);
  }
  return counts;
}

function emitBranch(first: Segment, stack: TransformStack, wood: WoodWriter, crown: Crown): void {
  stack.push();
  stack.advance(first.offset);
  crown.startBranch(first.depth);
  const tube = startTube(first);
  for (let segment: Segment | undefined = first; segment; segment = segment.next) {
    stack.turn(segment.turn);
    if (segment === first) wood.addRing(tube, stack.top, segment.apothem, segment.spread);
    for (const child of segment.children) emitBranch(child, stack, wood, crown);
    for (const leaf of segment.leaves) crown.addLeaf(stack.top, leaf);
    stack.advance(segment.length);
    if (crown.count > 0) tube.openness = OPENNESS.inCrown;
    wood.addPrism(tube, stack.top, segment);
  }
  stack.pop();
}

/** Walks a skeleton from wherever `stack` stands, and gives its mesh. */
export function meshSkeleton(root: Segment, foliage: Foliage, stack = new TransformStack()): Shape {
  const counts = countParts(root, { vertices: 0, quads: 0, cards: 0 });
  const wood = new WoodWriter(
    counts,
    counts.cards,
    counts.cards > 0 ? Math.min(THIN_WOOD, THIN_SHARE * foliage.thickness) : 0,
  );
  const crown = new Crown(wood.vertices, counts.vertices, foliage);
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
