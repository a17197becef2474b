import { WATERLINE_OVERLAP } from '../../generate/tiles/tile-mesh.ts';
import { daylightOf } from '../../world/systems/advance-day.ts';
import type { Context } from '../context.ts';
import { NEARBY_RANGE } from '../visibility/nearby-plants.ts';
import { cameraOf, type CameraPass, type Pass } from './pass.ts';

/** So far along the light that every billboard turns the same way, in metres. */
const LIGHT_DISTANCE = 20_000;
/** The angle that a shadow map covers from there, in radians, as far as mipmaps are concerned. */
const SHADOW_ANGLE = 0.02;
/** In a world without water, shaders are told of some that lies below all land. */
const NO_WATER_LEVEL = -200;

function setEye({ inputs, space: { anchor }, world }: Context, pass: Pass): void {
  const { eye, plane, submerged } = cameraOf(pass);
  const x = eye.x - anchor.x;
  const z = eye.z - anchor.z;
  if (pass.name === 'shadow') {
    const { toLight } = daylightOf(world.entities);
    const far = LIGHT_DISTANCE;
    return inputs.set('eye', x + toLight.x * far, eye.y + toLight.y * far, z + toLight.z * far);
  }
  // Under water, the murk in the mirror is measured from the true eye.
  inputs.set('eye', x, pass.name === 'mirror' && !submerged ? 2 * plane.level - eye.y : eye.y, z);
}

/** Sets the inputs that differ between passes. `height` is the pass's own, in pixels. */
export function setPassInputs(context: Context, pass: Pass, height: number): void {
  const { scene, world, inputs, materials, nearby, space, keepAbove, keepBelow, keepSeaBed, keepForPass } = context;
  const owner = cameraOf(pass);
  const { camera, submerged } = owner;
  const isWaterPass = pass.name === 'mirror' || pass.name === 'refraction';
  // A camera's own picture is never cut at a tarn's level: the land beyond its rim may well lie lower.
  const waterLevel = isWaterPass ? owner.plane.level : owner.waterLevel;
  if (world.parts.water) {
    keepAbove.d = waterLevel;
    keepBelow.d = -waterLevel - (submerged ? 0 : WATERLINE_OVERLAP);
    keepSeaBed.d = -owner.waterLevel - (submerged ? 0 : WATERLINE_OVERLAP);
  }
  const clipPlane = isWaterPass ? (pass.side === 'below' ? keepBelow : keepAbove) : undefined;
  keepForPass.normal.y = clipPlane?.normal.y ?? 0;
  keepForPass.d = clipPlane?.d ?? -1;

  setEye(context, pass);
  inputs.set('pixelAngle', (pass.name === 'shadow' ? SHADOW_ANGLE : 2 * Math.tan(camera.fov / 2)) / height);
  inputs.set('farSide', scene.getEngine().useReverseDepthBuffer ? -1 : 1);
  inputs.set('waterLevel', world.parts.water ? waterLevel : Math.min(NO_WATER_LEVEL, waterLevel));
  inputs.set('bedLevel', owner.waterLevel);
  inputs.set('treeRange', isWaterPass ? world.quality.mirrorTreeRange : world.quality.treeRange);
  const bandedRange = pass.name === 'camera' ? NEARBY_RANGE : 0;
  inputs.set('bandedCircle', nearby.from.x - space.anchor.x, nearby.from.z - space.anchor.z, bandedRange);
  inputs.set('casting', Number(pass.name === 'shadow'));
  inputs.set('impostorsOnly', Number(pass.name !== 'camera'));
  inputs.set('refracting', Number(pass.name === 'refraction'));
  materials.setLinear(pass.name === 'camera' && scene.imageProcessingConfiguration.applyByPostProcess);
}

/** A camera's viewport, in pixels from top to bottom. */
export function viewportHeight({ camera }: CameraPass): number {
  const screen = camera.outputRenderTarget?.getRenderHeight() ?? camera.getEngine().getRenderHeight(true);
  return screen * camera.viewport.height;
}
