import { SPECIES_NAMES, speciesOf, type Species } from '../../params/species.ts';
import { BOULDER_KINDS, LOG_KIND, LOG_LENGTH, TREE_KINDS, VARIANTS, type Placement } from './kinds.ts';
import { groundAt, type Ground, type Land } from '../land/land.ts';
import { NoiseLayer, VALUE_ONLY } from '../land/noise.ts';
import { hashUnit } from '../random.ts';
import { clamp, smoothstep } from '../scalar.ts';

/** A square of the world, from its south-west corner. */
export interface Area {
  x: number;
  z: number;
  width: number;
}

/** One candidate stands in each cell of a staggered grid, kept `gap` from the next. In metres. */
const CANOPY = { cell: 8, gap: 2, salt: 0x1000 };
const UNDERGROWTH = { cell: 9, gap: 2, salt: 0x2000 };
const STONES = { cell: 2, gap: 1, salt: 0x3000 };
/** Chance of a lone tree in a meadow's cell. */
const LONE_TREES = 0.014;
/** Trees stand this far above the water at least. */
const DRY_FEET = 0.5;

/** The ground falls no more than this within a metre of a trunk. */
const DEEPEST_DROP = 1.1;

/** The `index`th random number that belongs to a candidate. */
type Random = (index: number) => number;

/** Decides where plants and boulders stand. Each depends only on its own cell, so areas agree along their borders. */
export class Scatter {
  private readonly species: Species[];
  /** Each species has its own slow noise, which gathers it into stands. */
  private readonly stands: NoiseLayer[];
  private readonly weights: Float64Array;
  private readonly water: number;
  private readonly treeLine: number;

  constructor(private readonly land: Land) {
    this.species = SPECIES_NAMES.map((name) => speciesOf(land.params, name));
    this.stands = this.species.map((_, index) => new NoiseLayer(land.lattice, 210, 20 + index));
    this.weights = new Float64Array(this.species.length);
    this.water = land.params['water.level'];
    this.treeLine = land.params['forest.treeLine'];
  }

  trees(area: Area): Placement[] {
    const { rules, params } = this.land;
    if (params['forest.cover'] === 0) return [];
    const chance = (forest: number): number => LONE_TREES + 0.86 * smoothstep(0.36, 0.72, forest);
    return this.sow(area, CANOPY, (x, z, random) => {
      // The cheapest tests come first: the noises, then one height, and only then the slope.
      const roll = random(2);
      if (roll > chance(1)) return undefined;
      const damp = rules.damp.at(x, z);
      const grove = rules.grove.at(x, z);
      if (roll > chance(rules.woodland(damp, grove))) return undefined;
      const height = this.land.heights.at(x, z);
      if (!this.isInBelt(height)) return undefined;
      const ground = groundAt(this.land, x, z, { height, damp, grove });
      const lakeside = ground.height - this.water < 2.2 ? 0.035 : 0;
      if (roll > chance(ground.forest) + lakeside || !this.isFertile(ground) || this.isOnBrink(x, z, ground))
        return undefined;
      return this.grow(x, z, ground, 'canopy', random);
    });
  }

  /** Bushes, boulders, fallen logs and driftwood. */
  undergrowth(area: Area): Placement[] {
    const { params, rules } = this.land;
    return this.sow(area, UNDERGROWTH, (x, z, random) => {
      const roll = random(2);
      if (roll > 0.5) return undefined;
      const ground = groundAt(this.land, x, z);
      const patch = rules.patch.at(x, z);
      const above = ground.height - this.water;
      if (ground.slope > 0.9 || above < -6) return undefined;

      const stony = 0.055 + 0.2 * smoothstep(0.15, 0.5, patch) + 0.4 * ground.rock + (Math.abs(above) < 0.8 ? 0.14 : 0);
      if (roll < Math.min(0.45, stony * params['meadow.boulders'])) {
        const scale = 0.4 + 2.6 * random(4) * random(4) * random(7);
        const kind = TREE_KINDS + Math.floor(random(3) * BOULDER_KINDS);
        return {
          x,
          y: ground.height - scale * (0.08 + 0.4 * ground.slope),
          z,
          kind,
          turn: random(5),
          scale,
          tint: random(6),
          lean: 0,
        };
      }
      if (params['forest.cover'] === 0) return undefined;
      if (roll > 0.46 && above > 0 && above < 0.5 && ground.sand > 0.7) return this.fell(x, z, ground, random);
      if (!this.isFertile(ground)) return undefined;
      if (roll > 0.465) return ground.forest > 0.45 ? this.fell(x, z, ground, random) : undefined;
      const edge = 1 - Math.abs(2 * ground.forest - 0.9);
      const bushy = 0.045 + 0.14 * ground.forest + 0.3 * Math.max(0, edge) + 0.16 * smoothstep(0.2, 0.5, -patch);
      return 0.465 - roll < bushy ? this.grow(x, z, ground, 'undergrowth', random) : undefined;
    });
  }

