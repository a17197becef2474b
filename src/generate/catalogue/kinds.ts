import { resolveParams, type Params } from '../../params/schema.ts';
import type { Terrain } from '../land/ground.ts';
import { layOutAtlas, type AtlasCell, type AtlasLayout } from '../textures/impostors.ts';
import type { ScatterRule, Tier } from './candidate.ts';
import { FAMILIES } from './families.ts';
import type { KindRow, Plot } from './family.ts';
import type { Placement } from './placement.ts';

export interface Kind extends KindRow {
  /** Where its views lie in the atlas, if it has an impostor. */
  impostor?: AtlasCell;
}

/** Every kind of thing that one world can plant. */
export interface Catalogue {
  /** By the number that a placement gives as its `kind`. */
  kinds: Kind[];
  atlas: AtlasLayout;
  /** The numbers of the kinds of one name, such as `oak`, `boulder` or `log`. */
  variantsOf(name: string): number[];
  scatterRules(terrain: Terrain): ScatterRule[];
  furnish(tier: Tier, plot: Plot): Placement[];
}

/** It builds no shape, so it is cheap enough to make again at every edit. */
export function createCatalogue(params: Params): Catalogue {
  const rows: KindRow[] = [];
  const numbered = FAMILIES.map((family) => {
    const firstKind = rows.length;
    rows.push(...family.kinds(params));
    return { family, firstKind };
  });
  const withImpostors = rows.filter((row) => row.hasImpostor);
  const { cells, ...atlas } = layOutAtlas(withImpostors.length);
  const names = rows.map(({ name }) => name.replace(/ \d+$/, ''));
  const variantsOf = (name: string): number[] => [...names.keys()].filter((kind) => names[kind] === name);
  return {
    kinds: rows.map((row) => ({ ...row, impostor: cells[withImpostors.indexOf(row)] })),
    atlas,
    variantsOf,
    scatterRules: (terrain) =>
      numbered.flatMap(({ family, firstKind }) => family.scatter?.(terrain, firstKind, variantsOf) ?? []),
    furnish: (tier, plot) =>
      numbered.flatMap(({ family, firstKind }) => family.furnish?.[tier]?.(plot, firstKind) ?? []),
  };
}

/** For what no parameter changes: numbers, names, surfaces and places in the atlas. */
export const DEFAULT_CATALOGUE = createCatalogue(resolveParams());
