// How blocks lie together. A boulder or a crag is about 2 wide at scale 1. Where there is a slope, it rises along +z.
import type { Random } from '../../random.ts';
import { lerp } from '../../scalar.ts';
import type { Block } from '../collider.ts';
import { breakBlock } from './blocks.ts';

/** Every outcrop is solid down to here, below its origin. */
export const ROOT = -1.9;

/** One large stone, a shoulder that has split from it, and a few small ones round its foot. */
export function pileBoulder(random: Random): Block[] {
  const start = 2 * Math.PI * random();
  const stone = (out: number, around: number, wide: number, y: number, tall: number): Block =>
    breakBlock(
      {
        centre: { x: out * Math.cos(start + around), y, z: out * Math.sin(start + around) },
        size: { x: wide * lerp(0.85, 1.15, random()), y: tall, z: wide * lerp(0.75, 1, random()) },
        chips: [wide > 0.4 ? 5 : 2, 0],
        taper: 0.3,
        tilt: 0.45,
        root: -0.9,
      },
      random,
    );
  return [
    stone(0.08, Math.PI, 0.82, 0.26, lerp(0.46, 0.6, random())),
    stone(0.62, 0, 0.48, 0.16, lerp(0.32, 0.46, random())),
    stone(0.98, lerp(1.1, 1.7, random()), 0.27, 0.08, 0.24),
    stone(0.95, lerp(3.2, 4.4, random()), 0.22, 0.04, 0.22),
  ];
}

export interface Bed {
  /** Its underside and its top. */
  ys: [from: number, to: number];
  /** The z of its face, and half its length. */
  front: number;
  halfWidth: number;
  blocks: number;
}

/** Beds of rock, one on another, each broken by joints into blocks that reach back into the hill as far as `back`. */
export function stackBeds(beds: Bed[], back: number, random: Random): Block[] {
  return beds.flatMap(({ ys: [from, to], front, halfWidth, blocks }, bed) => {
    const joints = Array.from({ length: blocks + 1 }, (_, joint) => (joint + 0.6 * (random() - 0.5)) / blocks);
    const shift = 0.3 * (random() - 0.5);
    const root = bed === 0 ? ROOT : from - 0.5;
    function block(x: number, halfLength: number, top: number, face: number, depth: number): Block {
      const centre = { x: shift + x, y: (from + top) / 2, z: face + depth / 2 };
      const size = { x: halfLength, y: 0.58 * (top - from), z: depth / 2 };
      return breakBlock({ centre, size, chips: [5, 0], taper: 0.13, tilt: 0.38, root }, random);
    }
    const row = joints.slice(1).map((right, at) => {
      const middle = joints[at] + right - 1;
      // Blocks stand back and sink toward a bed's ends, so that it runs out into the hill.
      const face = front + 0.45 * middle * middle + 0.22 * (random() - 0.5);
      const top = to - (to - from) * (0.5 * middle * middle + 0.3 * random() - 0.1);
      return block(halfWidth * middle, 1.4 * halfWidth * (right - joints[at]), top, face, lerp(0.7, 1, random()));
    });
    // One broad block behind them joins the bed to the hill.
    return [...row, block(0, 0.85 * halfWidth, to + 0.04, front + 0.35, back - front - 0.2)];
  });
}

/** Shards on a spiral, the largest in the middle. */
export function strewShards({ count, radius }: Record<'count' | 'radius', number>, random: Random): Block[] {
  return Array.from({ length: count }, (_, shard) => {
    const [out, around] = [Math.sqrt(shard / count) * lerp(0.8, 1.1, random()), 2.4 * shard + random()];
    const wide = radius * lerp(0.2, 0.06, out) * lerp(0.6, 1.3, random());
    const size = { x: wide * lerp(0.8, 1.4, random()), y: wide * lerp(0.35, 0.7, random()), z: wide };
    const centre = { x: radius * out * Math.cos(around), y: 0.15 * size.y, z: radius * out * Math.sin(around) };
    return breakBlock({ centre, size, chips: [2, 0], taper: 0.3, tilt: 0.7, root: -0.2 * radius }, random);
  });
}
