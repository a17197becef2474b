import speciesFile from '../../assets/species.json' with { type: 'json' };
import { choice, colour, count, number, share, type Field, type ValuesOf } from './field.ts';

/** What describes a tree. A species in assets/species.json lists only what differs from these defaults. */
export const SPECIES_FIELDS = {
  height: number(15, [0.5, 40], 'm', 'plants', 'Length of the trunk.'),
  thickness: number(0.3, [0.01, 1.2], 'm', 'plants', 'Apothem of the trunk above its flare.'),
  flare: number(0.6, [0, 1.5], '', 'plants', 'How much thicker the trunk is at the ground.'),
  roundness: count(3, [1, 4], 'plants', 'Faces to each of the six sides of the trunk. 1 leaves hexagonal prisms.'),
  roots: count(5, [0, 8], 'plants', 'Buttress roots that run from the trunk into the ground.'),
  split: share(0, 'plants', 'How far the trunk gives way to a few great limbs.'),
  deadwood: count(0, [0, 30], 'plants', 'Dead twigs on the trunk, below the crown.'),
  gnarl: share(0.2, 'plants', 'How much the wood twists as it grows.'),
  crownBase: number(0.3, [0.02, 0.9], '', 'plants', 'Share of the trunk below the first bough.'),
  crownWidest: share(0.4, 'plants', 'Where boughs are longest: 0 makes a cone, 1 an umbrella.'),
  boughs: count(12, [1, 90], 'plants', 'Boughs on the trunk.'),
  whorl: count(1, [1, 8], 'plants', 'Boughs in each tier.'),
  boughLength: number(5, [0.2, 12], 'm', 'plants', 'Length of the longest bough.'),
  boughAngle: number(70, [5, 130], '°', 'plants', 'Angle between the trunk and the lowest bough.'),
  topAngle: number(25, [5, 130], '°', 'plants', 'Angle between the trunk and the highest bough.'),
  lift: number(0.3, [-1, 1], '', 'plants', 'Boughs reach for the light, or sag if negative.'),
  forks: count(1, [0, 3], 'plants', 'How many times a bough divides into twigs.'),
  twigs: count(4, [1, 8], 'plants', 'Twigs at each division.'),
  twigLength: number(0.5, [0.1, 0.9], '', 'plants', 'Length of a twig against its parent.'),
  twigAngle: number(50, [10, 90], '°', 'plants', 'Angle between a twig and its parent.'),
  droop: share(0, 'plants', 'How much twigs and leaves hang.'),
  leaves: count(3, [0, 12], 'plants', 'Leaf clusters on each outermost branch.'),
  leafSize: number(2, [0.2, 4], 'm', 'plants', 'Width of a leaf cluster.'),
  leafShape: choice(
    ['lobed', 'oval', 'spray', 'tuft', 'strand', 'blossom'],
    'plants',
    'What a leaf cluster looks like.',
  ),
  bark: choice(['furrowed', 'papery', 'plated'], 'plants', 'The pattern of the bark.'),
  leafColour: colour('#5c9a35', 'Leaves of a typical tree.'),
  leafAccent: colour('#8fb53a', 'Leaves of the most unusual tree.'),
  barkColour: colour('#80634a', 'The wood.'),
  weathering: share(0, 'uniforms', 'Share of the height up to which the bark is old and grey.'),
  storey: choice(
    ['canopy', 'undergrowth', 'shrub'],
    'ground',
    'It makes the forest, is a bush anywhere, or a shrub that keeps to its floor.',
  ),
  floor: choice(['grass', 'leaves', 'needles', 'heath'], 'ground', 'What covers the ground where it grows.'),
  seedlings: share(0, 'ground', 'How much of the understorey in its stands is its own young.'),
  abundance: number(1, [0, 10], '', 'ground', 'How common it is where it thrives.'),
  altitude: share(0.2, 'ground', 'Where it thrives, from the water (0) to the tree line (1).'),
  hardiness: number(0.4, [0.005, 2], '', 'ground', 'How far from that altitude it still grows.'),
  thirst: number(0, [-1, 1], '', 'ground', 'Prefers wet, level ground, or dry slopes if negative.'),
} satisfies Record<string, Field>;

export type Species = ValuesOf<typeof SPECIES_FIELDS>;
export type SpeciesParamName = `species.${string}.${keyof Species}`;

export const SPECIES_NAMES: readonly string[] = Object.keys(speciesFile);

/** Those that are shipped as shrubs, which have one variant each where the others have three. */
export const SHRUB_NAMES = Object.entries<{ height: number; storey?: string }>(speciesFile).flatMap(
  ([name, { storey }]) => (storey === 'shrub' ? name : []),
);

/** One parameter for each field of each species, so that an edited tree travels like any other edit. */
export const SPECIES_PARAMS = Object.fromEntries(
  Object.entries<Record<string, unknown>>(speciesFile).flatMap(([name, values]) =>
    Object.entries(SPECIES_FIELDS).map(([key, field]) => [
      `species.${name}.${key}`,
      { ...field, initial: values[key] ?? field.initial },
    ]),
  ),
) as Record<SpeciesParamName, Field>;

export function speciesOf(params: Record<SpeciesParamName, unknown> & { version: number }, name: string): Species {
  const keys = Object.keys(SPECIES_FIELDS) as (keyof Species)[];
  const species = Object.fromEntries(keys.map((key) => [key, params[`species.${name}.${key}`]])) as Species;
  // Trees had fewer triangles in version 1, so one that was stored then may be past the limit now. It sheds boughs.
  if (params.version === 1) while (species.boughs > 1 && oversize(species)) species.boughs--;
  return species;
}

export const TREE_TRIANGLE_LIMIT = 40_000;

/** Segments in a trunk's foot with roots and without, in the rest of the trunk, and in a dead twig. */
export const SEGMENTS = { foot: 6, plainFoot: 1, trunk: 7, deadTwig: 2 } as const;

/** Segments in a branch. The more forks it has yet to make, the more it shows, and the more smoothly it curves. */
export const branchSegments = ({ forks }: Pick<Species, 'forks'>, depth: number): number =>
  depth > forks ? (depth === 1 ? 2 : 1) : Math.min(5, 3 * (forks - depth + 1));

/** The exact size of a tree, known before it is grown. */
export function treeSize(species: Species): { segments: number; cards: number; triangles: number } {
  const trunk = (species.roots > 0 ? SEGMENTS.foot : SEGMENTS.plainFoot) + SEGMENTS.trunk;
  let outermost = species.boughs;
  let prisms = species.deadwood * SEGMENTS.deadTwig + outermost * branchSegments(species, 1);
  for (let depth = 2; depth <= species.forks + 1; depth++) {
    outermost *= species.twigs;
    prisms += outermost * branchSegments(species, depth);
  }
  const cards = outermost * species.leaves;
  return { segments: trunk + prisms, cards, triangles: (trunk * species.roundness + prisms) * 12 + cards * 2 };
}

/** Why this species may not be grown, if it may not. */
export function oversize(species: Species): string | undefined {
  const { triangles } = treeSize(species);
  if (triangles <= TREE_TRIANGLE_LIMIT) return undefined;
  return `would have ${triangles} triangles, and the limit is ${TREE_TRIANGLE_LIMIT}: use fewer boughs, forks, twigs or leaves`;
}
