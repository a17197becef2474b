import type { Grid } from '../../generate/grid.ts';
import type { JobInput } from '../../generate/jobs.ts';
import type { Point } from '../../generate/land/noise.ts';
import { REGION_WIDTH, type RegionAddress } from '../../generate/regions/plan.ts';
import { landmarkGrid } from '../../generate/viewpoints/landmarks.ts';
import type { Quality } from '../../params/quality.ts';
import type { AssetName, Parts } from '../components.ts';
import { query, type Entities } from '../entities.ts';
import { isPending, request, type JobContext } from './work.ts';

/** The window of fine ground that grass grows from moves in steps of this many metres. */
const MEADOW_STEP = 16;
/** The window of coarse heights that casts the mountains' shadows. */
const HORIZON = { spacing: 40, size: 320, step: 640 };
/** Summits and lakes are known in a square of this many metres, which moves in steps. */
const LANDMARKS = { width: 8192, step: 1024 };
/** Signposts are lettered in a square of this many metres, which moves in steps. */
const SIGNS = { width: 320, step: 128 };

const assets = query('asset');

function windowAround(eye: Point, spacing: number, size: number, step: number): Grid {
  const corner = (centre: number): number => Math.round(centre / step) * step - (spacing * size) / 2;
  return { x: corner(eye.x), z: corner(eye.z), spacing, size };
}

/** The four regions that meet at the nearest corner. They reach at least half a region beyond the eye. */
function regionsRound({ x, z }: Point): RegionAddress[] {
  const [column, row] = [Math.round(x / REGION_WIDTH), Math.round(z / REGION_WIDTH)];
  return [0, 1, 2, 3].map((corner) => ({ column: column - (corner & 1), row: row - (corner >> 1) }));
}

/**
 * Asks for the textures and plants that the world needs, and for the windows of ground that follow the eye. While the
 * place to start is still being sought there is no eye, and the workers are left free for the search.
 */
export function planAssets(
  entities: Entities,
  context: JobContext,
  eye: Point | undefined,
  parts: Parts,
  quality: Quality,
): void {
  const { revisions } = context;
  function order<Name extends AssetName>(name: Name, key: string, priority: number, input: JobInput<Name>): void {
    const { asset } = assets(entities).find((entity) => entity.asset.name === name)!;
    request<AssetName>(context, asset.work, key, priority, name, input);
    // No edit since it was made has reached it.
    if (!isPending(asset.work)) asset.revision = revisions.ground;
  }
  function follow(name: 'survey' | 'horizon' | 'landmarks', priority: number, grid: Grid): void {
    const { x, z, spacing, size } = grid;
    const revision = revisions.groundIn({ x: x - spacing, z: z - spacing, width: (size + 1) * spacing });
    order(name, `${revision} ${x} ${z} ${size}`, priority, grid);
  }

  order('patterns', '', -200, null);
  if (!eye) return;
  if (context.land.regions) {
    const { regions } = context.land;
    const near = regionsRound(eye);
    const wanted = near.filter(({ column, row }) => !regions.has(column, row));
    // After the roots, which need no plans, so that a slider's drag shows at once.
    order('regions', `${revisions.ground} ${near[0].column} ${near[0].row}`, -50, { wanted });
  }
  if (parts.sky) order('clouds', '', 60, null);
  if (parts.land) follow('horizon', 50, windowAround(eye, HORIZON.spacing, HORIZON.size, HORIZON.step));
  if (parts.land || parts.plants) order('herbs', '', 2, null);
  if (!parts.plants) return;
  const known = windowAround(eye, 1, LANDMARKS.width, LANDMARKS.step);
  follow('landmarks', 400, landmarkGrid(known.x, known.z, LANDMARKS.width));
  const { x, z } = windowAround(eye, 1, SIGNS.width, SIGNS.step);
  // Land without plans has no signs, so that answer holds everywhere.
  order('signs', context.land.regions ? `${revisions.ground} ${x} ${z}` : '', 390, { x, z, width: SIGNS.width });
  order('flora', `${revisions.plants}`, 1, null);
  follow('survey', 0, windowAround(eye, 1, 2 * (quality.tussockRange + MEADOW_STEP), MEADOW_STEP));
}
