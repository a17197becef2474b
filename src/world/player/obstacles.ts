import {
  BOULDER_RADIUS,
  LOG_KIND,
  LOG_LENGTH,
  LOG_RADIUS,
  speciesNameOf,
  TREE_KINDS,
  type Placement,
} from '../../generate/catalogue/kinds.ts';
import type { Land } from '../../generate/land/land.ts';
import { Scatter } from '../../generate/catalogue/scatter.ts';

/** An upright cylinder that cannot be walked through. Its top can be stood on, unless it is a tree's. */
export interface Obstacle {
  x: number;
  z: number;
  radius: number;
  top: number;
  isTree?: boolean;
}

const CELL = 8;
/** No obstacle reaches further than this from where it is planted, with the walker's own width. */
const REACH = 5;

/** Finds what is solid near a point from the land itself, so it does not matter which tiles have loaded. */
export class Obstacles {
  private readonly scatter: Scatter;
  private cell = { column: NaN, row: NaN, stones: [] as readonly Placement[], obstacles: [] as Obstacle[] };

  constructor(private readonly land: Land) {
    this.scatter = new Scatter(land);
  }

  /** `stones` stand besides what is scattered. */
  near(x: number, z: number, stones = this.cell.stones): readonly Obstacle[] {
    const column = Math.floor(x / CELL);
    const row = Math.floor(z / CELL);
    if (column !== this.cell.column || row !== this.cell.row || stones !== this.cell.stones) {
      const area = { x: column * CELL - REACH, z: row * CELL - REACH, width: CELL + 2 * REACH };
      const plants = [...this.scatter.trees(area), ...this.scatter.undergrowth(area)];
      plants.push(...stones.filter((stone) => Math.hypot(stone.x - x, stone.z - z) < area.width));
      this.cell = { column, row, stones, obstacles: plants.flatMap((plant) => this.solidParts(plant)) };
    }
    return this.cell.obstacles;
  }

  private solidParts({ x, y, z, kind, scale, turn, lean }: Placement): Obstacle[] {
    if (kind === LOG_KIND) {
      return Array.from({ length: 17 }, (_, index) => {
        const along = (index / 16 - 0.5) * (LOG_LENGTH - 2 * LOG_RADIUS) * scale;
        const radius = LOG_RADIUS * scale;
        return {
          x: x + along * Math.cos(2 * Math.PI * turn),
          z: z - along * Math.sin(2 * Math.PI * turn),
          radius,
          top: y + along * lean + 1.6 * radius,
        };
      });
    }
    if (kind >= TREE_KINDS)
      return [{ x, z, radius: 0.85 * BOULDER_RADIUS * scale, top: y + 0.8 * BOULDER_RADIUS * scale }];
    const { params } = this.land;
    const species = speciesNameOf(kind);
    if (params[`species.${species}.storey`] === 'undergrowth') return [];
    const [thickness, height] = [
      params[`species.${species}.thickness`],
      params[`species.${species}.height`],
    ] as number[];
    return [{ x, z, radius: 1.2 * thickness * scale, top: y + height * scale, isTree: true }];
  }
}
