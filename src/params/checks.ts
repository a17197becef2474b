// Validators for structured input, whose messages finish a sentence that starts with the field's name.
import * as v from 'valibot';

export function between(min: number, max: number): v.GenericSchema<number> {
  const allowed = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(allowed), v.minValue(min, allowed), v.maxValue(max, allowed));
}

export const oneOf = <const Options extends v.PicklistOptions>(options: Options): v.PicklistSchema<Options, string> =>
  v.picklist(options, `must be one of ${options.join(', ')}`);

export function group<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const names = Object.keys(entries).join(', ');
  return v.strictObject(entries, ({ expected }) => {
    if (expected === 'never') return `is not one of ${names}`;
    return expected === 'Object' ? `must be an object with ${names}` : 'is missing';
  });
}

export function parseOrExplain<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Error(result.issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}.`).join(' '));
}
