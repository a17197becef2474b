import palettes from '../../assets/daylight.json';
import { lerp, RADIANS, smoothstep } from '../generate/scalar';
import type { Vector } from '../generate/tree/transform-stack';
import { rgb, type Rgb } from '../params/field';

/** An early-summer day in the middle north: the sun rises at about 5:25 and sets at about 18:35. */
export const LATITUDE = 42 * RADIANS;
const SUN_DECLINATION = 10 * RADIANS;
const MOON_DECLINATION = -2 * RADIANS;
/** The moon takes over between these hours, at which the palettes have no direct light. */
const [DAYBREAK, NIGHTFALL] = [5.2, 18.8];
/** Shadows would be endless from a light on the horizon. */
const LOWEST_LIGHT = 0.07;

const COLOURS = ['zenith', 'horizon', 'glow', 'light', 'shade', 'cloud', 'cloudShade'] as const;
const KEYS = [...palettes, { ...palettes[0], hour: 24 }].map((palette) => ({
  ...palette,
  colours: COLOURS.map((name) => rgb(palette[name])),
}));

/** The sky at one hour. `light` is what the sun or moon adds to `shade`, the light of the sky alone. */
export interface Daylight extends Record<(typeof COLOURS)[number], Rgb> {
  toSun: Vector;
  toMoon: Vector;
  /** Toward whichever of the two casts shadows. */
  toLight: Vector;
  stars: number;
  mist: number;
}

function aim(direction: Vector, hoursPastSouth: number, declination: number): void {
  const turned = (hoursPastSouth / 12) * Math.PI;
  const meridian = Math.cos(declination) * Math.cos(turned);
  direction.x = -Math.cos(declination) * Math.sin(turned);
  direction.y = Math.sin(LATITUDE) * Math.sin(declination) + Math.cos(LATITUDE) * meridian;
  direction.z = Math.cos(LATITUDE) * Math.sin(declination) - Math.sin(LATITUDE) * meridian;
}

export function createDaylight(): Daylight {
  const colours = Object.fromEntries(COLOURS.map((name) => [name, [0, 0, 0]])) as Record<(typeof COLOURS)[number], Rgb>;
  const up = (): Vector => ({ x: 0, y: 1, z: 0 });
  return { ...colours, toSun: up(), toMoon: up(), toLight: up(), stars: 0, mist: 0 };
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

  aim(daylight.toSun, hour - 12, SUN_DECLINATION);
  aim(daylight.toMoon, hour, MOON_DECLINATION);
  const { x, y, z } = hour > DAYBREAK && hour < NIGHTFALL ? daylight.toSun : daylight.toMoon;
  const height = Math.max(y, LOWEST_LIGHT);
  const flatten = Math.sqrt((1 - height * height) / (x * x + z * z));
  daylight.toLight.x = x * flatten;
  daylight.toLight.y = height;
  daylight.toLight.z = z * flatten;
}
