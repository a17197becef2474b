import type { Params } from '../../params/schema.ts';
import { SPECIES_FIELDS, SPECIES_NAMES, speciesOf, type Species } from '../../params/species.ts';
import { paintBark } from '../textures/bark.ts';
import { createAtlas, paintImpostors, pasteStrip, SIDE_VIEWS, type AtlasLayout } from '../textures/impostors.ts';
import { paintLeaves } from '../textures/leaves.ts';
import type { Picture } from '../textures/picture.ts';
import { measureSilhouette, type Silhouette } from '../textures/silhouette.ts';
import type { Shape } from '../tree/shape.ts';
import { createCatalogue, type Kind } from './kinds.ts';

/** How a kind is drawn. Its colours, range and collider change without regrowing, so those stay in the catalogue. */
export interface FloraKind extends Pick<Kind, 'name' | 'surface' | 'impostor'> {
  /** Which of `barks` and `leaves` it wears. Rock shows neither, and is given the first for the shadow pass to bind. */
  bark: number;
  leaves: number;
}

/** Everything that is planted in a world, grown once. It is plain data, so it travels from a worker as it is. */
export interface Flora {
  /** By kind. Only kinds with an impostor have a silhouette. */
  kinds: FloraKind[];
  shapes: Shape[];
  silhouettes: Silhouette[];
  /** By species. */
  barks: Picture[];
  /** In the order of `LEAF_SHAPES`. */
  leaves: Picture[];
  /** A strip of views for each kind with an impostor, laid out as `atlas` says. */
  impostors: Picture;
  atlas: AtlasLayout;
}

export const LEAF_SHAPES = SPECIES_FIELDS.leafShape.options;

/** The bark of the species at `index`. Leaves are painted once for each shape. */
export const barkOf = ({ bark }: Species, index: number): Picture => paintBark(bark, 100 + 10 * index);
export const leavesOf = ({ leafShape }: Pick<Species, 'leafShape'>): Picture =>
  paintLeaves(leafShape, LEAF_SHAPES.indexOf(leafShape));

function describeKind({ name, surface, species, impostor }: Kind, all: Species[]): FloraKind {
  const bark = species ? SPECIES_NAMES.indexOf(species) : 0;
  return { name, surface, bark, leaves: LEAF_SHAPES.indexOf(all[bark].leafShape), impostor };
}

export function growFlora(params: Params): Flora {
  const { kinds: rows, atlas } = createCatalogue(params);
  const species = SPECIES_NAMES.map((name) => speciesOf(params, name));
  const leaves = LEAF_SHAPES.map((leafShape) => leavesOf({ leafShape }));
  const kinds = rows.map((row) => describeKind(row, species));
  const shapes = rows.map((row) => row.build());
  const impostors = createAtlas(atlas);
  const silhouettes: Silhouette[] = [];
  kinds.forEach(({ impostor, leaves: picture }, kind) => {
    if (!impostor) return;
    const strip = paintImpostors(shapes[kind], leaves[picture]);
    pasteStrip(impostors, strip, impostor);
    silhouettes[kind] = measureSilhouette(strip, SIDE_VIEWS);
  });
  return { kinds, shapes, silhouettes, barks: species.map(barkOf), leaves, impostors, atlas };
}
