import { chooseMarks } from '../../src/app/hud/compass-marks.ts';
import { scaleFor } from '../../src/app/shaping/slider-scale.ts';
import type { NumberField } from '../../src/params/field.ts';
import { FIELDS, SCHEMA } from '../../src/params/schema.ts';

test('the compass marks the nearer of two landmarks in line, across north too', () => {
  const summit = (name: string, x: number, z: number) => ({ kind: 'summit', name, x, z, size: 1 }) as const;
  const all = [summit('far', -100, 3000), summit('near', 10, 400), summit('aside', 2000, 2000), summit('here', 5, 0)];
  expect(chooseMarks(all, { x: 0, z: 0 }).map(({ place }) => place.name)).toEqual(['near', 'aside']);
});

const SLIDER_PIXELS = 90;

test.each([0, 2300])('round a water level of %d m, a pixel of its slider is under a metre', (level) => {
  const { toPosition, toValue, round } = scaleFor(SCHEMA['water.level'], () => level);
  for (const step of [-1, 1]) {
    const moved = step * (round(toValue(toPosition(level) + step / SLIDER_PIXELS)) - level);
    expect(moved).toBeGreaterThan(0);
    expect(moved).toBeLessThan(1);
  }
});

test('every slider reaches both ends of its range, and shows its default exactly', () => {
  const numbers = [...FIELDS.values()].filter((field): field is NumberField => field.type === 'number');
  for (const field of numbers) {
    const { min, max, toPosition, toValue, round } = scaleFor(field, () => field.initial);
    expect([min, max].map((end) => round(toValue(end)))).toEqual([field.min, field.max]);
    expect(toValue(toPosition(field.initial))).toBe(field.initial);
  }
});
