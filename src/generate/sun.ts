import { RADIANS } from './scalar.ts';
import type { Vector } from './tree/transform-stack.ts';

/** An early-summer day in the middle north: the sun rises at about 5:25 and sets at about 18:35. */
export const LATITUDE = 42 * RADIANS;
const SUN_DECLINATION = 10 * RADIANS;
const MOON_DECLINATION = -14 * RADIANS;
/** The moon takes over between these hours, at which the palettes have no direct light. */
const [DAYBREAK, NIGHTFALL] = [5.2, 18.8];
/** Shadows would be endless from a light on the horizon. */
const LOWEST_LIGHT = 0.12;

/** Unit directions. `toLight` is toward whichever of the two casts shadows. */
export type Lights = Record<'toSun' | 'toMoon' | 'toLight', Vector>;

export const createLights = (): Lights => ({
  toSun: { x: 0, y: 1, z: 0 },
  toMoon: { x: 0, y: 1, z: 0 },
  toLight: { x: 0, y: 1, z: 0 },
});

function aim(direction: Vector, hoursPastSouth: number, declination: number): void {
  const turned = (hoursPastSouth / 12) * Math.PI;
  const meridian = Math.cos(declination) * Math.cos(turned);
  direction.x = -Math.cos(declination) * Math.sin(turned);
  direction.y = Math.sin(LATITUDE) * Math.sin(declination) + Math.cos(LATITUDE) * meridian;
  direction.z = Math.cos(LATITUDE) * Math.sin(declination) - Math.sin(LATITUDE) * meridian;
}

export function aimLights(lights: Lights, hour: number): Lights {
  aim(lights.toSun, hour - 12, SUN_DECLINATION);
  aim(lights.toMoon, hour, MOON_DECLINATION);
  const { x, y, z } = hour > DAYBREAK && hour < NIGHTFALL ? lights.toSun : lights.toMoon;
  const height = Math.max(y, LOWEST_LIGHT);
  const flatten = Math.sqrt((1 - height * height) / (x * x + z * z));
  lights.toLight.x = x * flatten;
  lights.toLight.y = height;
  lights.toLight.z = z * flatten;
  return lights;
}
