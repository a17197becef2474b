import fc from 'fast-check';
import { createCatalogue } from '../../src/generate/catalogue/kinds.ts';
import { createLand, type Land } from '../../src/generate/land/land.ts';
import type { Shape } from '../../src/generate/tree/shape.ts';
import { resolveParams, SCHEMA, type Edits } from '../../src/params/schema.ts';
import { sweep } from './sweep.ts';

export const landOf = (edits: Edits = {}): Land => createLand(resolveParams(edits));

/** The first variant of a species, as a world with these edits grows it. */
export function treeOf(edits: Edits, species: string): Shape {
  const { kinds, variantsOf } = createCatalogue(resolveParams(edits));
  return kinds[variantsOf(species)[0]].build();
}

export const PRESETS = SCHEMA.preset.options;

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Seeded, so that a failure repeats. */
export function check<Values>(numRuns: number, property: fc.IProperty<Values>): void {
  fc.assert(property, { numRuns: sweep(Math.ceil(numRuns / 4), numRuns), seed: 2011 });
}

/** Spread evenly, where `fc.double` would crowd round zero. */
export const between = (min: number, max: number): fc.Arbitrary<number> =>
  fc.integer({ min: 0, max: 99_991 }).map((step) => Math.min(max, min + ((max - min) * step) / 99_991));

export function largestGap(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let gap = a.length === b.length ? 0 : Infinity;
  for (let at = 0; at < a.length; at++) gap = Math.max(gap, Math.abs(a[at] - b[at]));
  return gap;
}

/** Rise over run across two metres. */
export function slopeAt({ heightAt }: Pick<Land, 'heightAt'>, x: number, z: number): number {
  return Math.hypot(heightAt(x + 1, z) - heightAt(x - 1, z), heightAt(x, z + 1) - heightAt(x, z - 1)) / 2;
}

export const slopeOf = (degrees: number): number => Math.tan((degrees * Math.PI) / 180);

/** The first point of an outward spiral that passes `test`, so that tests find their scenery instead of knowing it. */
export function findPlace(test: (x: number, z: number) => boolean): { x: number; z: number } {
  for (let index = 0; index < 40_000; index++) {
    const [x, z] = [Math.sin, Math.cos].map((axis) => Math.round(70 * Math.sqrt(index) * axis(2.4 * index)));
    if (test(x, z)) return { x, z };
  }
  throw new Error('No such place lies within 14 km.');
}
