import * as v from 'valibot';
import { fewOf, findOption, mustBe, parseDecimal, quoted, refuse } from './checks.ts';
import type { Field } from './field.ts';
import { FIELDS, resolveParams, type Edits } from './schema.ts';
import { oversize, SPECIES_NAMES, speciesOf } from './species.ts';

const LONGEST_TEXT = 200;

/** Each validator also takes its value as text, which is how addresses and command lines give it. */
function validatorFor(field: Field): { schema: v.GenericSchema<unknown, unknown>; allowed: string } {
  switch (field.type) {
    case 'number': {
      const numeric = v.union([v.number(), v.pipe(v.string(), v.transform(parseDecimal), v.number())]);
      const wholeIfAsked = v.check((value: number) => !field.whole || Number.isInteger(value));
      return {
        schema: v.pipe(numeric, v.minValue(field.min), v.maxValue(field.max), wholeIfAsked),
        allowed: `a ${field.whole ? 'whole ' : ''}number from ${field.min} to ${field.max} ${field.unit}`.trim(),
      };
    }
    case 'choice':
      return {
        schema: v.pipe(
          v.string(),
          v.transform((text) => findOption(field.options, text)),
          v.string(),
        ),
        allowed: `one of ${field.options.join(', ')}`,
      };
    case 'flag':
      return {
        schema: v.pipe(
          v.picklist(['1', '0', 'true', 'false', 1, 0]),
          v.transform((value) => ['1', 'true'].includes(String(value))),
        ),
        allowed: '1, 0, true or false',
      };
    case 'colour':
      return {
        schema: v.pipe(
          v.string(),
          v.regex(/^#?[0-9a-f]{6}$/i),
          v.transform((hex) => `#${hex.slice(-6).toLowerCase()}`),
        ),
        allowed: 'a colour such as #80c040',
      };
    case 'text':
      return {
        schema: v.pipe(
          v.union([v.string(), v.pipe(v.number(), v.finite())]),
          v.transform(String),
          v.nonEmpty(),
          v.maxLength(LONGEST_TEXT),
        ),
        allowed: `a number, or text of 1 to ${LONGEST_TEXT} characters`,
      };
  }
}

/** The values that a field takes, in words. */
export const describeAllowed = (field: Field): string => validatorFor(field).allowed;

/** A value in the form that parameters hold it, or `undefined` if the field does not allow it. */
function readValue(field: Field, value: unknown): unknown {
  const result = v.safeParse(
    validatorFor(field).schema,
    field.type === 'flag' && typeof value === 'boolean' ? String(value) : value,
  );
  return result.success ? result.output : undefined;
}

/** Throws if the value is bad. */
export const parseValue = (name: string, field: Field, value: unknown): unknown =>
  readValue(field, value) ?? refuse(name, describeAllowed(field), value);

/** Keeps the good values of `input`, and says what is wrong with each of the others. `base` is what they will join. */
export function checkEdits(input: Record<string, unknown>, base: Edits = {}): { edits: Edits; problems: string[] } {
  // A Map or a URLSearchParams would otherwise pass for an empty set of values.
  if (Object.prototype.toString.call(input) !== '[object Object]')
    return { edits: {}, problems: [mustBe('Parameters', 'an object of names and values', input)] };
  const edits: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, value] of Object.entries(input)) {
    const field = FIELDS.get(name);
    if (!field) {
      problems.push(`There is no parameter named ${quoted(name)}.`);
      continue;
    }
    const read = readValue(field, value);
    if (read === undefined) problems.push(mustBe(name, describeAllowed(field), value));
    else edits[name] = read;
  }

  const params = resolveParams({ ...base, ...edits } as Edits);
  for (const species of SPECIES_NAMES) {
    const problem = oversize(speciesOf(params, species));
    if (!problem) continue;
    problems.push(`species.${species} ${problem}.`);
    for (const name of Object.keys(edits)) if (name.startsWith(`species.${species}.`)) delete edits[name];
  }
  return { edits: edits as Edits, problems: fewOf(problems) };
}

/** All or nothing: throws if any value is bad. */
export function parseEdits(input: Record<string, unknown>, base: Edits = {}): Edits {
  const { edits, problems } = checkEdits(input, base);
  if (problems.length > 0) throw new Error(problems.join(' '));
  return edits;
}
