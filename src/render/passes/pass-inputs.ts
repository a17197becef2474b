import { NEARBY_RANGE, propRange } from '../visibility/nearby-plants.ts';
import { isSubmerged, type Context, type Pass } from '../context.ts';

/** So far along the light that every billboard turns the same way, in metres. */
const LIGHT_DISTANCE = 20_000;

/** Sets the inputs that differ between passes. `height` is the pass's own, in pixels. */
export function setPassInputs(
  context: Context,
  pass: Pass['name'] | 'camera',
  height = context.scene.getEngine().getRenderHeight(true),
): void {
  const { scene, world, inputs, eye, anchor } = context;
  const { quality, daylight } = world;
  const [x, z] = [eye.x - anchor.x, eye.z - anchor.z];
  if (pass === 'shadow') {
    const { toLight } = daylight;
    inputs.set(
      'eye',
      x + toLight.x * LIGHT_DISTANCE,
      eye.y + toLight.y * LIGHT_DISTANCE,
      z + toLight.z * LIGHT_DISTANCE,
    );
  } else {
    // Under water, the murk in the mirror is measured from the true eye.
    inputs.set(
      'eye',
      x,
      pass === 'mirror' && !isSubmerged(context) ? 2 * world.params['water.level'] - eye.y : eye.y,
      z,
    );
  }
  const fieldOfView = pass === 'shadow' ? 0.02 : 2 * Math.tan((scene.activeCamera?.fov ?? 1) / 2);
  const isWaterPass = pass === 'mirror' || pass === 'refraction';
  const side = (pass === 'mirror') === isSubmerged(context) ? context.keepBelow : context.keepAbove;
  context.keepForPass.normal.y = isWaterPass ? side.normal.y : 0;
  context.keepForPass.d = isWaterPass ? side.d : -1;
  inputs.set('pixelAngle', fieldOfView / height);
  inputs.set(
    'treeRanges',
    quality.fullTreeRange,
    quality.meshRange,
    isWaterPass ? quality.mirrorTreeRange : quality.treeRange,
    propRange(quality),
  );
  const { from } = context.culling.nearby;
  inputs.set('banded', from.x - anchor.x, from.z - anchor.z, pass === 'camera' ? NEARBY_RANGE : 0);
  inputs.set('casting', Number(pass === 'shadow'));
  inputs.set('standingIn', Number(pass !== 'camera'));
  inputs.set('refracting', Number(pass === 'refraction'));
}
