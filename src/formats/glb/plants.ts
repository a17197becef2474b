import { MathUtils, type mat4, type Material, type Node, type vec3, type vec4 } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import type { ImageData } from 'fast-png';
import { barkOf, growShape, leavesOf } from '../../generate/catalogue/flora.ts';
import {
  kindName,
  LOG_KIND,
  speciesNameOf,
  TREE_KINDS,
  VARIANTS,
  writePlacementMatrix,
  type Placement,
} from '../../generate/catalogue/kinds.ts';
import type { Point } from '../../generate/land/noise.ts';
import { lerp } from '../../generate/scalar.ts';
import type { Picture } from '../../generate/textures/picture.ts';
import { rgb, type Rgb } from '../../params/field.ts';
import type { Params } from '../../params/schema.ts';
import { SPECIES_NAMES, speciesOf } from '../../params/species.ts';
import type { GlbBuilder } from './builder.ts';
import { leafGeometry, solidGeometry } from './shape.ts';

/** Shown under the cut-away parts of a leaf picture, so that filtering draws no dark fringe. */
const LEAF_BACKING = 225;
/** Mipmaps average a cluster's alpha down to its coverage. With the usual 0.5, distant crowns would vanish. */
const LEAF_CUTOFF = 0.15;
/** Our pictures average about this bright, and a surface should average its own colour. */
const MEAN_BRIGHTNESS = 0.85;

/** Our pictures pack a brightness among other data. Other renderers want it as a colour, with straight alpha. */
function greyPicture({ width, height, data }: Picture, brightness: number, cutOut: boolean): ImageData {
  const grey = new Uint8ClampedArray(data.length);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = cutOut ? data[at + 3] : 255;
    grey.fill(alpha > 0 ? (255 * data[at + brightness]) / alpha / MEAN_BRIGHTNESS : LEAF_BACKING, at, at + 3);
    grey[at + 3] = alpha;
  }
  return { width, height, data: grey };
}

/** Adds each kind of plant as a mesh. The variants of a species share their bark and their leaf picture. */
export class PlantMeshes {
  private readonly barks: Material[] = [];
  private readonly leaves: Material[] = [];
  private stone?: Material;

  constructor(
    private readonly builder: GlbBuilder,
    private readonly params: Params,
  ) {}

  private bark(index: number): Material {
    const name = SPECIES_NAMES[index];
    const species = speciesOf(this.params, name);
    return (this.barks[index] ??= this.builder.material(
      `${name} bark`,
      rgb(species.barkColour),
      greyPicture(barkOf(species, index), 2, false),
    ));
  }

  /** Instances cannot differ in colour, so each variant takes its own tint. */
  private foliage(kind: number): Material {
    const index = Math.floor(kind / VARIANTS);
    const species = speciesOf(this.params, speciesNameOf(kind));
    const accent = rgb(species.leafAccent);
    const colour = rgb(species.leafColour).map((value, channel) =>
      lerp(value, accent[channel], 0.15 + (0.6 * (kind % VARIANTS)) / VARIANTS),
    );
    const sibling = this.leaves[index]?.getBaseColorTexture();
    const picture = sibling ? undefined : greyPicture(leavesOf(species, index), 0, true);
    const material = this.builder.material(`${kindName(kind)} leaves`, colour as Rgb, picture);
    if (sibling) material.setBaseColorTexture(sibling);
    return (this.leaves[index] = material.setAlphaMode('MASK').setAlphaCutoff(LEAF_CUTOFF).setDoubleSided(true));
  }

  /** `reduced` takes the lighter mesh that the explorer shows at a distance. */
  add(kind: number, reduced: boolean): Node {
    const { builder, params } = this;
    const shape = growShape(params, kind);
    const solid = solidGeometry(shape, reduced);
    if (kind >= TREE_KINDS && kind < LOG_KIND) {
      this.stone ??= builder.material('stone', rgb(params['colour.rock']));
      return builder.add(kindName(kind), [builder.primitive({ ...solid, uvs: undefined }, this.stone)]);
    }
    const primitives = [builder.primitive(solid, this.bark(kind === LOG_KIND ? 0 : Math.floor(kind / VARIANTS)))];
    const cards = leafGeometry(shape, reduced);
    if (cards.indices.length > 0) primitives.push(builder.primitive(cards, this.foliage(kind)));
    return builder.add(kindName(kind), primitives);
  }
}

function placementOf(plant: Placement, origin: Point): { translation: vec3; rotation: vec4; scale: vec3 } {
  const matrix = new Float32Array(16);
  writePlacementMatrix(plant, origin.x, origin.z, matrix, 0);
  // Turning z round negates its row and its column.
  for (const at of [2, 6, 8, 9, 14]) matrix[at] = -matrix[at];
  const [translation, rotation, scale]: [vec3, vec4, vec3] = [
    [0, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1],
  ];
  MathUtils.decompose([...matrix] as mat4, translation, rotation, scale);
  return { translation, rotation, scale };
}

/** Each kind's mesh is stored once, and placed by a list of instances or, for readers without those, by nodes. */
export function addPlants(
  builder: GlbBuilder,
  params: Params,
  plants: Placement[],
  origin: Point,
  asNodes: boolean,
): void {
  const { document } = builder;
  const meshes = new PlantMeshes(builder, params);
  for (const kind of [...new Set(plants.map((plant) => plant.kind))].sort((a, b) => a - b)) {
    const node = meshes.add(kind, true);
    const placements = plants.filter((plant) => plant.kind === kind).map((plant) => placementOf(plant, origin));
    if (asNodes) {
      for (const { translation, rotation, scale } of placements) {
        node.addChild(
          document
            .createNode()
            .setMesh(node.getMesh())
            .setTranslation(translation)
            .setRotation(rotation)
            .setScale(scale),
        );
      }
      node.setMesh(null);
      continue;
    }
    const instances = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    for (const part of ['translation', 'rotation', 'scale'] as const) {
      const values = new Float32Array(placements.flatMap((placement) => placement[part]));
      instances.setAttribute(part.toUpperCase(), builder.accessor(part === 'rotation' ? 'VEC4' : 'VEC3', values));
    }
    node.setExtension(EXTMeshGPUInstancing.EXTENSION_NAME, instances);
  }
}
