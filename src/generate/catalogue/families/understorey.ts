import { SHRUB_NAMES, SPECIES_NAMES, type Species } from '../../../params/species.ts';
import type { Ground, Terrain } from '../../land/ground.ts';
import { broadWetness, emptyStance, Stands } from '../../land/stands.ts';
import { clamp, lerp, smoothstep } from '../../scalar.ts';
import type { Candidate, ScatterGrid } from '../candidate.ts';
import type { Family } from '../family.ts';
import { hasSoil, isByWall, SAPLING_SCALE } from '../habitat.ts';
import type { Placement } from '../placement.ts';
import { CLEARING, Woodland } from '../woodland.ts';
import { variantsOfSpecies } from './trees.ts';

const GRID: ScatterGrid = { tier: 'undergrowth', cell: 3, gap: 1, salt: 0x2400 };
/** Chances of a plant in a cell: at a clump's rim and at its heart, round a clearing, and anywhere in a wood. */
const CHANCES = { rim: 0.26, heart: 1.1, byClearing: 0.11, inWood: 0.016 };
/** This share of a clump is of the species that leads it. */
const LOYALTY = 0.7;
/** Plain bushes fill in at the rim of a clump, and fewer at its heart. */
const BUSHES = { rim: 0.4, heart: 0.05 };
/** How well a shrub does away from its own floor. */
const OFF_ITS_FLOOR = 0.06;
/** Open land counts as heath from this share of the tree line, and the last shrubs stand at this one. */
const [HEATH_LINE, HIGHEST_SHRUBS] = [0.62, 1.23];
/** On a steeper slope a shrub's skirt would hang in the air. */
const STEEPEST = 0.8;

/** Shrubs and saplings: in clumps, round clearings, and a few under any canopy. */
class Understorey {
  private readonly stands: Stands;
  private readonly woodland: Woodland;
  private readonly stance = emptyStance();
  private readonly layers: number;

  constructor(
    private readonly terrain: Terrain,
    /** One variant of each species, since each kind in view is a draw. Woods of all ages have the middle one. */
    private readonly kinds: number[],
  ) {
    this.stands = new Stands(terrain.lattice, terrain.params);
    this.woodland = new Woodland(terrain);
    this.layers = terrain.params['forest.layers'];
  }

  place(candidate: Candidate): Placement | undefined {
    const { terrain, stance } = this;
    const roll = candidate.roll / this.layers;
    const depth = this.woodland.depthInClump(candidate);
    const isInClump = depth > 0 && roll < lerp(CHANCES.rim, CHANCES.heart, depth);
    if (!isInClump && !this.isLoose(candidate, roll)) return undefined;
    const ground = candidate.ground();
    stance.altitude = ground.altitude / terrain.params['forest.treeLine'];
    if (stance.altitude > HIGHEST_SHRUBS || ground.slope > STEEPEST || !hasSoil(ground)) return undefined;
    if ((!isInClump && ground.forest < 0.3) || isByWall(terrain, candidate, ground)) return undefined;
    return this.grow(candidate, ground, isInClump ? depth : candidate.random(8), isInClump);
  }

  /** Whether one may stand here by itself, as far as the noises can tell. */
  private isLoose(candidate: Candidate, roll: number): boolean {
    if (roll > CHANCES.byClearing) return false;
    const { rules } = this.terrain;
    const { x, z } = candidate;
    if (roll > CHANCES.inWood && Math.abs(this.woodland.openingAt(candidate) - CLEARING) > 0.06) return false;
    return rules.woodland(rules.damp.at(x, z), rules.grove.at(x, z)) > 0.4;
  }

  /** `vigour` runs from 0 to 1, and makes a clump tallest at its heart. */
  private grow(candidate: Candidate, ground: Ground, vigour: number, isInClump: boolean): Placement | undefined {
    const { stands, stance, woodland } = this;
    const isLoyal = isInClump && candidate.random(3) < LOYALTY;
    const random = (index: number): number => (isLoyal ? woodland.clumpRandom(index) : candidate.random(index));
    stance.x = candidate.x;
    stance.z = candidate.z;
    stance.wetness = broadWetness(this.terrain.rules.damp.at(stance.x, stance.z));
    const total = stands.weighOwners(stance);
    const owner = total > 0 ? stands.pick(random(10) * total) : -1;
    const shade = smoothstep(0.35, 0.65, ground.forest);
    const size = clamp(0.75 * vigour + 0.45 * candidate.random(4), 0, 1);

    const seedlings = owner < 0 || stance.altitude > 1 ? 0 : stands.species[owner].seedlings;
    if (random(11) < seedlings * lerp(0.45, 1, shade))
      return this.plant(candidate, ground, owner, SAPLING_SCALE * lerp(0.17, 0.98, size * size));
    const openFloor = stance.altitude > HEATH_LINE ? 'heath' : 'grass';
    const floor = owner >= 0 && shade > random(12) ? stands.species[owner].floor : openFloor;
    const isBush = stance.altitude < HEATH_LINE && candidate.random(7) < lerp(BUSHES.rim, BUSHES.heart, vigour);
    const species = this.pickShrub(isBush ? 'undergrowth' : 'shrub', floor, random(13));
    return species < 0 ? undefined : this.plant(candidate, ground, species, lerp(0.6, 1.2, size));
  }

  private pickShrub(storey: Species['storey'], floor: Species['floor'], random: number): number {
    const { stands } = this;
    stands.weigh(this.stance, storey);
    let total = 0;
    for (let index = 0; index < stands.weights.length; index++) {
      // The square root mixes them more than trees are, so that neighbouring clumps differ.
      const fit = stands.species[index].floor === floor ? 1 : OFF_ITS_FLOOR;
      total += stands.weights[index] = fit * Math.sqrt(stands.weights[index]);
    }
    return total === 0 ? -1 : stands.pick(random * total);
  }

  private plant(candidate: Candidate, ground: Ground, species: number, scale: number): Placement {
    const plant = candidate.plant(this.kinds[species], ground.height, scale);
    plant.lean = 0.2 * (candidate.random(9) - 0.5);
    return plant;
  }
}

export const understorey: Family = {
  kinds: (params) => SHRUB_NAMES.flatMap((name) => variantsOfSpecies(params, name, 1)),
  scatter(terrain, _, variantsOf) {
    if (terrain.params['forest.cover'] === 0 || terrain.params['forest.layers'] === 0) return [];
    const plants = new Understorey(
      terrain,
      SPECIES_NAMES.map(variantsOf).map((variants) => variants[variants.length >> 1]),
    );
    return [{ grid: GRID, place: (candidate) => plants.place(candidate) }];
  },
};
