import { rgb } from '../../params/field.ts';
import { paintLitter } from '../textures/litter.ts';
import { createPicture, type Picture } from '../textures/picture.ts';
import { paintHerbAtlas, type Card } from './atlas.ts';
import { HABITATS, type Community } from './communities.ts';
import { DRAWINGS } from './drawings.ts';
import { HERBS, type Herb, type HerbName } from './kinds.ts';

/** One patch of spots, this many metres wide, is repeated round the viewer. */
export const HERB_PATCH = 8;
export const HERB_SPOTS = 768;
/** So many of them show from afar, as tussocks. */
export const TUSSOCK_SPOTS = 12;
/** In the table of communities, a spot where nothing grows. */
export const NO_HERB = 255;
export const HERB_NAMES = Object.keys(HERBS) as HerbName[];

/** All that the herb layer is drawn from, which is the same in every world. */
export interface Herbs {
  atlas: Picture;
  litter: Picture;
  /** A column for each kind, whose rows shaders/herbs/choice.glsl names. */
  kinds: Float32Array;
  /** A row for each community, and a column for each spot. Red is the kind that grows there. */
  communities: Picture;
}

/** Herbs smaller than this, in metres, show only nearby. */
const SMALL = 0.5;

/** Each spot goes to the kind that is furthest behind its share (Sainte-Laguë), so every first part has the same mix. */
function mingle(densities: [string, number][]): number[] {
  const shares = densities.map(([name, density]) => ({ name, wanted: density * HERB_PATCH ** 2, given: 0 }));
  const claim = ({ wanted, given }: (typeof shares)[number]): number => wanted / (2 * given + 1);
  return Array.from({ length: Math.round(shares.reduce((sum, { wanted }) => sum + wanted, 0)) }, () => {
    const next = shares.reduce((best, share) => (claim(share) > claim(best) ? share : best));
    next.given++;
    return HERB_NAMES.indexOf(next.name as HerbName);
  });
}

/** The kind at each spot. Distance drops the last spots first, so large herbs take the first, and bare ones come last. */
export function allotSpots(community: Community): number[] {
  const kinds = [false, true].flatMap((isSmall) =>
    mingle(Object.entries(community).filter(([name]) => HERBS[name as HerbName].size < SMALL === isSmall)),
  );
  return Array.from({ length: HERB_SPOTS }, (_, spot) => kinds[spot] ?? NO_HERB);
}

function describeKind({ drawing, size, leaves, petals, blooms, isStiff }: Herb, cards: Card[]): number[][] {
  const cell = Object.keys(DRAWINGS).indexOf(drawing);
  const isCommonest = petals === 'commonest';
  return [
    [cell, size, Number(blooms ?? false), Number(isStiff ?? false)],
    [...cards[cell], 0],
    [...rgb(leaves ?? '#000000'), Number(leaves !== undefined)],
    [...rgb(petals && !isCommonest ? petals : '#000000'), Number(isCommonest)],
  ];
}

export function growHerbs(): Herbs {
  const { atlas, cards } = paintHerbAtlas();
  const columns = Object.values(HERBS).map((herb) => describeKind(herb, cards));
  const kinds = Float32Array.from(columns[0].flatMap((_, row) => columns.flatMap((column) => column[row])));
  const rows = Object.values(HABITATS).flat().map(allotSpots);
  const communities = createPicture(HERB_SPOTS, rows.length);
  rows.flat().forEach((kind, at) => (communities.data[4 * at] = kind));
  return { atlas, litter: paintLitter(), kinds, communities };
}
