import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import grassGlsl from '../../../shaders/grass.glsl';
import type { Survey } from '../../generate/tiles/survey.ts';
import type { Quality } from '../../params/quality.ts';
import { Batch } from '../batch.ts';
import type { Context, View } from '../context.ts';
import type { Surface } from '../materials/surface.ts';
import { BILLBOARDS, createBillboards, createMesh } from '../meshes.ts';
import type { CameraPass } from '../passes/pass.ts';
import { createHeightTexture, createTexture, packHeights } from '../textures.ts';
import { isBallInFrustum } from '../visibility/frustum.ts';

/** Grass is drawn many layers deep, so it is lit per vertex. */
const GRASS: Surface = {
  name: 'grass',
  layout: BILLBOARDS,
  sources: [grassGlsl],
  instanced: true,
  vertex: {
    shape: [
      'plantTuft',
      'readMeadow',
      'weighCover',
      'chooseTuft',
      'trampleTuft',
      'thinTuft',
      'bendTuft',
      'spreadTuft',
      'project',
    ],
    surface: ['mapTuft', 'paintMeadow', 'tintTuft', 'tintPetals', 'occludeGround', 'offsetTuftShadow'],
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
    haze: ['measureHaze', 'measureMurk', 'hazeTuft'],
  },
  fragment: { composite: ['paintTuft'] },
  twoSided: true,
};

const MEADOW_MAPS = { meadowRelief: 'relief', meadowCover: 'cover', meadowMarks: 'marks' } as const;

/** One patch of tufts, this many metres wide, is repeated round the viewer. Each ring has half the last one's. */
const PATCH = 8;
const TUFTS = 384;
const RINGS = 5;

/** Where tufts begin to thin out, in metres. */
const denseRange = (quality: Quality): number => 3 + quality.grassRange / 6.6;

/** Roberts's R2 sequence, of which every first part is evenly spread. */
function tuftSpots(count: number): number[][] {
  return Array.from({ length: count }, (_, index) => [
    PATCH * ((index * 0.7548777) % 1),
    (index + 1) / TUFTS,
    PATCH * ((index * 0.5698403) % 1),
  ]);
}

/** Tufts take their height, kind and colour from a window of the ground, so walking uploads no grass. */
export function createGrassView(context: Context): View {
  const { scene, world, inputs, anchorNode } = context;
  const { anchor } = context.space;
  const material = context.materials.create(GRASS);
  const rings = Array.from({ length: RINGS }, (_, ring) => {
    const name = `grass ring ${ring}`;
    const geometry = createBillboards(scene, name, tuftSpots(TUFTS / 2 ** ring));
    return new Batch(createMesh({ name, parent: anchorNode, geometry, material }));
  });
  const matrix = Float32Array.from(Matrix.Identity().m);
  let baseHeight = 0;

  context.watch(world.entities.with('survey'), ({ survey }) => {
    const { size } = survey.grid;
    baseHeight = survey.heights[(size / 2) * (size + 1)];
    inputs.setTexture(
      'meadowHeight',
      createHeightTexture(scene, 'meadow height', packHeights(survey.heights, baseHeight), size),
    );
    for (const [input, part] of Object.entries(MEADOW_MAPS)) {
      const texels = { width: size, height: size, data: survey[part] };
      inputs.setTexture(input, createTexture(scene, `meadow ${part}`, texels, 'map'));
    }
  });

  function placePatches({ grid, heights }: Survey, { eye, frustum, submerged, waterLevel }: CameraPass): void {
    const { grassRange } = world.quality;
    const lowest = submerged ? -Infinity : waterLevel - 1.5;
    for (let row = PATCH / 2; row + PATCH < grid.size; row += PATCH) {
      for (let column = PATCH / 2; column + PATCH < grid.size; column += PATCH) {
        const x = grid.x + column + PATCH / 2;
        const z = grid.z + row + PATCH / 2;
        const y = heights[(row + PATCH / 2) * grid.size + column + PATCH / 2];
        const nearest = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2) - 0.75 * PATCH;
        if (nearest > grassRange || y < lowest || !isBallInFrustum(frustum, x, y, z, 0.85 * PATCH)) continue;
        matrix[12] = grid.x + column - anchor.x;
        matrix[14] = grid.z + row - anchor.z;
        // Tufts thin out with the square of the distance; see `thinTuft`.
        const ring = Math.floor(2 * Math.log2(Math.max(1, nearest / denseRange(world.quality))));
        rings[Math.min(RINGS - 1, ring)].add(matrix);
      }
    }
    inputs.set('meadowFrame', grid.x - 0.5 - anchor.x, grid.z - 0.5 - anchor.z, 1 / grid.size, baseHeight);
  }

  return {
    show(pass) {
      const { survey } = world.assets.survey;
      const grows = survey && world.params['meadow.grass'] > 0 && world.params['debug.view'] === 'off';
      inputs.set('denseGrassRange', denseRange(world.quality));
      inputs.set('grassRange', grows ? world.quality.grassRange : 0);
      if (grows) placePatches(survey, pass);
      for (const ring of rings) ring.commit();
    },
  };
}
