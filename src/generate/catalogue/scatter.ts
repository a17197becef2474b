import type { Area } from '../grid.ts';
import { fromStream } from '../land/ground.ts';
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { isIn } from '../regions/bounds.ts';
import { regionArea } from '../regions/region.ts';
import { Candidate, type ScatterGrid, type ScatterRule, type Tier } from './candidate.ts';
import { reachOf } from './collider.ts';
import type { Placement } from './placement.ts';

export type { Area };

/** Metres between what is planted and the edge of a trail or a stream. */
const ELBOW_ROOM: Record<Tier, number> = { trees: 1.3, crags: 1, undergrowth: 1.1, stones: -0.4 };

/** Decides where plants and boulders stand. Each depends only on its own cell, so areas agree along their borders. */
export class Scatter {
  private readonly rulesByGrid = new Map<ScatterGrid, ScatterRule[]>();

  constructor(private readonly land: Land) {
    for (const rule of land.catalogue.scatterRules(land))
      this.rulesByGrid.set(rule.grid, [rule, ...(this.rulesByGrid.get(rule.grid) ?? [])]);
  }

  trees(area: Area): Placement[] {
    return this.plantTier('trees', area);
  }

  /** Ribs and buttresses of bedrock. */
  crags(area: Area): Placement[] {
    return this.plantTier('crags', area);
  }

  /** Bushes, boulders, fallen logs and driftwood. */
  undergrowth(area: Area): Placement[] {
    return this.plantTier('undergrowth', area);
  }

  /** Pebbles and scree, too small to stand in anyone's way. */
  stones(area: Area): Placement[] {
    return this.plantTier('stones', area);
  }

  protected plantTier(tier: Tier, area: Area): Placement[] {
    const plants: Placement[] = [];
    for (const [grid, rules] of this.rulesByGrid) if (grid.tier === tier) this.plantGrid(grid, rules, area, plants);
    return plants.concat(this.furnish(tier, area));
  }

  /** Each region furnishes only its own ground, so none needs a neighbour's plan. */
  private furnish(tier: Tier, area: Area): Placement[] {
    const { land } = this;
    // It is asked of every point of every stream, so it grows no area.
    const isNear = ({ x, z }: Point, reach: number): boolean =>
      x >= area.x - reach && z >= area.z - reach && x < area.x + area.width + reach && z < area.z + area.width + reach;
    return [...(land.regions?.within(area) ?? [])].flatMap((region) => {
      const own = regionArea(region.plan.column, region.plan.row);
      const placed = land.catalogue.furnish(tier, { terrain: land, region, isNear });
      return placed.filter((placement) => isIn(placement, area) && isIn(placement, own));
    });
  }

  private plantGrid(grid: ScatterGrid, rules: ScatterRule[], { x, z, width }: Area, plants: Placement[]): void {
    const { cell } = grid;
    const candidate = new Candidate(this.land, grid);
    for (let row = Math.floor(z / cell); row * cell < z + width; row++) {
      const stagger = candidate.staggerOf(row);
      for (let column = Math.floor((x - stagger) / cell); column * cell + stagger < x + width; column++) {
        candidate.moveTo(column, row, stagger);
        if (candidate.x < x || candidate.z < z || candidate.x >= x + width || candidate.z >= z + width) continue;
        let plant: Placement | undefined;
        for (let rule = 0; !plant && rule < rules.length; rule++) plant = rules[rule].place(candidate);
        if (plant && this.hasRoom(plant, grid.tier)) plants.push(plant);
      }
    }
  }

  /** Trails and clearings are kept free, and only rocks lie in streams. */
  private hasRoom({ x, z, kind, scale }: Placement, tier: Tier): boolean {
    const { land } = this;
    if (!land.regions) return true;
    const { surface, collider } = land.catalogue.kinds[kind];
    const radius = reachOf(collider) * scale + ELBOW_ROOM[tier];
    return !land.regions.at(x, z).isCleared(x, z, radius) && (surface === 'rock' || fromStream(land, x, z) > radius);
  }
}
