import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { models } from '../../world/models.ts';
import { daylightOf } from '../../world/systems/advance-day.ts';
import type { Context, View } from '../context.ts';
import type { CameraPasses } from './camera-passes.ts';
import { Dapple } from './dapple.ts';
import type { ShadowPass } from './pass.ts';
import { SHADOW_MARGIN, ShadowMap } from './shadow-map.ts';

/** The sun moves so slowly that a map follows it only now and then: after this many frames for each metre of a texel. */
const FRAMES_PER_METRE = 110;
/** While tiles arrive, a map waits this many frames between draws. */
const FRAMES_BETWEEN_ARRIVALS = 8;
const NAMES = ['nearShadow', 'farShadow'] as const;

/** Two cached shadow maps round the viewer. The host's `hostMeshes` may move at any time. */
export function createShadowView(
  context: Context,
  cameras: CameraPasses,
  collect: (pass: ShadowPass) => AbstractMesh[],
  hostMeshes: ReadonlySet<AbstractMesh>,
): View {
  const { scene, world, inputs } = context;
  const { viewer } = context.space;
  const cascades = NAMES.map(() => ({ map: undefined as ShadowMap | undefined, range: 0, age: 0, outdated: true }));
  const outdate = (): void => cascades.forEach((cascade) => (cascade.outdated = true));
  const restored = scene.getEngine().onContextRestoredObservable.add(outdate);
  context.watch(world.entities.with('model'), outdate, outdate);
  const dapple = new Dapple();
  let hostCasters = 0;
  let shown = world.tiles.shown;
  /** The plants and tiles within the maps' reach, when they were last looked at. */
  let casters: unknown[] = [];

  function noticeNewCasters(reach: number): void {
    const { flora } = world.assets.flora;
    if (shown === world.tiles.shown && casters[0] === flora) return;
    shown = world.tiles.shown;
    const present = [flora, ...shown.filter(({ tile }) => tile.distance < reach).map(({ ground }) => ground)];
    if (present.some((caster) => !casters.includes(caster))) outdate();
    casters = present;
  }

  /** A sum that changes when a model within reach moves. */
  let nearModels = 0;
  function haveModelsMoved(reach: number): boolean {
    const before = nearModels;
    nearModels = 0;
    for (const { transform } of models(world.entities)) {
      const { matrix, revision } = transform;
      if (Math.abs(matrix[12] - viewer.x) < reach && Math.abs(matrix[14] - viewer.z) < reach) nearModels += revision;
    }
    return nearModels !== before;
  }

  /** A caster whose shader is still compiling is left out, so the map must be drawn again. */
  function collectReady(pass: ShadowPass): AbstractMesh[] {
    const meshes = collect(pass);
    if (meshes.some((mesh) => mesh.isEnabled() && !mesh.isReady(true))) outdate();
    return meshes;
  }

  return {
    sync() {
      const { quality, params } = world;
      const daylight = daylightOf(world.entities);
      dapple.follow(viewer, daylight.toLight, params.freeze);
      inputs.set('dappleAcross', dapple.right.x, dapple.right.y, dapple.right.z, dapple.across);
      inputs.set('dappleAlong', dapple.up.x, dapple.up.y, dapple.up.z, dapple.along);
      const hasMovers = haveModelsMoved(quality.shadowRanges[0]) || hostMeshes.size > 0;
      noticeNewCasters(quality.shadowRanges.at(-1)!);
      if (hostCasters !== hostMeshes.size) outdate();
      hostCasters = hostMeshes.size;
      const ranges = params['light.shadows'] ? quality.shadowRanges : [];
      cascades.forEach((cascade, index) => {
        const range = ranges[index] ?? 0;
        const size = range > 0 ? quality.shadowMapSize : 4;
        if (cascade.map?.size !== size) {
          cascade.map?.dispose();
          cascade.map = new ShadowMap(context, NAMES[index], size, collectReady);
        }
        if (range === 0) return;
        const { map } = cascade;
        const { x, y, z } = daylight.toLight;
        const turned = Math.hypot(map.toLight.x - x, map.toLight.y - y, map.toLight.z - z);
        const leftBehind = !(Vector3.Distance(map.centre, viewer) < SHADOW_MARGIN * range) || range !== cascade.range;
        const due = ++cascade.age >= (FRAMES_PER_METRE * 2 * range) / size || params.freeze;
        if (
          leftBehind ||
          turned > 0.1 ||
          (due && turned > 0) ||
          (cascade.outdated && cascade.age > FRAMES_BETWEEN_ARRIVALS) ||
          (index === 0 && hasMovers)
        ) {
          Object.assign(cascade, { range, age: 0, outdated: false });
          map.draw(cameras.main!, range);
        }
        map.publish();
      });
      // A range must not be 0, since shaders fade across it.
      inputs.set('shadowRanges', ranges[0] ?? 1e-3, ranges[1] ?? 1e-3);
    },
    isBusy: () =>
      cascades.some(({ outdated, map }) => outdated && map !== undefined && map.size === world.quality.shadowMapSize),
    dispose() {
      restored.remove();
      for (const { map } of cascades) map?.dispose();
    },
  };
}
