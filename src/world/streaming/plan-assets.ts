import type { Grid } from '../../generate/grid.ts';
import type { JobInput, JobOutput } from '../../generate/jobs.ts';
import { landmarkGrid } from '../../generate/viewpoints/landmarks.ts';
import type { AssetName } from '../components.ts';
import { request, type Work } from './work.ts';
import type { World } from '../world.ts';

/** The window of fine ground that grass grows from moves in steps of this many metres. */
const MEADOW_STEP = 16;
/** The window of coarse heights that casts the mountains' shadows. */
const HORIZON = { spacing: 40, size: 320, step: 640 };
/** Summits and lakes are known in a square of this many metres, which moves in steps. */
const LANDMARKS = { width: 8192, step: 1024 };

function windowAround(eye: { x: number; z: number }, spacing: number, size: number, step: number): Grid {
  const corner = (centre: number): number => Math.round(centre / step) * step - (spacing * size) / 2;
  return { x: corner(eye.x), z: corner(eye.z), spacing, size };
}

/** Asks for the textures and plants that the world needs, and for the windows of ground that follow the viewer. */
export function planAssets(world: World): void {
  const { parts, revisions } = world;
  function order<Name extends AssetName>(name: Name, key: string, priority: number, input: JobInput<Name>): void {
    request(world, world.assets[name].asset!.work as Work<JobOutput<Name>>, key, priority, name, input);
  }
  function follow(name: 'survey' | 'horizon' | 'landmarks', priority: number, grid: Grid): void {
    order(name, `${revisions.ground} ${grid.x} ${grid.z} ${grid.size}`, priority, grid);
  }

  order('patterns', '', -200, null);
  if (!world.placed) return;
  const eye = world.nodes.viewer.transform.position;
  if (parts.sky) order('clouds', '', 60, null);
  if (parts.land) follow('horizon', 50, windowAround(eye, HORIZON.spacing, HORIZON.size, HORIZON.step));
  if (!parts.plants) return;
  const known = windowAround(eye, 1, LANDMARKS.width, LANDMARKS.step);
  follow('landmarks', 400, landmarkGrid(known.x, known.z, LANDMARKS.width));
  order('flora', `${revisions.plants}`, 1, null);
  follow('survey', 0, windowAround(eye, 1, 2 * (world.quality.grassRange + MEADOW_STEP + 8), MEADOW_STEP));
}
