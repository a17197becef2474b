import { isLandmark } from '../../../generate/catalogue/family.ts';
import { writePlacementMatrix, type Placement } from '../../../generate/catalogue/placement.ts';
import { models, placementOf } from '../../../world/models.ts';
import type { Batch } from '../../batch.ts';
import type { Context, View } from '../../context.ts';
import type { CameraPass, ShadowPass } from '../../passes/pass.ts';
import { NEARBY_RANGE, propRange, rangeOf } from '../../visibility/nearby-plants.ts';
import { describeKinds, meshShare, uploadFlora, type KindBatches } from './flora.ts';
import { createSignView } from './signs.ts';
import { BARK, BOULDER, BUILT, CASTER, FOLIAGE } from './surfaces.ts';

/** Nearby trees, bushes, boulders, logs and models, as thin instances of one mesh for each kind and level of detail. */
export function createPlantView(context: Context): View {
  const { world, nearby } = context;
  const { viewer, anchor } = context.space;
  const [wood, rock, built, foliage, caster] = [BARK, BOULDER, BUILT, FOLIAGE, CASTER].map((surface) =>
    context.materials.create(surface),
  );
  rock.clipPlane = built.clipPlane = context.keepForPass;
  const signs = createSignView(context, built);
  let uploaded: ReturnType<typeof uploadFlora> | undefined;
  let visible: Batch[] = [];
  let described = '';
  /** The entities with a model that stand near the viewer in this frame. */
  const nearModels: { placement: Placement; matrix: Float64Array }[] = [];
  context.watch(
    world.entities.with('flora'),
    ({ flora }) => {
      uploaded = uploadFlora(context, flora, { wood, rock, built, foliage, caster });
      visible = uploaded.kinds.flatMap(({ full, reduced, distant }) =>
        [...full, reduced, distant].flatMap((batch) => batch ?? []),
      );
      described = '';
    },
    () => uploaded?.dispose(),
  );

  const instance = new Float32Array(16);
  /** The matrix's last row, which a placement never needs, carries the tint and the kind. A model has its own matrix. */
  function place(plant: Placement, matrix?: Float64Array): Float32Array {
    writePlacementMatrix(plant, anchor.x, anchor.z, instance, 0);
    if (matrix) for (let at = 0; at < 12; at++) instance[at] = matrix[at];
    instance[3] = plant.tint;
    instance[7] = plant.kind;
    return instance;
  }
  const isWithin = ({ x, y, z }: Placement, range: number): boolean =>
    (x - viewer.x) ** 2 + (y - viewer.y) ** 2 + (z - viewer.z) ** 2 < range * range;

  function showTree(tree: Placement, { shape, full, reduced }: KindBatches, matrix?: Float64Array): void {
    const { meshRange, fullTreeRange } = world.quality;
    const share = meshShare(shape, tree.scale);
    if (!isWithin(tree, meshRange * share)) return;
    if (reduced && !isWithin(tree, fullTreeRange * Math.min(1, share))) reduced.add(place(tree, matrix));
    else for (const batch of full) batch.add(place(tree, matrix));
  }

  function showProp(prop: Placement, batches: KindBatches, pass: CameraPass, matrix?: Float64Array): void {
    const kind = world.catalogue.kinds[prop.kind];
    if (!isWithin(prop, rangeOf(kind, prop.scale, world.quality))) return;
    if (pass.submerged && !kind.showsUnderWater) return;
    if (!pass.culling.isPlantInFrustum(prop, batches.shape, pass.frustum)) return;
    if (isLandmark(kind) && pass.culling.isPlantBehindLand()) return;
    if (batches.reduced) showTree(prop, batches, matrix);
    else if (batches.distant && !isWithin(prop, propRange(world.quality))) batches.distant.add(place(prop, matrix));
    else batches.full[0].add(place(prop, matrix));
  }

  function castShadows(kinds: KindBatches[], { centre, radius, isNear }: ShadowPass): void {
    function cast(plant: Placement, matrix?: Float64Array): void {
      if ((plant.x - centre.x) ** 2 + (plant.z - centre.z) ** 2 < radius ** 2)
        kinds[plant.kind].caster.add(place(plant, matrix));
    }
    for (const prop of nearby.props) if (!world.catalogue.kinds[prop.kind].castsNoShadow) cast(prop);
    for (const landmark of nearby.landmarks) cast(landmark);
    for (const { placement, matrix } of nearModels) cast(placement, matrix);
    // Impostors cast the trees' shadows in the far map.
    if (isNear) for (const tree of nearby.trees) cast(tree);
  }

  return {
    sync() {
      nearModels.length = 0;
      for (const entity of models(world.entities)) {
        const { matrix } = entity.transform;
        if (Math.abs(matrix[12] - viewer.x) < NEARBY_RANGE && Math.abs(matrix[14] - viewer.z) < NEARBY_RANGE)
          nearModels.push({ placement: placementOf(entity), matrix });
      }
      const description = `${world.revisions.uniforms} ${world.quality.treeRange}`;
      if (uploaded && description !== described) describeKinds(context, world.assets.flora.flora!);
      described = description;
    },
    // Nearest first, so that near leaves hide far ones before those are shaded.
    show(pass) {
      if (!uploaded) return;
      const { kinds } = uploaded;
      const { trees, props } = nearby;
      for (let index = 0; index < trees.length; index++)
        if (pass.culling.seenBands[index] !== 0) showTree(trees[index], kinds[trees[index].kind]);
      for (const prop of props) showProp(prop, kinds[prop.kind], pass);
      for (const landmark of nearby.landmarks) showProp(landmark, kinds[landmark.kind], pass);
      for (const { placement, matrix } of nearModels) showProp(placement, kinds[placement.kind], pass, matrix);
      for (const batch of visible) batch.commit();
      signs.show(pass);
    },
    collect(pass, meshes) {
      if (!uploaded) return;
      if (pass.name === 'shadow') {
        castShadows(uploaded.kinds, pass);
        for (const { caster } of uploaded.kinds) {
          caster.commit();
          meshes.push(caster.mesh);
        }
      } else if (pass.nearestWater < propRange(world.quality)) {
        const { kinds } = world.catalogue;
        uploaded.kinds.forEach(({ full }, kind) => kinds[kind].showsInWaterPasses && meshes.push(full[0].mesh));
      }
    },
    dispose: () => [uploaded, signs].forEach((part) => part?.dispose()),
  };
}
