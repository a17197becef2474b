import type { Params } from '../../../params/schema.ts';
import { SHRUB_NAMES, SPECIES_NAMES, speciesOf, type Species } from '../../../params/species.ts';
import { groundAt, type Ground, type Terrain } from '../../land/ground.ts';
import { broadWetness, emptyStance, Stands } from '../../land/stands.ts';
import { hash, seedNumber } from '../../random.ts';
import { clamp, lerp, smoothstep } from '../../scalar.ts';
import { buildTree } from '../../tree/mesh.ts';
import type { Candidate, ScatterGrid } from '../candidate.ts';
import { NEAR_RANGE, type Family, type KindRow } from '../family.ts';
import {
  DEEPEST_DROP,
  HIGHEST_ROLL,
  isByWall,
  isFertile,
  isInTreeBelt,
  LARGEST_SCALE,
  SAPLING_SCALE,
  STEEPEST_REST,
  UNDERGROWTH,
} from '../habitat.ts';
import type { Placement } from '../placement.ts';
import { CLEARING, Woodland } from '../woodland.ts';

/** Each species is grown this many times, from different seeds. */
const VARIANTS = 3;
/** A trunk's collider against its apothem, which takes in the hexagon's corners. */
const TRUNK_CLEARANCE = 1.2;

const CANOPY: ScatterGrid = { tier: 'trees', cell: 8, gap: 2, salt: 0x1000 };
/** Chances of a tree in a cell: in a meadow, more in deep forest, and more within `height` metres of the water. */
const LONE_TREES = 0.014;
const FOREST_TREES = 0.86;
const LAKESIDE = { chance: 0.035, height: 2.2 };
/** A copse takes the trees up to this many metres beyond its clump, and leaves this share of lone trees standing. */
const COPSE = { slack: 1, loneTrees: 0.3 };
/** The scale of a tree in the youngest and the oldest wood, and the share of the trees that the oldest has lost. */
const AGES = { youngest: 0.8, oldest: 1.25, thinning: 0.25 };
/** The share of trees that are veterans, in a wood and in the open, and the scale of the least of them. */
const VETERANS = { inWood: 0.035, inOpen: 0.16, scale: 1.55 };
/** Trees of two species stand this many metres apart, so that neither grows through the other. */
const ROOM = 5;
/** A species that has this share of the weight at a spot has its neighbours too. */
const SURE_OWNER = 0.8;

/** The seed from which a world grows a tree. `index` counts the variants of all species. */
export const treeSeed = (params: Params, index: number): number => hash(index, 0, seedNumber(params.seed));

/** The index of a species' first variant. */
export const seedIndex = (name: string): number => SPECIES_NAMES.indexOf(name) * VARIANTS;

export function variantsOfSpecies(params: Params, name: string, variants: number): KindRow[] {
  const species = speciesOf(params, name);
  const isCanopy = species.storey === 'canopy';
  const trunk = { shape: 'upright', radius: TRUNK_CLEARANCE * species.thickness, height: species.height } as const;
  return Array.from({ length: variants }, (_, variant) => ({
    name: `${name} ${variant + 1}`,
    build: () => buildTree(species, treeSeed(params, seedIndex(name) + variant)),
    surface: 'tree',
    species: name,
    colours: { body: species.barkColour, leaves: [species.leafColour, species.leafAccent] },
    collider: isCanopy ? trunk : undefined,
    hasImpostor: true,
    range: isCanopy ? Infinity : NEAR_RANGE,
    showsUnderWater: false,
    showsInWaterPasses: false,
  }));
}

const treeChance = (forest: number): number => LONE_TREES + FOREST_TREES * smoothstep(0.36, 0.72, forest);

/** Trees are smaller toward the tree line, where `altitude` is 1. */
const stunting = (altitude: number): number => 1 - 0.45 * smoothstep(0.6, 1.1, altitude);

class Woods {
  private readonly stands: Stands;
  private readonly woodland: Woodland;
  private readonly stance = emptyStance();
  private readonly ages: number;

  constructor(
    private readonly terrain: Terrain,
    /** The variants of each species. */
    private readonly kinds: number[][],
  ) {
    this.stands = new Stands(terrain.lattice, terrain.params);
    this.woodland = new Woodland(terrain);
    this.ages = terrain.params['forest.ages'];
  }

  /** The cheapest tests come first: the noises, then one height, and only then the slope. */
  placeTree(candidate: Candidate): Placement | undefined {
    const { terrain } = this;
    const { x, z } = candidate;
    if (candidate.roll > treeChance(1)) return undefined;
    const isAged = this.ages > 0 && candidate.random(11) < this.ages;
    if (isAged && this.woodland.openingAt(candidate) > CLEARING) return undefined;
    const age = isAged ? smoothstep(-0.4, 0.4, this.woodland.ageAt(candidate)) : 0;
    const roll = isAged ? this.gather(candidate, age) : candidate.roll;
    if (roll > treeChance(1)) return undefined;
    const damp = terrain.rules.damp.at(x, z);
    const grove = terrain.rules.grove.at(x, z);
    if (roll > treeChance(terrain.rules.woodland(damp, grove))) return undefined;
    const height = terrain.heights.at(x, z);
    if (!isInTreeBelt(terrain, height - terrain.waterLevelAt(x, z), height - terrain.seaLevel)) return undefined;
    const ground = groundAt(terrain, x, z, { height, damp, grove });
    if (roll > treeChance(ground.forest) + (ground.aboveWater < LAKESIDE.height ? LAKESIDE.chance : 0))
      return undefined;
    if (!isFertile(terrain, ground) || this.isOnBrink(x, z, ground) || isByWall(terrain, candidate, ground))
      return undefined;
    if (!isAged) return this.grow(candidate, ground, 'canopy', candidate.random(7));
    // Each kind in view costs draws, so young wood keeps to the first two variants and old wood to the last two.
    const tree = this.grow(candidate, ground, 'canopy', (2 * candidate.random(7) + Math.round(age)) / VARIANTS);
    if (tree) tree.scale = this.scaleAtAge(candidate, ground, age);
    return tree;
  }

