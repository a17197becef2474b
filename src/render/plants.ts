import type { Plane } from '@babylonjs/core/Maths/math.plane';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { LOG_KIND, TREE_KINDS, writePlantMatrix, type Plant } from '../generate/kinds';
import type { Quality } from '../params/quality';
import { cairnStones } from '../world/world';
import { isInFrustum, type Batch } from './batch';
import { isSubmerged, type Context, type View } from './context';
import { describeKinds, handoverShare, uploadFlora, type KindBatches } from './flora';
import { createMaterial } from './material';
import { BARK, BOULDER, CASTER, FOLIAGE } from './plant-surfaces';

/** The list of nearby plants holds until the eye has moved this many metres. */
const SLACK = 8;

/** How far boulders and logs are drawn, in metres. */
export const propRange = (quality: Quality): number => Math.min(2 * quality.meshRange, 200);

/** Nearby trees, bushes, boulders and logs, as thin instances of one mesh for each kind and level of detail. */
export function createPlantView(context: Context): View {
  const { world, eye, anchor } = context;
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

  // Nearest first, so that near leaves hide far ones before those are shaded.
  const nearby = {
    plants: [] as Plant[],
    matrices: new Float32Array(0),
    from: new Vector3(),
    anchor: new Vector3(),
    shown: world.shown,
  };

  /** Small stones end sooner; see `settleProp`. */
  const rangeOf = (scale: number): number => propRange(world.quality) * Math.min(1, 1.5 * scale);

  function gather(): void {
    const reach = propRange(world.quality) + SLACK;
    const treeReach = Math.max(world.quality.meshRange, 1.6 * world.quality.shadowRanges[0]) + SLACK;
    const away = (plant: Plant): number => (plant.x - eye.x) ** 2 + (plant.z - eye.z) ** 2;
    const plants = world.shown.flatMap(({ tile, ground }) =>
      tile.distance < reach
        ? ground!.plants.filter(
            (plant) => away(plant) < (plant.kind < TREE_KINDS ? treeReach : rangeOf(plant.scale) + SLACK) ** 2,
          )
        : [],
    );
    plants.push(...cairnStones(world).filter((stone) => away(stone) < reach ** 2));
    nearby.plants = plants.sort((a, b) => away(a) - away(b));
    if (nearby.matrices.length < plants.length * 16) nearby.matrices = new Float32Array(plants.length * 32);
    plants.forEach((plant, index) => {
      writePlantMatrix(plant, anchor.x, anchor.z, nearby.matrices, index * 16);
      nearby.matrices[index * 16 + 3] = plant.tint;
      nearby.matrices[index * 16 + 7] = plant.kind;
    });
    nearby.from.copyFrom(eye);
    nearby.anchor.copyFrom(anchor);
    nearby.shown = world.shown;
  }

  function choose(kinds: KindBatches[], frustum: Plane[]): void {
    const { fullTreeRange, meshRange } = world.quality;
    const submerged = isSubmerged(context);
    for (let index = 0; index < nearby.plants.length; index++) {
      const { x, y, z, kind, scale } = nearby.plants[index];
      const { shape, full, reduced } = kinds[kind];
      const away = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2);
      if (away > (reduced ? meshRange * handoverShare(shape) : rangeOf(scale)) || (submerged && !isBoulder(kind)))
        continue;
      if (
        !isInFrustum(frustum, x, y + (shape.height * scale) / 2, z, scale * (0.5 * shape.height + 0.7 * shape.radius))
      )
        continue;
      if (reduced && away > fullTreeRange) reduced.add(nearby.matrices, index * 16);
      else for (const batch of full) batch.add(nearby.matrices, index * 16);
    }
    for (const batch of visible) batch.commit();
  }

  return {
    sync(_, frustum) {
      if (!uploaded) return;
      const description = `${world.revisions.uniforms} ${world.quality.treeRange}`;
      const stale = description !== described;
      if (stale) describeKinds(context, world.supplies.flora.flora!, world.params);
      described = description;
      if (
        stale ||
        nearby.shown !== world.shown ||
        Vector3.Distance(nearby.from, eye) > SLACK ||
        !nearby.anchor.equals(anchor)
      )
        gather();
      choose(uploaded.kinds, frustum);
    },
    collect(pass, meshes) {
      uploaded?.kinds.forEach(({ full, caster }, kind) => {
        if (pass.name !== 'shadow') return isBoulder(kind) && meshes.push(full[0].mesh);
        // Impostors cast the trees' shadows in the far map.
        if (!pass.isNear && kind < TREE_KINDS) return;
        nearby.plants.forEach((plant, index) => {
          if (plant.kind === kind && Math.hypot(plant.x - pass.centre.x, plant.z - pass.centre.z) < pass.radius)
            caster.add(nearby.matrices, index * 16);
        });
        caster.commit();
        meshes.push(caster.mesh);
      });
    },
  };
}

const isBoulder = (kind: number): boolean => kind >= TREE_KINDS && kind < LOG_KIND;
