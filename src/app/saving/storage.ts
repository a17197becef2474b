import * as v from 'valibot';

/** What was stored under a name, unless storage is blocked or holds something else there. */
export function recall<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(`vandra.${name}`) ?? ''));
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`vandra.${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The value still holds for this visit.
  }
}
