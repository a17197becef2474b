import type { Params } from '../../params/schema.ts';
import { SPECIES_NAMES, speciesOf, type Species } from '../../params/species.ts';
import { KINDS, LOG_KIND, speciesNameOf, TREE_KINDS, VARIANTS } from './kinds.ts';
import { buildBoulder, buildLog } from './props.ts';
import { hash, seedNumber } from '../random.ts';
import { paintBark } from '../textures/bark.ts';
import { paintImpostors, SIDE_VIEWS, stackPictures } from '../textures/impostors.ts';
import { paintLeaves } from '../textures/leaves.ts';
import type { Picture } from '../textures/picture.ts';
import { measureSilhouette, type Silhouette } from '../textures/silhouette.ts';
import { buildTree } from '../tree/mesh.ts';
import type { Shape } from '../tree/shape.ts';

/** Everything that is planted in a world, grown once. */
export interface Flora {
  /** One for each kind. */
  shapes: Shape[];
  /** One for each species. */
  barks: Picture[];
  leaves: Picture[];
  /** A row of views for each kind of tree. */
  impostors: Picture;
  silhouettes: Silhouette[];
}

/** The seed from which a world grows one of its kinds. Boulders count down from -1, so a new species leaves them be. */
export const kindSeed = (params: Params, kind: number): number =>
  hash(kind < TREE_KINDS ? kind : TREE_KINDS - 1 - kind, 0, seedNumber(params.seed));

export function growShape(params: Params, kind: number): Shape {
  if (kind < TREE_KINDS) return buildTree(speciesOf(params, speciesNameOf(kind)), kindSeed(params, kind));
  return kind < LOG_KIND ? buildBoulder(kindSeed(params, kind)) : buildLog();
}

/** The pictures of the species at `index`. */
export const barkOf = ({ bark }: Species, index: number): Picture => paintBark(bark, 100 + 10 * index);
export const leavesOf = ({ leafShape }: Species, index: number): Picture => paintLeaves(leafShape, index);

export function growFlora(params: Params): Flora {
  const species = SPECIES_NAMES.map((name) => speciesOf(params, name));
  const leaves = species.map(leavesOf);
  const shapes = Array.from({ length: KINDS }, (_, kind) => growShape(params, kind));
  const trees = shapes.slice(0, TREE_KINDS);
  const strips = trees.map((tree, kind) => paintImpostors(tree, leaves[Math.floor(kind / VARIANTS)]));
  return {
    shapes,
    barks: species.map(barkOf),
    leaves,
    impostors: stackPictures(strips),
    silhouettes: strips.map((strip) => measureSilhouette(strip, SIDE_VIEWS)),
  };
}
