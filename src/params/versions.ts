type Values = Readonly<Record<string, number | string | boolean>>;

/** The values that a version had and the next one changed. They outrank the presets, which are those of today. */
interface OldDefaults {
  everyPreset?: Values;
  /** By a preset's name, where it had values of its own. */
  presets?: Readonly<Record<string, Values>>;
}

/** A row for each old version. It is the whole migration: the one generator, given these values, makes the old world. */
export const OLD_DEFAULTS: Readonly<Record<number, OldDefaults>> = {
  1: {
    everyPreset: {
      'land.knolls': 0,
      'land.outcrops': 0,
      'land.ribRounding': 0,
      'streams.density': 0,
      'trails.density': 0,
      'trails.places': 0,
      'forest.stands': 0,
      'forest.ages': 0,
      'forest.layers': 0,
      'species.oak.height': 10.5,
      'species.oak.boughLength': 6,
      'species.birch.boughLength': 3.3,
      'species.spruce.boughLength': 3.6,
      'species.willow.height': 8.5,
      'species.bush.height': 0.55,
      'species.bush.boughLength': 0.95,
    },
  },
};

export const NEWEST_VERSION = Object.keys(OLD_DEFAULTS).length + 1;

/** Undoes each later version's changes in turn, so a new version adds one row and leaves the older ones alone. */
export function oldDefaultsOf(version: number, preset: string): Values {
  const values = {};
  for (let older = NEWEST_VERSION - 1; older >= version; older--) {
    const { everyPreset, presets } = OLD_DEFAULTS[older];
    Object.assign(values, everyPreset, presets?.[preset]);
  }
  return values;
}

/** What a link's or a file's version adds to its edits. The newest adds nothing, as it is the default. */
export const versionEdit = (version: number): { version?: number } => (version === NEWEST_VERSION ? {} : { version });
