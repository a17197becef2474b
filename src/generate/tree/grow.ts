import { oversize, SEGMENTS, type Species } from '../../params/species.ts';
import { createRandom } from '../random.ts';
import { lerp, RADIANS } from '../scalar.ts';
import { TransformStack, type Vector } from './transform-stack.ts';

/** A straight piece of wood. A tree is one of these, with children. */
export interface Segment {
  /** 0 for the trunk and roots, 1 for boughs, then one more at each fork. */
  depth: number;
  /** How far along its parent it starts, in metres. */
  offset: number;
  /** Its direction in its parent's frame. */
  turn: Vector;
  length: number;
  /** Apothem of the hexagon at each end. */
  apothem: number;
  endApothem: number;
  /** The segment that carries the same branch on. */
  next?: Segment;
  /** Side branches. */
  children: Segment[];
  leaves: Leaf[];
}

/** A cluster of leaves, `offset` metres along its segment, with three random numbers from -1 to 1 to place it. */
export interface Leaf extends Vector {
  offset: number;
  size: number;
}

/** How deep the trunk starts below the origin, in trunk apothems, so that no slope uncovers its foot. */
export const TRUNK_FOOTING = 3.4;
const GOLDEN_ANGLE = 2.39996;
/** Where each of the trunk's segments ends, as a share of its height. They are short where the flare curves. */
const TRUNK_JOINTS = [0.012, 0.055, 0.15, 0.28, 0.42, 0.56, 0.7, 0.85, 1];

function direction(azimuth: number, tiltDegrees: number): Vector {
  const sine = Math.sin(tiltDegrees * RADIANS);
  return { x: sine * Math.cos(azimuth), y: Math.cos(tiltDegrees * RADIANS), z: sine * Math.sin(azimuth) };
}

function segment(depth: number, turn: Vector, length: number, apothem: number, endApothem: number): Segment {
  return { depth, offset: 0, turn, length, apothem, endApothem, next: undefined, children: [], leaves: [] };
}

