import { Constants } from '@babylonjs/core/Engines/constants.js';
import fireGlsl from '../../../../shaders/fire.glsl';
import { offsetFrom } from '../../../generate/catalogue/bearing.ts';
import type { Hearth } from '../../../generate/catalogue/family.ts';
import { writePlacementMatrix } from '../../../generate/catalogue/placement.ts';
import { daylightOf } from '../../../world/systems/advance-day.ts';
import { Batch } from '../../batch.ts';
import type { Context, View } from '../../context.ts';
import type { Surface } from '../../materials/surface.ts';
import { BILLBOARDS, createGeometry, createMesh } from '../../meshes.ts';

const FIRE: Surface = {
  name: 'fire and smoke',
  sources: [fireGlsl],
  layout: [...BILLBOARDS, ['ribbon', 3]],
  instanced: true,
  twoSided: true,
  vertex: { shape: ['readInstance', 'raiseRibbon', 'project'], haze: ['measureHaze'] },
  fragment: { surface: ['paintRibbon'] },
};

/** In the order of shaders/fire.glsl, which is that of drawing. Lengths are in metres. */
const RIBBONS = [
  { from: 'chimney', drop: 0.1, halfWidth: 3, height: 32, rungs: 24 },
  { from: 'fire', drop: 0.9, halfWidth: 1.3, height: 2.6, rungs: 1 },
  { from: 'fire', drop: 0.05, halfWidth: 0.42, height: 1.15, rungs: 1 },
] as const;
/** What holds a hut's smoke in any wind, for culling. */
const PLUME_BOUNDS = { radius: 24, height: 38 };
/** A fire lights its surroundings from this far above its bed, while it is within this range. In metres. */
const LIGHT = { height: 0.75, range: 400 };

function ribbonsOf(hearth: Hearth): [vertices: Float32Array, indices: Uint16Array] {
  const [vertices, indices]: number[][] = [[], []];
  let count = 0;
  RIBBONS.forEach(({ from, drop, halfWidth, height, rungs }, ribbon) => {
    const [x, y, z] = hearth[from];
    for (let rung = 0; rung <= rungs; rung++, count += 2) {
      for (const side of [-1, 1]) vertices.push(x, y - drop, z, side, rung / rungs, halfWidth, height, ribbon);
      if (rung > 0) indices.push(count - 2, count - 1, count + 1, count - 2, count + 1, count);
    }
  });
  return [Float32Array.from(vertices), Uint16Array.from(indices)];
}

/** Flames and smoke for each kind with a hearth. The nearest fire is also a light. */
export function createFireView({ scene, world, nearby, inputs, materials, space, anchorNode }: Context): View {
  const { viewer, anchor } = space;
  const material = materials.create(FIRE);
  // They are blended as the clouds are, after everything opaque.
  material.disableDepthWrite = true;
  material.onBindObservable.add(() => scene.getEngine().setAlphaMode(Constants.ALPHA_LAYER_ACCUMULATE, true));
  material.onUnBindObservable.add(() => scene.getEngine().setAlphaMode(Constants.ALPHA_DISABLE, true));
  const batches = world.catalogue.kinds.map(({ name, hearth }) => {
    const geometry = hearth && createGeometry(scene, `${name} fire`, FIRE.layout, ...ribbonsOf(hearth));
    return geometry && new Batch(createMesh({ name: `${name} fire`, parent: anchorNode, geometry, material }));
  });
  const instance = new Float32Array(16);

  return {
    sync() {
      const { clock } = world.time;
      const flicker = 1 + 0.07 * Math.sin(11 * clock) + 0.05 * Math.sin(17.3 * clock);
      let nearest = LIGHT.range;
      for (const hut of nearby.landmarks) {
        const fire = world.catalogue.kinds[hut.kind].hearth?.fire;
        const away = fire ? Math.hypot(hut.x - viewer.x, hut.z - viewer.z) : Infinity;
        if (!fire || away >= nearest) continue;
        nearest = away;
        const { x, z } = offsetFrom(hut, hut.turn, fire[0], fire[2]);
        inputs.set('firePoint', x - anchor.x, hut.y + fire[1] + LIGHT.height, z - anchor.z);
      }
      const presence = Math.min(1, 4 * (1 - nearest / LIGHT.range));
      inputs.set('fireBrightness', presence * flicker * daylightOf(world.entities).stars);
    },
    show({ submerged, culling, frustum }) {
      for (const hut of nearby.landmarks) {
        const batch = batches[hut.kind];
        if (!batch || submerged || !culling.isPlantInFrustum(hut, PLUME_BOUNDS, frustum)) continue;
        writePlacementMatrix(hut, anchor.x, anchor.z, instance, 0);
        batch.add(instance);
      }
      for (const batch of batches) batch?.commit();
    },
    dispose: () => batches.forEach((batch) => batch?.mesh.dispose()),
  };
}
