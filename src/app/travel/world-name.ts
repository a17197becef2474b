import { plainSeed } from '../../params/seed.ts';
import type { World } from '../../world/world.ts';

/** What discoveries and tracks are stored under. Edits leave it alone, so that a slider loses neither. */
export const worldName = ({ elevation, params }: World): string =>
  `${elevation?.name?.file ?? params.preset} ${plainSeed(params.seed)}`;
