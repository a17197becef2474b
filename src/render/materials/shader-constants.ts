import { BANDED } from '../../generate/tiles/impostor-rows.ts';
import { CARD_ROUNDNESS, IMPOSTOR_TEXELS, IMPOSTOR_VIEWS, LEAF_TILT } from '../../generate/textures/impostors.ts';
import { LEAF_TEXELS } from '../../generate/textures/leaves.ts';
import { TUFT_TEXELS } from '../../generate/textures/tufts.ts';
import { TILE_CELLS } from '../../generate/tiles/tile.ts';
import { FROM_ABOVE } from '../visibility/foliage-occlusion.ts';

/** The anchor moves in steps of this many metres. Every pattern repeats a whole number of times in it, so none jumps. */
export const ANCHOR_STEP = 8192;
/** One cumulus may stand in each cell of a lattice this many metres wide. It repeats, which lets its drift wrap. */
export const CLOUD_CELL = 2600;
export const CLOUD_PERIOD = 64;
/** Impostors begin to show at this share of the mesh range, and the last stand at this share of the tree range. */
export const FIRST_IMPOSTOR = 0.76;
export const LAST_IMPOSTOR = 1.2;

const SHARED = {
  ANCHOR_STEP,
  BANDED_CORNERS: BANDED.length,
  CARD_ROUNDNESS,
  CLOUD_CELL,
  CLOUD_PERIOD,
  FIRST_IMPOSTOR,
  FROM_ABOVE,
  IMPOSTOR_TEXELS,
  IMPOSTOR_VIEWS,
  LAST_IMPOSTOR,
  LEAF_TEXELS,
  LEAF_TILT,
  TILE_CELLS,
  TUFT_TEXELS,
};

/** The numbers that both TypeScript and GLSL depend on, declared for the shaders. */
export const SHARED_CONSTANTS = Object.entries(SHARED)
  .map(([name, value]) => `const float ${name} = float(${value});`)
  .join('\n');
