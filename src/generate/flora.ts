import type { Params } from '../params/schema';
import { SPECIES_NAMES, speciesOf } from '../params/species';
import { BOULDER_KINDS, VARIANTS } from './kinds';
import { buildBoulder, buildLog } from './props';
import { hash, seedNumber } from './random';
import { paintBark } from './textures/bark';
import { paintImpostors, stackPictures } from './textures/impostors';
import { paintLeaves } from './textures/leaves';
import type { Picture } from './textures/picture';
import { buildTree } from './tree/mesh';
import type { Shape } from './tree/shape';

/** Everything that is planted in a world, grown once. */
export interface Flora {
  /** One for each kind. */
  shapes: Shape[];
  /** One for each species. */
  barks: Picture[];
  leaves: Picture[];
  /** A row of views for each kind of tree. */
  impostors: Picture;
}

/** The seed from which a world grows one of its kinds. */
export const kindSeed = (params: Params, kind: number): number => hash(kind, 0, seedNumber(params.seed));

export function growFlora(params: Params): Flora {
  const species = SPECIES_NAMES.map((name) => speciesOf(params, name));
  const leaves = species.map(({ leafShape }, index) => paintLeaves(leafShape, index));
  const trees = Array.from({ length: species.length * VARIANTS }, (_, kind) =>
    buildTree(species[Math.floor(kind / VARIANTS)], kindSeed(params, kind)),
  );
  const boulders = Array.from({ length: BOULDER_KINDS }, (_, index) =>
    buildBoulder(kindSeed(params, trees.length + index)),
  );
  return {
    shapes: [...trees, ...boulders, buildLog()],
    barks: species.map(({ bark }, index) => paintBark(bark, 100 + 10 * index)),
    leaves,
    impostors: stackPictures(trees.map((tree, kind) => paintImpostors(tree, leaves[Math.floor(kind / VARIANTS)]))),
  };
}
