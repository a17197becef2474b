import {
  BORDERED_CHANNELS,
  CHANNELS,
  FLOORS,
  HARD_BORDER,
  LUSH_END,
  LUSH_START,
  MARK_RANGE,
  MARKS,
  RELIEF,
  SHINGLE_EARTH,
  SHINGLE_SHADE,
  TREAD,
  UPLAND_DRYNESS,
  UPLAND_END,
  UPLAND_OPACITY,
  UPLAND_START,
} from '../../generate/land/channels.ts';
import { NEAR_RANGE } from '../../generate/catalogue/family.ts';
import { SAPLING_SCALE } from '../../generate/catalogue/habitat.ts';
import { DIP } from '../../generate/catalogue/strata.ts';
import { BANDED } from '../../generate/tiles/impostor-rows.ts';
import {
  CARD_ROUNDNESS,
  CARD_SHADING,
  IMPOSTOR_TEXELS,
  IMPOSTOR_VIEWS,
  LEAF_TILT,
} from '../../generate/textures/impostors.ts';
import { LEAF_TEXELS, MEAN_LEAF } from '../../generate/textures/leaves.ts';
import { HERB_COLUMNS, HERB_ROWS, HERB_TEXELS } from '../../generate/herbs/atlas.ts';
import { HABITATS } from '../../generate/herbs/communities.ts';
import { HERB_NAMES, HERB_PATCH, HERB_SPOTS, NO_HERB, TUSSOCK_SPOTS } from '../../generate/herbs/herbs.ts';
import { LITTER_TEXELS } from '../../generate/textures/litter.ts';
import { SHADE, TRACK } from '../../generate/tiles/meadow.ts';
import { TRACK_RANGE } from '../../generate/tiles/tracks.ts';
import { TILE_CELLS } from '../../generate/tiles/tile.ts';
import { ANCHOR_STEP } from '../space.ts';
import { FROM_ABOVE } from '../visibility/foliage-occlusion.ts';

/** One cumulus may stand in each cell of a lattice this many metres wide. It repeats, which lets its drift wrap. */
export const CLOUD_CELL = 2600;
export const CLOUD_PERIOD = 64;
/** Impostors begin to show at this share of the mesh range, and the last stand at this share of the tree range. */
export const FIRST_IMPOSTOR = 0.76;
export const LAST_IMPOSTOR = 1.2;
/** One shaft of light may stand in each cell this many metres wide, as far as this range. */
export const SHAFT_CELL = 2;
export const SHAFT_RANGE = 38;
/** A leafy kind below this many metres is a shrub, whose stems are drawn with its leaves, and bow with them. */
export const TALLEST_SHRUB = 5;
/** A plant's share of the ranges of meshes is the first plus the second times its scale, and 1 at most. */
export const [LEAST_DETAIL, DETAIL_PER_SCALE] = [0.2, 1.2];
/** Spray has faded out at this many metres. */
export const SPRAY_RANGE = 450;

const FLOATS = {
  ANCHOR_STEP,
  BANDED_CORNERS: BANDED.length,
  CARD_ROUNDNESS,
  CARD_SHADING,
  CLOUD_CELL,
  CLOUD_PERIOD,
  DIP_EAST: DIP.x,
  DIP_NORTH: DIP.z,
  DETAIL_PER_SCALE,
  FIRST_IMPOSTOR,
  FOREST_OPACITY: CHANNELS.forest.opacity,
  FROM_ABOVE,
  HARD_BORDER,
  HERB_COLUMNS,
  HERB_PATCH,
  HERB_ROWS,
  HERB_SPOTS,
  HERB_TEXELS,
  IMPOSTOR_TEXELS,
  IMPOSTOR_VIEWS,
  LAST_IMPOSTOR,
  LEAF_TEXELS,
  LEAF_TILT,
  LEAST_DETAIL,
  LITTER_TEXELS,
  LUSH_END,
  LUSH_START,
  MARK_METRES: MARK_RANGE.metres,
  MARK_SAMPLES: MARK_RANGE.samples,
  MEAN_LEAF,
  SHAFT_CELL,
  SHAFT_RANGE,
  NEAR_RANGE,
  SAPLING_SCALE,
  SHINGLE_EARTH,
  SHINGLE_SHADE,
  SPRAY_RANGE,
  TALLEST_SHRUB,
  TILE_CELLS,
  TRACK_RANGE,
  TREAD,
  TUSSOCK_SPOTS,
  UPLAND_DRYNESS,
  UPLAND_END,
  UPLAND_OPACITY,
  UPLAND_START,
};

/** Where each ground channel lies in its texture, as in `cover[ROCK]`, and where things lie in the herbs' tables. */
const INDICES = {
  ...Object.fromEntries(Object.entries(CHANNELS).map(([name, { component }]) => [name, component])),
  ...Object.fromEntries(Object.keys(HABITATS).map((name, index) => [name, index])),
  ...SHADE,
  track: TRACK.distance,
  wear: TRACK.wear,
  hollow: RELIEF.hollow,
  bed: MARKS.bed,
  communities: HABITATS.meadow.length,
  no_herb: NO_HERB,
  grass: HERB_NAMES.indexOf('grass'),
  reeds: HERB_NAMES.indexOf('reeds'),
};
const SOFTNESS = BORDERED_CHANNELS.toSorted((a, b) => a.component - b.component).map(({ softness }) => softness);

/** The numbers that both TypeScript and GLSL depend on, declared for the shaders. */
export const SHARED_CONSTANTS = [
  ...Object.entries(FLOATS).map(([name, value]) => `const float ${name} = float(${value});`),
  ...Object.entries(INDICES).map(([name, index]) => `const int ${name.toUpperCase()} = ${index};`),
  `const vec4 OVERGROWN = vec4(${Object.values(FLOORS).map(({ overgrown }) => overgrown)});`,
  `const vec4 BORDER_SOFTNESS = vec4(${SOFTNESS.join(', ')});`,
].join('\n');
