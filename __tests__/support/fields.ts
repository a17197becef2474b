import fc from 'fast-check';
import type { Field } from '../../src/params/field.ts';
import { FIELDS, SCHEMA } from '../../src/params/schema.ts';
import { between } from './lands.ts';

/** Every field, with the values that come back from a link or a file as edits. The newest version comes back as none. */
export const WRITTEN_FIELDS = [...new Map(FIELDS).set('version', { ...SCHEMA.version, max: SCHEMA.version.max - 1 })];

/** Any value that a field allows, the ends of its range included. */
export function anyValueOf(field: Field): fc.Arbitrary<unknown> {
  switch (field.type) {
    case 'number': {
      const { min, max, whole } = field;
      const inside = whole ? fc.integer({ min, max }) : between(min, max);
      return fc.oneof({ arbitrary: inside, weight: 4 }, { arbitrary: fc.constantFrom(min, max), weight: 1 });
    }
    case 'choice':
      return fc.constantFrom(...field.options);
    case 'flag':
      return fc.boolean();
    case 'colour':
      return fc.nat(0xffffff).map((packed) => `#${packed.toString(16).padStart(6, '0')}`);
    case 'text':
      return fc.oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.constantFrom('a&b=c', '50%2C', ' #1,2+3 '));
  }
}

export const anyValuesOf = (fields: [string, Field][]): fc.Arbitrary<Record<string, unknown>> =>
  fc.record(Object.fromEntries(fields.map(([name, field]) => [name, anyValueOf(field)])), { noNullPrototype: true });
