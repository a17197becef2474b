// What every reader of input shares. A validator's message finishes a sentence that starts with the field's name.
import * as v from 'valibot';

const LONGEST_QUOTE = 60;
const MOST_PROBLEMS = 8;

/** NaN for anything but a decimal number. `Number` alone would also take blanks and hexadecimal. */
export function parseDecimal(text: string): number {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
}

/** The option that some text spells, in any letter case. Options are in lower case. */
export function findOption<Option extends string>(options: readonly Option[], text?: string): Option | undefined {
  return options.find((option) => option === text?.trim().toLowerCase());
}

export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
    return type === 'Array' ? 'a list' : type === 'Object' ? 'an object' : `an instance of ${type}`;
  }
  return `"${String(value).slice(0, LONGEST_QUOTE)}"`;
}

export const mustBe = (name: string, allowed: string, value: unknown): string =>
  `${name} must be ${allowed}, not ${quoted(value)}.`;

export function refuse(name: string, allowed: string, value: unknown): never {
  throw new Error(mustBe(name, allowed, value));
}

/** The first few problems, so that any input gives a message which can be read. */
export function fewOf(problems: string[]): string[] {
  const more = problems.length - MOST_PROBLEMS;
  return more > 1 ? [...problems.slice(0, MOST_PROBLEMS), `There are ${more} more problems.`] : problems;
}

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
  throw new Error(
    result.issues.map((issue) => `${v.getDotPath(issue)?.slice(0, LONGEST_QUOTE)} ${issue.message}.`).join(' '),
  );
}
