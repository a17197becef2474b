import * as v from 'valibot';
import { SCHEMA } from '../../params/schema.ts';
import { recall, remember } from './storage.ts';

/** The field of view is vertical, in degrees. */
export const RANGES = {
  fieldOfView: { min: 40, max: 90, step: 1 },
  sensitivity: { min: 0.2, max: 3, step: 0.1 },
};
export const PHOTO_SIZES = ['4K', 'window'] as const;

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const SETTINGS = v.object({
  quality: v.fallback(v.picklist(SCHEMA.quality.options), 'auto'),
  fieldOfView: v.fallback(within(RANGES.fieldOfView), 56),
  sensitivity: v.fallback(within(RANGES.sensitivity), 1),
  invert: v.fallback(v.boolean(), false),
  headBob: v.fallback(v.boolean(), () => !matchMedia('(prefers-reduced-motion: reduce)').matches),
  photoSize: v.fallback(v.picklist(PHOTO_SIZES), '4K'),
});

/** What belongs to the player and their device, and to no world. */
export type Settings = v.InferOutput<typeof SETTINGS>;

const chosenSettings = (): object | undefined => recall('settings', v.looseObject({}));

export const loadSettings = (): Settings => v.parse(SETTINGS, chosenSettings() ?? {});

/** Only choices are stored, so the rest go on following the defaults and the system's preferences. */
export function changeSettings(settings: Settings, changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  remember('settings', { ...chosenSettings(), ...changes });
}
