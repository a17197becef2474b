import { branchSegments, oversize, SEGMENTS, type Species } from '../../params/species.ts';
import { createRandom } from '../random.ts';
import { lerp, RADIANS, smoothstep } from '../scalar.ts';
import { FOOT, rootSection, TRUNK_FOOTING } from './foot.ts';
import { TransformStack, type Vector } from './transform-stack.ts';

/** A straight piece of wood. A tree is one of these, with children. */
export interface Segment {
  /** 0 for the trunk, 1 for boughs, then one more at each fork. */
  depth: number;
  /** How far along its parent it starts, in metres. */
  offset: number;
  /** Its direction in its parent's frame. */
  turn: Vector;
  length: number;
  /** Apothem of the hexagon at each end. */
  apothem: number;
  endApothem: number;
  /** How far roots stand out from its far end, in metres. */
  spread: number;
  /** On a branch's first segment: the share of that spread at each corner of its rings. Without one it is hexagonal. */
  section?: number[];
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

const GOLDEN_ANGLE = 2.39996;
/** The foot of a stout trunk is squeezed, until one of its units is this share of the height. */
const STOUTEST_FOOT = 0.042;
/** The apothem of a dead twig against the trunk's. */
const DEAD_TWIG = 0.09;
/** How far twigs are pulled up, and the share of their own rise or fall that they lose, which lays crowns in tiers. */
const TWIGS = { lift: 0.2, levelling: 0.55 };

function direction(azimuth: number, tiltDegrees: number): Vector {
  const sine = Math.sin(tiltDegrees * RADIANS);
  return { x: sine * Math.cos(azimuth), y: Math.cos(tiltDegrees * RADIANS), z: sine * Math.sin(azimuth) };
}

function segment(depth: number, turn: Vector, length: number, apothem: number, endApothem: number): Segment {
  return {
    depth,
    offset: 0,
    turn,
    length,
    apothem,
    endApothem,
    spread: 0,
    section: undefined,
    next: undefined,
    children: [],
    leaves: [],
  };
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

  /** Twigs spread out flat to the light, unless they droop. */
  function seekLight({ x, y, z }: Vector): Vector {
    const { side, heading, front } = stack.top;
    const rise = x * side.y + y * heading.y + z * front.y;
    const pull = TWIGS.lift - TWIGS.levelling * rise - species.droop * species.droop;
    const turned = { x: x + pull * side.y, y: y + pull * heading.y, z: z + pull * front.y };
    const scale = 1 / Math.sqrt(turned.x * turned.x + turned.y * turned.y + turned.z * turned.z);
    return { x: turned.x * scale, y: turned.y * scale, z: turned.z * scale };
  }

  function growBranch(depth: number, turn: Vector, length: number, apothem: number, leafSize: number): Segment {
    const count = branchSegments(species, depth);
    // The pull is shared out among the joints, so that a branch of many curves as far as one of few.
    const lift = (depth === 1 ? 2 * species.lift : 0.4 - 2 * species.droop) / Math.max(1, count - 1);
    const outermost = depth > species.forks;
    const sprouts = outermost ? species.leaves : species.twigs;
    // Great limbs are bare for longer, so that they show under the crown.
    const bare = outermost ? 0.12 : 0.3 + (depth === 1 ? 0.08 * species.split : 0);
    const step = length / count;
    const around = random() * 2 * Math.PI;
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
          seekLight(direction(around + sprout * GOLDEN_ANGLE, tilt)),
          twigLength,
          (sprout === sprouts - 1 ? 0.95 : 0.68) * lerp(grown.apothem, grown.endApothem, within),
          leafSize,
        );
        twig.offset = within * step;
        grown.children.push(twig);
      }
      if (index + 1 < count) grown.next = growSegment(index + 1, bend(lift, species.gnarl));
      return grown;
    }
    const thinning = (along: number): number => (outermost ? 1 - along : 1 - along * (1.25 - 0.45 * along));

    stack.push();
    const first = growSegment(0, turn);
    stack.pop();
    return first;
  }

  /** Snapped short, and sagging. */
  function growDeadTwig(apothem: number): Segment {
    const length = species.boughLength * (0.03 + 0.17 * random() ** 2);
    const turn = direction((azimuth += GOLDEN_ANGLE), 100 + 16 * spread());
    const twig = segment(1, turn, length + apothem, DEAD_TWIG * apothem, 0.6 * DEAD_TWIG * apothem);
    twig.next = segment(1, direction(azimuth, 12 + 12 * spread()), length, twig.endApothem, 0);
    return twig;
  }

  const { thickness, crownBase, split, whorl } = species;
  const height = species.height * (1 + 0.1 * spread());
  const unit = Math.min(thickness, STOUTEST_FOOT * height);
  const foot = species.roots > 0 ? FOOT : FOOT.slice(-SEGMENTS.plainFoot);
  const footTop = (FOOT[FOOT.length - 1].height * unit) / height;
  /** Where each of the trunk's segments ends, as a share of its height. They are short where the foot curves. */
  const jointAt = (index: number): number =>
    index < foot.length
      ? (foot[index].height * unit) / height
      : lerp(footTop, 1, (index + 1 - foot.length) / SEGMENTS.trunk);
  // What great limbs take from a trunk is missing above them.
  const trunkApothem = (along: number): number =>
    thickness *
    (1 - 0.45 * split * smoothstep(crownBase, crownBase + 0.25, along)) *
    (1 - along * (0.45 + 0.55 * along * along) + species.flare * Math.max(0, 1 - along / footTop) ** 3);
  const tiers = Math.ceil(species.boughs / whorl);
  let bough = 0;
  let deadTwig = 0;

  function growBough(rank: number, trunkHere: number): Segment {
    const reach = crownProfile(rank, species.crownWidest);
    const slenderness = Math.min(0.72, (0.2 * species.boughLength) / Math.sqrt(species.boughs * thickness));
    azimuth += (whorl > 1 ? (2 * Math.PI) / (whorl - 0.5) : GOLDEN_ANGLE) + 0.3 * spread();
    return growBranch(
      1,
      direction(azimuth, lerp(species.boughAngle, species.topAngle, rank) + 7 * spread()),
      species.boughLength * reach * (1 + 0.2 * spread()),
      trunkHere * lerp(slenderness, 0.86, split),
      species.leafSize * (0.24 + 0.76 * Math.min(1, 1.7 * reach)),
    );
  }

  function growTrunk(index: number): Segment {
    const from = index === 0 ? (-TRUNK_FOOTING * thickness) / height : jointAt(index - 1);
    const to = jointAt(index);
    const turn = index < foot.length ? bend(0, 0) : bend(0.55, 0.42 * species.gnarl);
    const [apothem, endApothem] = [trunkApothem(Math.max(0, from)), Math.max(0, trunkApothem(Math.max(0, to)))];
    const trunk = segment(0, turn, (to - from) * height, apothem, endApothem);
    if (index < foot.length) trunk.spread = foot[index].spread * unit;
    stack.turn(turn);
    function sprout(along: number, grow: (trunkHere: number) => Segment): void {
      const within = (along - from) / (to - from);
      const grown = grow(lerp(apothem, endApothem, within));
      grown.offset = within * trunk.length;
      trunk.children.push(grown);
    }
    for (; deadTwig < species.deadwood; deadTwig++) {
      const along = crownBase * lerp(0.45, 1, deadTwig / species.deadwood);
      if (along > to) break;
      sprout(along, growDeadTwig);
    }
    for (; bough < species.boughs; bough++) {
      // A tier's boughs spring from nearly one height, and great limbs crowd toward the lowest.
      const rank = (Math.floor(bough / whorl) + 0.35 + (0.3 * ((bough % whorl) + 0.5)) / whorl) / tiers;
      const along = lerp(crownBase, 0.99, lerp(rank, rank * rank * rank, split));
      if (along > to) break;
      sprout(along, (trunkHere) => growBough(rank, trunkHere));
    }
    if (index + 1 < foot.length + SEGMENTS.trunk) trunk.next = growTrunk(index + 1);
    return trunk;
  }
  const trunk = growTrunk(0);
  trunk.section = rootSection(6 * species.roundness, species.roots, random);
  return trunk;
}

/** Length of a bough against the longest, from the lowest (rank 0) to the highest. */
function crownProfile(rank: number, widest: number): number {
  if (rank < widest) return lerp(0.7, 1, rank / widest);
  const above = (rank - widest) / (1 - widest);
  // A crown that is widest at its base ends in a point; any other is rounded.
  return 1 - above * lerp(0.95, 0.5 * above, Math.min(1, 4 * widest));
}
