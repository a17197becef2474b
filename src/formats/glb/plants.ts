import {
  MathUtils,
  type mat4,
  type Material,
  type Node,
  type Texture,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import type { ImageData } from 'fast-png';
import { barkOf, leavesOf } from '../../generate/catalogue/flora.ts';
import { createCatalogue, type Catalogue, type Kind } from '../../generate/catalogue/kinds.ts';
import { writePlacementMatrix, type Placement } from '../../generate/catalogue/placement.ts';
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

/** Instances cannot differ in colour, so a species' variants are spread over this range of tints instead. */
const TINTS = { first: 0.15, range: 0.6 };

/** Adds each kind as a mesh. Kinds that look alike share their materials, and a species its pictures. */
export class PlantMeshes {
  private readonly catalogue: Catalogue;
  private readonly bodies = new Map<string, Material>();
  private readonly leafPictures = new Map<string, Texture>();

  constructor(
    private readonly builder: GlbBuilder,
    private readonly params: Params,
  ) {
    this.catalogue = createCatalogue(params);
  }

  private paint(painter: typeof barkOf, species: string): Picture {
    return painter(speciesOf(this.params, species), SPECIES_NAMES.indexOf(species));
  }

  /** Bark or stone. */
  private body({ species, surface, colours }: Kind): Material {
    const name = species ? `${species} bark` : surface === 'built' ? 'timber and masonry' : 'stone';
    const key = `${name} ${colours.body}`;
    if (!this.bodies.has(key)) {
      const picture = species ? greyPicture(this.paint(barkOf, species), 2, false) : undefined;
      this.bodies.set(key, this.builder.material(name, rgb(colours.body), picture));
    }
    return this.bodies.get(key)!;
  }

  private foliage(kind: number, species: string, leaves: string[]): Material {
    const { name } = this.catalogue.kinds[kind];
    const variants = this.catalogue.variantsOf(species);
    const tint = TINTS.first + (TINTS.range * Math.max(0, variants.indexOf(kind))) / variants.length;
    const [typical, accent] = leaves.map(rgb);
    const colour = typical.map((value, channel) => lerp(value, accent[channel], tint)) as Rgb;
    const shared = this.leafPictures.get(species);
    const picture = shared ? undefined : greyPicture(this.paint(leavesOf, species), 0, true);
    const material = this.builder.material(`${name} leaves`, colour, picture);
    if (shared) material.setBaseColorTexture(shared);
    else this.leafPictures.set(species, material.getBaseColorTexture()!);
    return material.setAlphaMode('MASK').setAlphaCutoff(LEAF_CUTOFF).setDoubleSided(true);
  }

  /** `reduced` takes the lighter mesh that the explorer shows at a distance. */
  add(kind: number, reduced: boolean): Node {
    const { builder } = this;
    const row = this.catalogue.kinds[kind];
    const { name, species, colours } = row;
    const shape = row.build();
    const isBuilt = row.surface === 'built';
    const solid = solidGeometry(shape, reduced && !isBuilt, isBuilt);
    const primitives = [builder.primitive(species ? solid : { ...solid, uvs: undefined }, this.body(row))];
    const cards = leafGeometry(shape, reduced);
    if (species && colours.leaves && cards.indices.length > 0)
      primitives.push(builder.primitive(cards, this.foliage(kind, species, colours.leaves)));
    return builder.add(name, primitives);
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
