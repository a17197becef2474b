import { clamp, lerp, smoothstep } from '../../generate/scalar.ts';
import type { Params } from '../../params/schema.ts';
import type { Context } from '../context.ts';
import { createTexture } from '../textures.ts';

const WIDTH = 512;
/** N·L at the last step of the diffuse ramp, unless the first lies beyond it. */
const FULL_LIGHT = 0.4;
/** What the first step lets through. It is the largest, so that light and shade read as two masses. */
const FIRST_TONE = 0.72;
const EDGE_TONE = 0.76;

type Ramp = (cosine: number) => number;

function toonRamps(params: Params): Record<string, Ramp> {
  const litTones = params['light.steps'] - 1;
  const first = params['light.threshold'];
  const spacing = Math.max(0.04, (FULL_LIGHT - first) / Math.max(1, litTones - 1));
  return {
    diffuse: (cosine) =>
      cosine < first
        ? 0
        : litTones === 1
          ? 1
          : lerp(FIRST_TONE, 1, Math.min(1, Math.floor((cosine - first) / spacing) / (litTones - 1))),
    specular: (cosine) => Number(cosine > params['light.highlight']),
    edge: (cosine) => (params['light.edge'] > 0 && cosine < params['light.edge'] ? EDGE_TONE : 1),
  };
}

const SMOOTH_RAMPS: Record<string, Ramp> = {
  // Lambert's law as it is seen, since colours are not in linear light.
  diffuse: (cosine) => smoothstep(-0.05, 0.1, cosine) * clamp(1.15 * cosine + 0.05, 0, 1) ** 0.75,
  specular: (cosine) => Math.max(0, cosine) ** 40,
  edge: () => 1,
};

/** The three ramp textures. They alone differ between the styles, so switching compiles nothing. */
export function writeRamps({ scene, world, inputs }: Context): void {
  for (const [name, ramp] of Object.entries(world.params.style === 'toon' ? toonRamps(world.params) : SMOOTH_RAMPS)) {
    const data = new Uint8ClampedArray(WIDTH * 4).map((_, at) =>
      at % 4 === 3 ? 255 : 255 * ramp((2 * (at >> 2) + 1) / WIDTH - 1),
    );
    inputs.setTexture(`${name}Ramp`, createTexture(scene, `${name} ramp`, { width: WIDTH, height: 1, data }, 'ramp'));
  }
}