  /** The roll that a cell has once lone trees have gathered into copses, and old wood has thinned itself. */
  private gather(candidate: Candidate, age: number): number {
    const { woodland } = this;
    if (woodland.depthInClump(candidate, COPSE.slack) > 0 && woodland.isCopse()) return 0;
    const { roll } = candidate;
    return roll < LONE_TREES ? roll / COPSE.loneTrees : roll / (1 - AGES.thinning * age * age);
  }

  /** Trees differ round the age of their wood, from 0 to 1, and now and then one is far older. */
  private scaleAtAge(candidate: Candidate, { forest, altitude }: Ground, age: number): number {
    const veterans = lerp(VETERANS.inOpen, 2 * age * VETERANS.inWood, smoothstep(0.3, 0.6, forest));
    const scale =
      candidate.random(12) < veterans
        ? lerp(VETERANS.scale, LARGEST_SCALE, candidate.random(4))
        : lerp(AGES.youngest, AGES.oldest, age) * (0.68 + 0.55 * candidate.random(4));
    return Math.max(1.01 * SAPLING_SCALE, scale * stunting(altitude / this.terrain.params['forest.treeLine']));
  }

  /** A few grow anywhere, more under trees and in the patches that boulders avoid, and most at a forest's edge. */
  placeBush(candidate: Candidate): Placement | undefined {
    // The understorey takes their place.
    if (candidate.roll > HIGHEST_ROLL.bush || candidate.random(11) < this.terrain.params['forest.layers'])
      return undefined;
    const ground = candidate.ground();
    if (ground.slope > STEEPEST_REST || !isFertile(this.terrain, ground) || isByWall(this.terrain, candidate, ground))
      return undefined;
    const edge = Math.max(0, 1 - Math.abs(2 * ground.forest - 0.9));
    const chance = 0.045 + 0.14 * ground.forest + 0.3 * edge + 0.16 * smoothstep(0.2, 0.5, -candidate.patch());
    return HIGHEST_ROLL.bush - candidate.roll < chance
      ? this.grow(candidate, ground, 'undergrowth', candidate.random(7))
      : undefined;
  }

  /** The slope is a mean, and on broken ground may miss a drop that would uncover a trunk's foot. */
  private isOnBrink(x: number, z: number, { height, slope, rock }: Ground): boolean {
    if (slope < 0.5 && rock === 0) return false;
    const { at } = this.terrain.heights;
    return Math.min(at(x - 1, z), at(x + 1, z), at(x, z - 1), at(x, z + 1)) < height - DEEPEST_DROP;
  }

  /** Picks a species by how well each thrives here, or gives -1. `altitude` is 1 at the tree line. */
  private pickSpecies(candidate: Candidate, ground: Ground, altitude: number, storey: Species['storey']): number {
    const { stands, stance, terrain } = this;
    const loyalty = storey === 'canopy' ? terrain.params['forest.stands'] : 0;
    const keepsToStand = loyalty > 0 && (candidate.random(10) < loyalty || candidate.isCrowded(ROOM));
    stance.x = candidate.x;
    stance.z = candidate.z;
    stance.altitude = altitude;
    stance.wetness = keepsToStand
      ? broadWetness(terrain.rules.damp.at(stance.x, stance.z))
      : 2 * ground.moisture - 0.7 - ground.slope;
    const total = keepsToStand ? stands.weighOwners(stance) : stands.weigh(stance, storey);
    if (total === 0) return -1;
    const species = stands.pick(candidate.random(3) * total);
    // Where two stands meet, only the trees that have room are left.
    return keepsToStand && stands.weights[species] < SURE_OWNER * total && candidate.isCrowded(ROOM) ? -1 : species;
  }

  /** `variant` runs from 0 up to 1. */
  private grow(
    candidate: Candidate,
    ground: Ground,
    storey: Species['storey'],
    variant: number,
  ): Placement | undefined {
    const altitude = ground.altitude / this.terrain.params['forest.treeLine'];
    const species = this.pickSpecies(candidate, ground, altitude, storey);
    if (species < 0) return undefined;
    const variants = this.kinds[species];
    const kind = variants[Math.floor(variant * variants.length)];
    const tree = candidate.plant(kind, ground.height, (0.7 + 0.65 * candidate.random(4)) * stunting(altitude));
    // Few trees stray far toward their accent colour, and more of them on dry ground.
    tree.tint = clamp(tree.tint * tree.tint * candidate.random(9) * 0.8 + 0.62 - 0.95 * ground.moisture, 0, 1);
    tree.lean = 0.12 * (candidate.random(8) - 0.5);
    return tree;
  }
}

/** Every species but the shrubs: those of the canopy as woods and lone trees, and the others as bushes. */
export const trees: Family = {
  kinds: (params) =>
    SPECIES_NAMES.flatMap((name) => (SHRUB_NAMES.includes(name) ? [] : variantsOfSpecies(params, name, VARIANTS))),
  scatter(terrain, _, variantsOf) {
    if (terrain.params['forest.cover'] === 0) return [];
    const woods = new Woods(terrain, SPECIES_NAMES.map(variantsOf));
    return [
      { grid: CANOPY, place: (candidate) => woods.placeTree(candidate) },
      { grid: UNDERGROWTH, place: (candidate) => woods.placeBush(candidate) },
    ];
  },
};