/** Grows a skeleton recursively. The same species and seed always give the same tree. */
export function growTree(species: Species, seed: number): Segment {
  const problem = oversize(species);
  if (problem) throw new RangeError(`This tree ${problem}.`);
  const random = createRandom(seed);
  const spread = (): number => 2 * random() - 1;
  // Growth follows its own turtle, to know which way is up.
  const stack = new TransformStack();
  let azimuth = random() * 2 * Math.PI;

  /** A small random turn, pulled toward the sky by `lift`. */
  function bend(lift: number, gnarl: number): Vector {
    const { side, front } = stack.top;
    const x = gnarl * spread() + lift * side.y;
    const z = gnarl * spread() + lift * front.y;
    const scale = 1 / Math.sqrt(x * x + 1 + z * z);
    return { x: x * scale, y: scale, z: z * scale };
  }

  function growBranch(depth: number, turn: Vector, length: number, apothem: number, leafSize: number): Segment {
    const count = depth === 1 ? SEGMENTS.bough : SEGMENTS.twig;
    const lift = depth === 1 ? species.lift : 0.25 * (1 - species.droop) - 1.6 * species.droop;
    const outermost = depth > species.forks;
    const sprouts = outermost ? species.leaves : species.twigs;
    const bare = outermost ? 0.25 : 0.36;
    const step = length / count;
    let sprout = 0;

    function growSegment(index: number, ownTurn: Vector): Segment {
      const grown = segment(
        depth,
        ownTurn,
        step,
        apothem * thinning(index / count),
        apothem * thinning((index + 1) / count),
      );
      stack.turn(ownTurn);
      for (; sprout < sprouts; sprout++) {
        const along = lerp(bare, outermost ? 1 : 0.98, (sprout + 1) / sprouts);
        const within = along * count - index;
        if (within > 1 && index < count - 1) break;
        if (outermost) {
          grown.leaves.push({
            x: spread(),
            y: spread(),
            z: spread(),
            offset: within * step,
            size: leafSize * (0.8 + 0.4 * random()),
          });
          continue;
        }
        // The last twig carries the branch's line on; the others spiral round it.
        const tilt = species.twigAngle * (sprout === sprouts - 1 ? 0.25 : 1 + 0.25 * spread());
        const twigLength = length * species.twigLength * (1.25 - 0.5 * along) * (1 + 0.2 * spread());
        const twig = growBranch(
          depth + 1,
          direction((azimuth += GOLDEN_ANGLE), tilt),
          twigLength,
          0.7 * lerp(grown.apothem, grown.endApothem, within),
          leafSize,
        );
        twig.offset = within * step;
        grown.children.push(twig);
      }
      if (index + 1 < count) grown.next = growSegment(index + 1, bend(lift, species.gnarl));
      return grown;
    }
    const thinning = (along: number): number =>
      1 - along * (outermost ? 1 : 0.72) - (along === 1 && !outermost ? 0.16 : 0);

    stack.push();
    const first = growSegment(0, turn);
    stack.pop();
    return first;
  }

  function growRoot(around: number, apothem: number): Segment {
    const root = segment(
      0,
      direction(around, 118 + 6 * spread()),
      species.thickness * (2.4 + random()),
      apothem,
      0.55 * apothem,
    );
    root.next = segment(
      0,
      { x: 0.28 * Math.cos(around), y: 0.96, z: 0.28 * Math.sin(around) },
      species.thickness * 4,
      root.endApothem,
      0,
    );
    return root;
  }

  const height = species.height * (1 + 0.1 * spread());
  const trunkApothem = (along: number): number =>
    species.thickness *
    (1 - along * (0.55 + 0.45 * along * along) + species.flare * Math.max(0, 1 - along / 0.15) ** 4);
  let bough = 0;

  function growTrunk(index: number): Segment {
    const from = index === 0 ? (-TRUNK_FOOTING * species.thickness) / height : TRUNK_JOINTS[index - 1];
    const to = TRUNK_JOINTS[index];
    const turn = index < 3 ? bend(0, 0) : bend(0.55, 0.6 * species.gnarl);
    const trunk = segment(
      0,
      turn,
      (to - from) * height,
      trunkApothem(Math.max(0, from)),
      Math.max(0, trunkApothem(to)),
    );
    stack.turn(turn);
    for (let root = 0; index === 1 && root < species.roots; root++) {
      const grown = growRoot(
        (2 * Math.PI * (root + 0.3 * spread())) / species.roots,
        0.85 * Math.min(species.thickness, trunk.endApothem),
      );
      grown.offset = Math.min(trunk.length, 0.8 * species.thickness);
      trunk.children.push(grown);
    }
    for (; bough < species.boughs; bough++) {
      const rank = (bough + 0.5) / species.boughs;
      const along = lerp(species.crownBase, 0.99, rank);
      if (along > to) break;
      const within = (along - from) / (to - from);
      const reach = crownProfile(rank, species.crownWidest);
      const grown = growBranch(
        1,
        direction(
          (azimuth += GOLDEN_ANGLE + 0.3 * spread()),
          lerp(species.boughAngle, species.topAngle, rank) + 7 * spread(),
        ),
        species.boughLength * reach * (1 + 0.2 * spread()),
        lerp(trunk.apothem, trunk.endApothem, within) *
          Math.min(0.72, (0.2 * species.boughLength) / Math.sqrt(species.boughs) / Math.sqrt(species.thickness)),
        species.leafSize * (0.3 + 0.7 * Math.min(1, 1.5 * reach)),
      );
      grown.offset = within * trunk.length;
      trunk.children.push(grown);
    }
    if (index + 1 < SEGMENTS.trunk) trunk.next = growTrunk(index + 1);
    return trunk;
  }
  return growTrunk(0);
}

/** Length of a bough against the longest, from the lowest (rank 0) to the highest. */
function crownProfile(rank: number, widest: number): number {
  if (rank < widest) return lerp(0.7, 1, rank / widest);
  const above = (rank - widest) / (1 - widest);
  // A crown that is widest at its base ends in a point; any other is rounded.
  return 1 - above * lerp(0.95, 0.5 * above, Math.min(1, 4 * widest));
}
