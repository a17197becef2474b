import * as v from 'valibot';

/** Local storage lasts between visits, and session storage as long as the tab. */
type Area = 'localStorage' | 'sessionStorage';

/** What was stored under a name, unless storage is blocked or holds something else there. */
export function recall<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  area: Area = 'localStorage',
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(globalThis[area].getItem(`vandra.${name}`) ?? ''));
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown, area: Area = 'localStorage'): void {
  try {
    globalThis[area].setItem(`vandra.${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The value still holds for this visit.
  }
}

/** Calls `save` whenever the page may be about to end. A phone ends a hidden one without a word. */
export function beforeLeaving(save: () => void): void {
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', () => document.hidden && save());
}
