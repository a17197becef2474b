import type { Field } from '../../src/params/field.ts';
import { FIELDS, type Edits } from '../../src/params/schema.ts';
import { checkEdits } from '../../src/params/validate.ts';

/** A field's lowest and highest value. Text and choices have none. */
export function rangeOf(field: Field): unknown[] {
  if (field.type === 'number') return [field.min, field.max];
  return field.type === 'flag' ? [false, true] : field.type === 'colour' ? ['#000000', '#ffffff'] : [];
}

export const isAllowed = (edits: Record<string, unknown>): boolean => checkEdits(edits).problems.length === 0;

/** One edit for each end of each chosen parameter, but for those that would make a tree too large. */
export function endsOf(isChosen: (name: string, field: Field) => boolean): Edits[] {
  return [...FIELDS]
    .filter(([name, field]) => isChosen(name, field))
    .flatMap(([name, field]) => rangeOf(field).map((value) => ({ [name]: value })))
    .filter(isAllowed) as Edits[];
}