  /** Pebbles and scree, too small to stand in anyone's way. They gather in beds. */
  stones(area: Area): Placement[] {
    const { params, rules } = this.land;
    return this.sow(area, STONES, (x, z, random) => {
      const chance =
        random(2) / params['meadow.boulders'] / (0.3 + 2 * smoothstep(-0.1, 0.3, rules.patch.at(7 * x, 7 * z)));
      if (!(chance < 1)) return undefined;
      const ground = groundAt(this.land, x, z);
      const bare = ground.sand > 0.55 || (ground.rock > 0.5 && ground.snow < 0.6);
      if (ground.slope > 0.9 || ground.height < this.water - 5 || chance > (bare ? 1 : 0.04)) return undefined;
      const [atX, atZ, scale] = [
        x + 0.9 * random(8),
        z + 0.9 * random(9),
        (bare ? 0.06 : 0.2) + 0.2 * random(4) * random(7),
      ];
      const kind = TREE_KINDS + Math.floor(random(3) * BOULDER_KINDS);
      return {
        x: atX,
        y: this.land.heightAt(atX, atZ),
        z: atZ,
        kind,
        turn: random(5),
        scale,
        tint: random(6),
        lean: 0,
      };
    });
  }

  private sow(
    area: Area,
    { cell, gap, salt }: typeof CANOPY,
    plant: (x: number, z: number, random: Random) => Placement | undefined,
  ): Placement[] {
    const plants: Placement[] = [];
    const seed = Math.imul(this.land.seed, 0x9e3779b1) + salt;
    let column = 0;
    let row = Math.floor(area.z / cell);
    const random: Random = (index) => hashUnit(column, row, (seed + index * 0x3c6ef372) | 0);
    for (; row * cell < area.z + area.width; row++) {
      const stagger = Math.floor(hashUnit(0, row, ~seed) * cell);
      for (column = Math.floor((area.x - stagger) / cell); column * cell + stagger < area.x + area.width; column++) {
        // Whole metres are points of the height lattice, where one sample gives the exact height.
        const x = column * cell + stagger + Math.floor(random(0) * (cell - gap + 1));
        const z = row * cell + Math.floor(random(1) * (cell - gap + 1));
        if (x < area.x || z < area.z || x >= area.x + area.width || z >= area.z + area.width) continue;
        const planted = plant(x, z, random);
        if (planted) plants.push(planted);
      }
    }
    return plants;
  }

  /** Between the water and the last trees. */
  private isInBelt(height: number): boolean {
    return height - this.water > DRY_FEET && height - this.water < this.treeLine * 1.12;
  }

  private isFertile(ground: Ground): boolean {
    return this.isInBelt(ground.height) && ground.slope < 1.1 && Math.max(ground.sand, ground.rock, ground.snow) < 0.48;
  }

  /** The slope is a mean, and on broken ground may miss a drop that would uncover a trunk's foot. */
  private isOnBrink(x: number, z: number, { height, slope, rock }: Ground): boolean {
    if (slope < 0.5 && rock === 0) return false;
    const { at } = this.land.heights;
    return Math.min(at(x - 1, z), at(x + 1, z), at(x, z - 1), at(x, z + 1)) < height - DEEPEST_DROP;
  }

  /** Picks a species by how well each thrives here. */
  private grow(x: number, z: number, ground: Ground, storey: Species['storey'], random: Random): Placement | undefined {
    const { species, weights, stands } = this;
    const altitude = (ground.height - this.water) / this.treeLine;
    const wetness = 2 * ground.moisture - 0.7 - ground.slope;
    const point = { x, z };
    let total = 0;
    for (let index = 0; index < species.length; index++) {
      const { abundance, altitude: home, hardiness, thirst } = species[index];
      const stray = (altitude - home) / hardiness;
      if (species[index].storey === storey && stray * stray < 1) {
        stands[index].sample(point, VALUE_ONLY);
        const stand = 1 + stands[index].value;
        const gathered = stand * stand * stand;
        total += abundance * (1 - stray * stray) * Math.max(0.05, 1 + thirst * wetness) * gathered * gathered;
      }
      weights[index] = total;
    }
    if (total === 0) return undefined;
    const pick = random(3) * total;
    let chosen = 0;
    while (weights[chosen] <= pick) chosen++;

    const stunting = 1 - 0.45 * smoothstep(0.6, 1.1, altitude);
    const tint = clamp(random(6) * random(6) * random(9) * 0.8 + 0.62 - 0.95 * ground.moisture, 0, 1);
    const kind = chosen * VARIANTS + Math.floor(random(7) * VARIANTS);
    return {
      x,
      y: ground.height,
      z,
      kind,
      turn: random(5),
      scale: (0.7 + 0.65 * random(4)) * stunting,
      tint,
      lean: 0.12 * (random(8) - 0.5),
    };
  }

  private fell(x: number, z: number, ground: Ground, random: Random): Placement {
    const turn = random(5);
    const reachX = (Math.cos(2 * Math.PI * turn) * LOG_LENGTH) / 2;
    const reachZ = (-Math.sin(2 * Math.PI * turn) * LOG_LENGTH) / 2;
    const head = this.land.heightAt(x + reachX, z + reachZ);
    const foot = this.land.heightAt(x - reachX, z - reachZ);
    const y = Math.min(ground.height, (head + foot) / 2);
    return {
      x,
      y,
      z,
      kind: LOG_KIND,
      turn,
      scale: 0.8 + 0.4 * random(4),
      tint: random(6),
      lean: (head - foot) / LOG_LENGTH,
    };
  }
}
