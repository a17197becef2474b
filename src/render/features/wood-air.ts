import shaftGlsl from '../../../shaders/shafts.glsl';
import { smoothstep } from '../../generate/scalar.ts';
import { daylightOf } from '../../world/systems/advance-day.ts';
import type { Context, View } from '../context.ts';
import { blendOverInk } from '../materials/blending.ts';
import { SHAFT_CELL, SHAFT_RANGE } from '../materials/shader-constants.ts';
import type { Surface } from '../materials/surface.ts';
import { BILLBOARDS, createBillboards, createMesh } from '../meshes.ts';
import { measureWoods, type Woods } from '../visibility/woods.ts';

const SHAFTS: Surface = {
  name: 'shafts of light',
  layout: BILLBOARDS,
  sources: [shaftGlsl],
  vertex: {
    shape: ['placeShaft'],
    light: ['sampleSkyOcclusion', 'shadeByLand', 'lightShaft'],
    composite: ['spreadShaft', 'project'],
  },
  fragment: { composite: ['paintShaft'] },
  twoSided: true,
};

/** The most that a wood's air hides, with `sky.haze` at its default or above. */
const THICKEST_VEIL = 0.68;
const FULL_HAZE = 0.5;
/** The air begins between these densities of `measureWoods`, so a few trees in a meadow have none. */
const [THIN_WOOD, DENSE_WOOD] = [0.08, 0.6];

function shaftCells(): number[][] {
  const reach = Math.ceil(SHAFT_RANGE / SHAFT_CELL);
  const steps = Array.from({ length: 2 * reach + 1 }, (_, step) => step - reach);
  return steps.flatMap((x) => steps.filter((z) => Math.hypot(x, z) <= reach + 1).map((z) => [x, 0, z]));
}

/** The haze between trunks, which every surface takes, and the shafts of light that stand in it. */
export function createWoodAirView(context: Context): View {
  const { scene, world, inputs, nearby, space } = context;
  const shafts = createMesh({
    name: SHAFTS.name,
    parent: context.anchorNode,
    geometry: createBillboards(scene, SHAFTS.name, shaftCells()),
    material: Object.assign(blendOverInk(context.materials.create(SHAFTS), inputs), { disableDepthWrite: true }),
  });
  const woods: Woods = { density: 0, east: 0, north: 0 };
  let veil = 0;

  return {
    sync() {
      const { flora } = world.assets.flora;
      if (flora) measureWoods(nearby.trees, flora.shapes, space.viewer, woods);
      const most = THICKEST_VEIL * Math.min(1, world.params['sky.haze'] / FULL_HAZE);
      veil = most * smoothstep(THIN_WOOD, DENSE_WOOD, woods.density);
      inputs.set('woodAir', veil, veil * woods.east, veil * woods.north, most);
    },
    show({ submerged }) {
      const isLit = world.params['light.shadows'] && daylightOf(world.entities).light[0] > 0;
      shafts.isVisible = veil > 0 && isLit && !submerged;
    },
  };
}
