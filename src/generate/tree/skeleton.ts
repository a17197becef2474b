import type { Species } from '../../params/species.ts';
import { TRUNK_FOOTING } from './foot.ts';
import { growTree, type Segment } from './grow.ts';
import { TransformStack, type Vector } from './transform-stack.ts';

/** The axis of one segment. */
export interface Bone {
  from: Vector;
  to: Vector;
  depth: number;
}

function traceBranch(first: Segment, stack: TransformStack, bones: Bone[]): void {
  stack.push();
  stack.advance(first.offset);
  for (let segment: Segment | undefined = first; segment; segment = segment.next) {
    stack.turn(segment.turn);
    const from = { ...stack.top.position };
    for (const child of segment.children) traceBranch(child, stack, bones);
    stack.advance(segment.length);
    bones.push({ from, to: { ...stack.top.position }, depth: segment.depth });
  }
  stack.pop();
}

/** The lines that `buildTree` wraps in prisms. */
export function traceSkeleton(species: Species, seed: number): Bone[] {
  const stack = new TransformStack();
  const bones: Bone[] = [];
  stack.advance(-TRUNK_FOOTING * species.thickness);
  traceBranch(growTree(species, seed), stack, bones);
  return bones;
}
