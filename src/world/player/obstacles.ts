import { solidsOf, type Solid } from '../../generate/catalogue/collider.ts';
import { CRAG_REACH } from '../../generate/catalogue/families/crags.ts';
import type { Placement } from '../../generate/catalogue/placement.ts';
import { Scatter } from '../../generate/catalogue/scatter.ts';
import type { Area } from '../../generate/grid.ts';
import type { Land } from '../../generate/land/land.ts';
import { placementOf, type ModelEntity } from '../models.ts';

/** The top of a tree's cannot be stood on. */
export interface Obstacle extends Solid {
  isTree?: boolean;
}

const CELL = 8;
/** No obstacle but a crag reaches further than this from where it is planted, with the walker's own width. */
const REACH = 5;

/** Finds what is solid near a point from the land itself, so it does not matter which tiles have loaded. */
export class Obstacles {
  private readonly scatter: Scatter;
  private cell = { column: NaN, row: NaN, obstacles: [] as Obstacle[] };

  constructor(private readonly land: Land) {
    this.scatter = new Scatter(land);
  }

  /** `models` stand besides what is scattered, and may move. */
  near(x: number, z: number, models: readonly ModelEntity[] = []): readonly Obstacle[] {
    const column = Math.floor(x / CELL);
    const row = Math.floor(z / CELL);
    if (column !== this.cell.column || row !== this.cell.row) {
      const within = (reach: number): Area => ({
        x: column * CELL - reach,
        z: row * CELL - reach,
        width: CELL + 2 * reach,
      });
      const { scatter } = this;
      const plants = [
        ...scatter.trees(within(REACH)),
        ...scatter.crags(within(CRAG_REACH)),
        ...scatter.undergrowth(within(REACH)),
      ];
      this.cell = { column, row, obstacles: plants.flatMap((plant) => this.solidParts(plant)) };
    }
    let { obstacles } = this.cell;
    for (const model of models) {
      const { matrix } = model.transform;
      if (Math.abs(matrix[12] - x) < REACH && Math.abs(matrix[14] - z) < REACH)
        obstacles = obstacles.concat(this.solidParts(placementOf(model)));
    }
    return obstacles;
  }

  private solidParts(plant: Placement): Obstacle[] {
    const { collider, surface } = this.land.catalogue.kinds[plant.kind];
    return solidsOf(collider, plant).map((solid) => ({ ...solid, isTree: surface === 'tree' }));
  }
}
