import type { ParamName } from '../../params/schema.ts';
import type { Cover } from './cover.ts';

export interface Channel {
  /** Which of a survey's RGBA textures holds it, and in which of the four bytes. */
  texture: 'cover' | 'relief';
  component: 0 | 1 | 2 | 3;
  /** The parameter whose colour it lays over what is beneath, and how thickly. */
  colour: Extract<ParamName, `colour.${string}`>;
  opacity: number;
  /** How far `cover.blend` widens its border, against a forest's. Moisture has no border. */
  softness?: number;
}

/** What covers the ground. Each lies over those before it, and all over dry grass. */
export const CHANNELS = {
  moisture: { texture: 'relief', component: 3, colour: 'colour.lushGrass', opacity: 1 },
  forest: { texture: 'cover', component: 1, colour: 'colour.forest', opacity: 0.85, softness: 1 },
  sand: { texture: 'cover', component: 0, colour: 'colour.sand', opacity: 1, softness: 0.15 },
  rock: { texture: 'cover', component: 2, colour: 'colour.rock', opacity: 1, softness: 0.15 },
  snow: { texture: 'cover', component: 3, colour: 'colour.snow', opacity: 1, softness: 0.15 },
} as const satisfies Record<keyof Cover, Channel>;

export const BORDERED_CHANNELS = Object.values(CHANNELS).filter((channel) => 'softness' in channel);

/**
 * The floors of habitats, in the order of their bytes in the `floor` texture. Each lies over those before it, all over
 * the forest's grass, and all under sand, rock and snow. Moss or lichen grows over `overgrown` of each, in patches.
 */
export const FLOORS = {
  leaves: { colour: 'colour.litter', overgrown: 0.3 },
  needles: { colour: 'colour.needles', overgrown: 0.45 },
  heath: { colour: 'colour.heath', overgrown: 0.3 },
  bog: { colour: 'colour.bog', overgrown: 0.3 },
} as const satisfies Record<string, Pick<Channel, 'colour'> & { overgrown: number }>;

/** The bytes of the `relief` texture that hold the ground's shape, each from -1 to 1. */
export const RELIEF = { normalX: 0, normalZ: 1, hollow: 2 } as const;

/**
 * The bytes of the `marks` texture, each a length within ±`markRange`: the way east and north to the middle of the
 * nearest trail, the distance to it, and the distance to the stony bed of a stream or a tarn, negative on it.
 */
export const MARKS = { treadEast: 0, treadNorth: 1, tread: 2, bed: 3 } as const;
/** Marks reach this many metres at least, and on a coarse grid this many samples. */
export const MARK_RANGE = { metres: 4, samples: 1.5 };
export const markRange = (spacing: number): number => Math.max(MARK_RANGE.metres, MARK_RANGE.samples * spacing);
/** A trail is bare for this many metres each side of its middle. */
export const TREAD = 0.62;
/** Shingle is the colour of rock with this share of a trail's, and this bright. */
export const SHINGLE_EARTH = 0.4;
export const SHINGLE_SHADE = 0.8;

/** Half the width of a border at a `cover.blend` of 0, which only keeps it from aliasing. */
export const HARD_BORDER = 0.004;
/** Grass turns from dry to lush between these moistures. */
export const LUSH_START = 0.2;
export const LUSH_END = 0.85;
/** It turns to upland between these altitudes, where 1 is the tree line, and never more than `UPLAND_OPACITY`. */
export const UPLAND_START = 0.3;
export const UPLAND_END = 1.1;
export const UPLAND_OPACITY = 0.85;
/** Dry grass turns as if it stood higher, and lush as if lower: by this much altitude from one to the other. */
export const UPLAND_DRYNESS = 0.9;

/** How high a wood stands, in metres, for whatever judges sight lines without looking at its trees. */
export const CANOPY_HEIGHT = 17;
