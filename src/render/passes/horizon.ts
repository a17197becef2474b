import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { castHorizon } from '../../generate/horizon.ts';
import { daylightOf } from '../../world/systems/advance-day.ts';
import type { Context, View } from '../context.ts';
import { createHeightTexture, packHeights } from '../textures.ts';

/** Shadows are cast again when the light has moved this far, in radians. They are soft enough to hide the step. */
const RECAST_ANGLE = 0.003;
/** A height that nothing lies below. */
const NO_SHADOW = -1e5;

/** The shadows of mountains, as a map of the height below which the light is hidden. */
export function createHorizonView({ scene, world, inputs, space: { anchor }, watch }: Context): View {
  const castFor = new Vector3();
  let map: { texture: RawTexture; tops: Float32Array; halves: Uint16Array<ArrayBuffer> } | undefined;
  watch(world.entities.with('horizon'), ({ horizon }) => {
    castFor.setAll(0);
    if (map) return;
    const halves = new Uint16Array(horizon.heights.length);
    map = {
      halves,
      tops: new Float32Array(halves.length),
      texture: createHeightTexture(scene, 'horizon', halves, horizon.grid.size),
    };
    inputs.setTexture('horizon', map.texture);
  });

  return {
    sync() {
      const { horizon } = world.assets.horizon;
      if (!horizon || !map || !world.params['light.shadows']) return inputs.set('horizonFrame', 0, 0, 0, NO_SHADOW);
      const { x, z, spacing, size } = horizon.grid;
      const base = horizon.heights[0];
      const { toLight } = daylightOf(world.entities);
      const moved = Math.hypot(toLight.x - castFor.x, toLight.y - castFor.y, toLight.z - castFor.z);
      if (moved > (world.params.freeze ? 0 : RECAST_ANGLE)) {
        castFor.set(toLight.x, toLight.y, toLight.z);
        castHorizon(horizon.heights, horizon.grid, toLight, map.tops);
        map.texture.update(packHeights(map.tops, base, map.halves));
      }
      inputs.set('horizonFrame', x - spacing / 2 - anchor.x, z - spacing / 2 - anchor.z, 1 / (spacing * size), base);
    },
  };
}
