import type { Placement } from '../../generate/catalogue/placement.ts';
import { addEntity, query, removeEntity, type Entities } from '../entities.ts';

const surveys = query('landmarks');
const cairns = query('cairns');

/** Stands the cairns of the known summits in the world. A tile is too small to know a summit, so none lists them. */
export function buildCairns(entities: Entities): void {
  for (const survey of surveys(entities)) {
    const { stones } = survey.landmarks;
    const built = cairns(entities).find(({ parent }) => parent === survey);
    if (built?.cairns === stones) continue;
    if (built) removeEntity(entities, built);
    const parent = addEntity(entities, 'cairns', survey, { cairns: stones });
    stones.forEach(({ x, y, z, kind, tint, turn, scale }: Placement) => {
      const { transform } = addEntity(entities, 'stone', parent, { model: { kind, tint } }, { x, y, z });
      transform.rotation.yaw = 360 * turn;
      transform.scale = scale;
    });
  }
}
