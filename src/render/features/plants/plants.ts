import type { Plane } from '@babylonjs/core/Maths/math.plane.js';
import { LOG_KIND, TREE_KINDS, writePlacementMatrix, type Placement } from '../../../generate/catalogue/kinds.ts';
import { propRange } from '../../visibility/nearby-plants.ts';
import type { Batch } from '../../batch.ts';
import { isSubmerged, type Context, type View } from '../../context.ts';
import { describeKinds, handoverShare, uploadFlora, type KindBatches } from './flora.ts';
import { createMaterial } from '../../materials/material.ts';
import { BARK, BOULDER, CASTER, FOLIAGE } from './surfaces.ts';

/** Nearby trees, bushes, boulders and logs, as thin instances of one mesh for each kind and level of detail. */
export function createPlantView(context: Context): View {
  const { world, eye, anchor, culling } = context;
  const materials = {
    bark: createMaterial(context, BARK),
    boulder: createMaterial(context, BOULDER),
    foliage: createMaterial(context, FOLIAGE),
    caster: createMaterial(context, CASTER),
  };
  materials.boulder.clipPlane = context.keepForPass;
  let uploaded: ReturnType<typeof uploadFlora> | undefined;
  let visible: Batch[] = [];
  let described = '';
  const grown = world.entities.with('flora');
  grown.onEntityAdded.subscribe(({ flora }) => {
    uploaded = uploadFlora(context, flora, materials);
    visible = uploaded.kinds.flatMap(({ full, reduced }) => (reduced ? [...full, reduced] : full));
    described = '';
  });
  grown.onEntityRemoved.subscribe(() => uploaded?.dispose());

  const matrix = new Float32Array(16);
  /** The matrix's last row, which a placement never needs, carries the tint and the kind. */
  function place(plant: Placement): Float32Array {
    writePlacementMatrix(plant, anchor.x, anchor.z, matrix, 0);
    matrix[3] = plant.tint;
    matrix[7] = plant.kind;
    return matrix;
  }
  const isWithin = ({ x, y, z }: Placement, range: number): boolean =>
    (x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2 < range * range;

  // Nearest first, so that near leaves hide far ones before those are shaded.
  function choose(kinds: KindBatches[], frustum: Plane[]): void {
    const { quality } = world;
    const { trees, props } = culling.nearby;
    for (let index = 0; index < trees.length; index++) {
      if (culling.seenBands[index] === 0) continue;
      const tree = trees[index];
      const { shape, full, reduced } = kinds[tree.kind];
      if (!isWithin(tree, quality.meshRange * handoverShare(shape))) continue;
      if (isWithin(tree, quality.fullTreeRange)) for (const batch of full) batch.add(place(tree));
      else reduced!.add(place(tree));
    }
    for (const prop of props) {
      const { shape, full } = kinds[prop.kind];
      if (!isWithin(prop, propRange(quality, prop.scale)) || (isSubmerged(context) && !isBoulder(prop.kind))) continue;
      if (culling.isPlantInFrustum(prop, shape, frustum)) full[0].add(place(prop));
    }
    for (const batch of visible) batch.commit();
  }

  return {
    sync(_, frustum) {
      if (!uploaded) return;
      const description = `${world.revisions.uniforms} ${world.quality.treeRange}`;
      if (description !== described) describeKinds(context, world.assets.flora.flora!, world.params);
      described = description;
      choose(uploaded.kinds, frustum);
    },
    collect(pass, meshes) {
      const kinds = uploaded?.kinds;
      if (!kinds) return;
      if (pass.name !== 'shadow') {
        if (pass.nearestWater < propRange(world.quality))
          kinds.forEach(({ full }, kind) => isBoulder(kind) && meshes.push(full[0].mesh));
        return;
      }
      const { trees, props } = culling.nearby;
      const cast = (plant: Placement): void => {
        if ((plant.x - pass.centre.x) ** 2 + (plant.z - pass.centre.z) ** 2 < pass.radius ** 2)
          kinds[plant.kind].caster.add(place(plant));
      };
      props.forEach(cast);
      // Impostors cast the trees' shadows in the far map.
      if (pass.isNear) trees.forEach(cast);
      for (const { caster } of kinds) {
        caster.commit();
        meshes.push(caster.mesh);
      }
    },
  };
}

const isBoulder = (kind: number): boolean => kind >= TREE_KINDS && kind < LOG_KIND;
