import type { Params } from '../../../params/schema.ts';
import { SPECIES_NAMES, speciesOf, type Species } from '../../../params/species.ts';
import { groundAt, type Ground, type Terrain } from '../../land/ground.ts';
import type { Point } from '../../land/noise.ts';
import { broadWetness, emptyStance, Stands } from '../../land/stands.ts';
import { hash, seedNumber } from '../../random.ts';
import { clamp, smoothstep } from '../../scalar.ts';
import { buildTree } from '../../tree/mesh.ts';
import type { Candidate, ScatterGrid } from '../candidate.ts';
import { NEAR_RANGE, type Family, type KindRow } from '../family.ts';
import { HIGHEST_ROLL, isFertile, isInTreeBelt, STEEPEST_REST, UNDERGROWTH } from '../habitat.ts';
import type { Placement } from '../placement.ts';

/** Each species is grown this many times, from different seeds. */
const VARIANTS = 3;
/** A trunk's collider against its apothem, which takes in the hexagon's corners. */
const TRUNK_CLEARANCE = 1.2;

const CANOPY: ScatterGrid = { tier: 'trees', cell: 8, gap: 2, salt: 0x1000 };
/** Chances of a tree in a cell: in a meadow, more in deep forest, and more within `height` metres of the water. */
const LONE_TREES = 0.014;
const FOREST_TREES = 0.86;
const LAKESIDE = { chance: 0.035, height: 2.2 };
/** The ground falls no more than this within a metre of a trunk. */
const DEEPEST_DROP = 1.1;

/** The seed from which a world grows a tree. `index` counts the variants of all species. */
export const treeSeed = (params: Params, index: number): number => hash(index, 0, seedNumber(params.seed));

function variantsOfSpecies(params: Params, name: string, index: number): KindRow[] {
  const species = speciesOf(params, name);
  const isCanopy = species.storey === 'canopy';
  const trunk = { shape: 'upright', radius: TRUNK_CLEARANCE * species.thickness, height: species.height } as const;
  return Array.from({ length: VARIANTS }, (_, variant) => ({
    name: `${name} ${variant + 1}`,
    build: () => buildTree(species, treeSeed(params, index * VARIANTS + variant)),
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

class Woods {
  private readonly stands: Stands;
  private readonly stance = emptyStance();

  constructor(
    private readonly terrain: Terrain,
    private readonly firstKind: number,
  ) {
    this.stands = new Stands(terrain.lattice, terrain.params);
  }

  /** The cheapest tests come first: the noises, then one height, and only then the slope. */
  placeTree(candidate: Candidate): Placement | undefined {
    const { terrain } = this;
    const { x, z, roll } = candidate;
    if (roll > treeChance(1)) return undefined;
    const damp = terrain.rules.damp.at(x, z);
    const grove = terrain.rules.grove.at(x, z);
    if (roll > treeChance(terrain.rules.woodland(damp, grove))) return undefined;
    const height = terrain.heights.at(x, z);
    if (!isInTreeBelt(terrain, height - terrain.waterLevelAt(x, z), height - terrain.seaLevel)) return undefined;
    const ground = groundAt(terrain, x, z, { height, damp, grove });
    if (roll > treeChance(ground.forest) + (ground.aboveWater < LAKESIDE.height ? LAKESIDE.chance : 0))
      return undefined;
    if (!isFertile(terrain, ground) || this.isOnBrink(x, z, ground) || this.isByWall(candidate, ground))
      return undefined;
    return this.grow(candidate, ground, 'canopy');
  }

  /** A few grow anywhere, more under trees and in the patches that boulders avoid, and most at a forest's edge. */
  placeBush(candidate: Candidate): Placement | undefined {
    if (candidate.roll > HIGHEST_ROLL.bush) return undefined;
    const ground = candidate.ground();
    if (ground.slope > STEEPEST_REST || !isFertile(this.terrain, ground) || this.isByWall(candidate, ground))
      return undefined;
    const edge = Math.max(0, 1 - Math.abs(2 * ground.forest - 0.9));
    const chance = 0.045 + 0.14 * ground.forest + 0.3 * edge + 0.16 * smoothstep(0.2, 0.5, -candidate.patch());
    return HIGHEST_ROLL.bush - candidate.roll < chance ? this.grow(candidate, ground, 'undergrowth') : undefined;
  }

  /** The slope is a mean, and on broken ground may miss a drop that would uncover a trunk's foot. */
  private isOnBrink(x: number, z: number, { height, slope, rock }: Ground): boolean {
    if (slope < 0.5 && rock === 0) return false;
    const { at } = this.terrain.heights;
    return Math.min(at(x - 1, z), at(x + 1, z), at(x, z - 1), at(x, z + 1)) < height - DEEPEST_DROP;
  }

  /** The wall of a gorge or a cutting begins abruptly, and the slope looks only east and north. */
  private isByWall({ x, z }: Point, { height }: Ground): boolean {
    const { regions, heights } = this.terrain;
    const region = regions?.at(x, z);
    if (!region || !(region.streams.find(x, z) || region.trails.find(x, z))) return false;
    return Math.max(Math.abs(heights.at(x - 1, z) - height), Math.abs(heights.at(x, z - 1) - height)) > DEEPEST_DROP;
  }

  /** Picks a species by how well each thrives here, or gives -1. `altitude` is 1 at the tree line. */
  private pickSpecies(candidate: Candidate, ground: Ground, altitude: number, storey: Species['storey']): number {
    const { stands, stance, terrain } = this;
    const keepsToStand = storey === 'canopy' && candidate.random(10) < terrain.params['forest.stands'];
    stance.x = candidate.x;
    stance.z = candidate.z;
    stance.altitude = altitude;
    stance.wetness = keepsToStand
      ? broadWetness(terrain.rules.damp.at(stance.x, stance.z))
      : 2 * ground.moisture - 0.7 - ground.slope;
    const total = keepsToStand ? stands.weighOwners(stance) : stands.weigh(stance, storey);
    return total === 0 ? -1 : stands.pick(candidate.random(3) * total);
  }

  private grow(candidate: Candidate, ground: Ground, storey: Species['storey']): Placement | undefined {
    const altitude = ground.altitude / this.terrain.params['forest.treeLine'];
    const species = this.pickSpecies(candidate, ground, altitude, storey);
    if (species < 0) return undefined;
    const kind = this.firstKind + species * VARIANTS + Math.floor(candidate.random(7) * VARIANTS);
    const stunting = 1 - 0.45 * smoothstep(0.6, 1.1, altitude);
    const tree = candidate.plant(kind, ground.height, (0.7 + 0.65 * candidate.random(4)) * stunting);
    // Few trees stray far toward their accent colour, and more of them on dry ground.
    tree.tint = clamp(tree.tint * tree.tint * candidate.random(9) * 0.8 + 0.62 - 0.95 * ground.moisture, 0, 1);
    tree.lean = 0.12 * (candidate.random(8) - 0.5);
    return tree;
  }
}

/** Every species: those of the canopy as woods and lone trees, and the others as bushes. */
export const trees: Family = {
  kinds: (params) => SPECIES_NAMES.flatMap((name, index) => variantsOfSpecies(params, name, index)),
  scatter(terrain, firstKind) {
    if (terrain.params['forest.cover'] === 0) return [];
    const woods = new Woods(terrain, firstKind);
    return [
      { grid: CANOPY, place: (candidate) => woods.placeTree(candidate) },
      { grid: UNDERGROWTH, place: (candidate) => woods.placeBush(candidate) },
    ];
  },
};
