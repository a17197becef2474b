import palettes from '../../assets/daylight.json' with { type: 'json' };
import { lerp, smoothstep } from '../generate/scalar.ts';
import { aimLights, createLights, type Lights } from '../generate/sun.ts';
import type { Vector } from '../generate/tree/transform-stack.ts';
import { rgb, type Rgb } from '../params/field.ts';

const COLOURS = ['zenith', 'horizon', 'glow', 'light', 'shade', 'cloud', 'cloudShade'] as const;
const KEYS = [...palettes, { ...palettes[0], hour: 24 }].map((palette) => ({
  ...palette,
  colours: COLOURS.map((name) => rgb(palette[name])),
}));

/** The sky at one hour. `light` is what the sun or moon adds to `shade`, the light of the sky alone. */
export interface Daylight extends Lights, Record<(typeof COLOURS)[number], Rgb> {
  stars: number;
  mist: number;
  /** How much of its own hue a surface gives up for that of the light. */
  wash: number;
}

export function createDaylight(): Daylight {
  const colours = Object.fromEntries(COLOURS.map((name) => [name, [0, 0, 0]])) as Record<(typeof COLOURS)[number], Rgb>;
  return { ...colours, ...createLights(), stars: 0, mist: 0, wash: 0 };
}

/** Raking light models land and trees, so above this sine of its elevation a light climbs at only this share. */
const [RAKING, CLIMB] = [0.52, 0.55];

function lower(direction: Vector): void {
  if (direction.y <= RAKING) return;
  const height = lerp(RAKING, direction.y, CLIMB);
  const widen = Math.sqrt((1 - height * height) / (1 - direction.y * direction.y));
  direction.x *= widen;
  direction.y = height;
  direction.z *= widen;
}

/** `hour` runs from 0 up to 24. */
export function setDaylight(daylight: Daylight, hour: number): void {
  let next = 1;
  while (KEYS[next].hour < hour) next++;
  const [before, after] = [KEYS[next - 1], KEYS[next]];
  const share = smoothstep(before.hour, after.hour, hour);
  for (let colour = 0; colour < COLOURS.length; colour++) {
    for (let channel = 0; channel < 3; channel++) {
      daylight[COLOURS[colour]][channel] = lerp(before.colours[colour][channel], after.colours[colour][channel], share);
    }
  }
  daylight.stars = lerp(before.stars, after.stars, share);
  daylight.mist = lerp(before.mist, after.mist, share);
  daylight.wash = lerp(before.wash, after.wash, share);
  aimLights(daylight, hour);
  lower(daylight.toSun);
  lower(daylight.toLight);
  lower(daylight.toMoon);
}
