import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import cardGlsl from '../../../shaders/herbs/card.glsl';
import choiceGlsl from '../../../shaders/herbs/choice.glsl';
import { HERB_NAMES, HERB_PATCH as PATCH, HERB_SPOTS, TUSSOCK_SPOTS } from '../../generate/herbs/herbs.ts';
import { clamp } from '../../generate/scalar.ts';
import type { Survey } from '../../generate/tiles/survey.ts';
import type { Quality } from '../../params/quality.ts';
import { Batch } from '../batch.ts';
import type { Context, View } from '../context.ts';
import type { Surface } from '../materials/surface.ts';
import { BILLBOARDS, createBillboards, createMesh } from '../meshes.ts';
import type { CameraPass } from '../passes/pass.ts';
import { createHeightTexture, createTable, createTexture, packHeights } from '../textures.ts';
import { isBallInFrustum } from '../visibility/frustum.ts';

/** Grass is drawn many layers deep, so it is lit per vertex. */
const GRASS: Surface = {
  name: 'grass',
  layout: BILLBOARDS,
  sources: [choiceGlsl, cardGlsl],
  instanced: true,
  vertex: {
    shape: [
      'plantHerb',
      'readMeadow',
      'readShade',
      'ignoreRange',
      'addTracks',
      'clearGaps',
      'weighCover',
      'weighFloors',
      'chooseHerb',
      'sizeHerb',
      'thinHerb',
      'bendHerb',
      'spreadHerb',
      'project',
    ],
    surface: [
      'mapHerb',
      'paintMeadow',
      'paintFloors',
      'shadeByHerbs',
      'occludeGround',
      'shadeByCrowns',
      'tintHerb',
      'offsetHerbShadow',
    ],
    light: [
      'sampleSkyOcclusion',
      'shadeByLand',
      'shadeByPlants',
      'aimLight',
      'catchSun',
      'gatherLight',
      'addLantern',
      'weighLight',
    ],
    toon: 'diffuse',
    haze: ['measureHaze', 'measureMurk', 'hazeHerb'],
  },
  fragment: { composite: ['paintHerb'] },
  twoSided: true,
};

const MEADOW_MAPS = {
  meadowRelief: 'relief',
  meadowCover: 'cover',
  meadowFloor: 'floor',
  meadowMarks: 'marks',
} as const;

/** Each ring of patches round the viewer has half the last one's spots. */
const RINGS = 6;
/** The first spots of every patch reach furthest. They are drawn apart, in blocks of this many patches each way. */
const BLOCK = 4;

/** Where tufts begin to thin out, in metres. */
const denseRange = (quality: Quality): number => 2.1 + quality.grassRange / 9.3;

/** Roberts's R2 sequence, of which every first part is evenly spread. A spot's y is its rank. */
function spotsBetween(first: number, end: number, west = 0, south = 0): number[][] {
  return Array.from({ length: end - first }, (_, offset) => {
    const index = first + offset;
    const [x, z] = [0.7548777, 0.5698403].map((step) => PATCH * ((0.5 + index * step) % 1));
    return [west + x, (index + 1) / HERB_SPOTS, south + z];
  });
}

const blockSpots = (): number[][] =>
  Array.from({ length: BLOCK ** 2 }, (_, patch) =>
    spotsBetween(0, TUSSOCK_SPOTS, PATCH * (patch % BLOCK), PATCH * Math.floor(patch / BLOCK)),
  ).flat();

/** Tufts take their height, kind and colour from a window of the ground, so walking uploads no grass. */
export function createGrassView(context: Context): View {
  const { scene, world, inputs, anchorNode } = context;
  const { anchor } = context.space;
  const material = context.materials.create(GRASS);
  const createBatch = (name: string, spots: number[][]): Batch =>
    new Batch(createMesh({ name, parent: anchorNode, geometry: createBillboards(scene, name, spots), material }));
  const rings = Array.from({ length: RINGS }, (_, ring) =>
    createBatch(`grass ring ${ring}`, spotsBetween(TUSSOCK_SPOTS, HERB_SPOTS / 2 ** ring)),
  );
  const tussocks = createBatch('tussocks', blockSpots());
  const matrix = Float32Array.from(Matrix.Identity().m);
  let baseHeight = 0;

  context.watch(world.entities.with('herbs'), ({ herbs }) => {
    inputs.setTexture('litter', createTexture(scene, 'litter', herbs.litter, 'pattern'));
    inputs.setTexture('herbAtlas', createTexture(scene, 'herb atlas', herbs.atlas, 'sprite'));
    inputs.setTexture('herbKinds', createTable(scene, 'herb kinds', herbs.kinds, HERB_NAMES.length));
    inputs.setTexture('herbCommunities', createTexture(scene, 'herb communities', herbs.communities, 'ramp'));
  });
  context.watch(world.entities.with('survey'), ({ survey }) => {
    const { size } = survey.grid;
    baseHeight = survey.heights[(size / 2) * (size + 1)];
    inputs.setTexture(
      'meadowHeight',
      createHeightTexture(scene, 'meadow height', packHeights(survey.heights, baseHeight), size),
    );
    inputs.setTexture('meadowShade', createTexture(scene, 'meadow shade', survey.shade, 'map'));
    for (const [input, part] of Object.entries(MEADOW_MAPS)) {
      const texels = { width: size, height: size, data: survey[part] };
      inputs.setTexture(input, createTexture(scene, `meadow ${part}`, texels, 'map'));
    }
  });

  /** Squares lie on the world's own lattice, so that no herb moves with the window or the quality. */
  function placeSquares({ grid, heights }: Survey, pass: CameraPass, width: number, range: number): void {
    const { eye, frustum, submerged, waterLevel } = pass;
    const lowest = submerged ? -Infinity : waterLevel - 0.2 * width;
    const first = (centre: number): number => width * Math.floor((centre - range) / width);
    for (let south = first(eye.z); south < eye.z + range; south += width) {
      for (let west = first(eye.x); west < eye.x + range; west += width) {
        const x = west + width / 2;
        const z = south + width / 2;
        const y = heights[clamp(z - grid.z, 0, grid.size - 1) * grid.size + clamp(x - grid.x, 0, grid.size - 1)];
        const nearest = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2) - 0.75 * width;
        if (nearest > range || y < lowest || !isBallInFrustum(frustum, x, y, z, 0.85 * width)) continue;
        matrix[12] = west - anchor.x;
        matrix[14] = south - anchor.z;
        // Herbs thin out with the square of the distance; see `thinHerb`.
        const ring = Math.floor(2 * Math.log2(Math.max(1, nearest / denseRange(world.quality))));
        (width === PATCH ? rings[Math.min(RINGS - 1, ring)] : tussocks).add(matrix);
      }
    }
  }

  return {
    show(pass) {
      const { survey } = world.assets.survey;
      const grows =
        survey && world.assets.herbs.herbs && world.params['meadow.grass'] > 0 && world.params['debug.view'] === 'off';
      inputs.set('denseGrassRange', denseRange(world.quality));
      inputs.set('grassRange', grows ? world.quality.grassRange : 0);
      inputs.set('tussockRange', survey ? world.quality.tussockRange : 0);
      if (survey) {
        const { x, z, size } = survey.grid;
        inputs.set('meadowFrame', x - 0.5 - anchor.x, z - 0.5 - anchor.z, 1 / size, baseHeight);
      }
      if (grows) {
        placeSquares(survey, pass, PATCH, world.quality.grassRange);
        placeSquares(survey, pass, BLOCK * PATCH, world.quality.tussockRange);
      }
      for (const ring of rings) ring.commit();
      tussocks.commit();
    },
  };
}
