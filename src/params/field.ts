/** What must be made again when a parameter changes. `uniforms` shows in the next frame. */
export type Invalidates = 'uniforms' | 'plants' | 'ground';

interface Described<Value> {
  initial: Value;
  invalidates: Invalidates;
  help: string;
}

export interface NumberField extends Described<number> {
  type: 'number';
  min: number;
  max: number;
  unit: string;
  whole: boolean;
}
export interface ChoiceField<Option extends string = string> extends Described<Option> {
  type: 'choice';
  options: readonly Option[];
}
export interface FlagField extends Described<boolean> {
  type: 'flag';
}
export interface TextField extends Described<string> {
  type: 'text' | 'colour';
}
export type Field = NumberField | ChoiceField | FlagField | TextField;

/** The values that a table of fields describes. */
export type ValuesOf<Fields extends Record<string, Field>> = { [Name in keyof Fields]: Fields[Name]['initial'] };

type Range = readonly [min: number, max: number];

export function number(
  initial: number,
  range: Range,
  unit: string,
  invalidates: Invalidates,
  help: string,
): NumberField {
  return { type: 'number', initial, min: range[0], max: range[1], unit, whole: false, invalidates, help };
}

export function count(initial: number, range: Range, invalidates: Invalidates, help: string): NumberField {
  return { ...number(initial, range, '', invalidates, help), whole: true };
}

/** A number from 0 to 1. */
export function share(initial: number, invalidates: Invalidates, help: string): NumberField {
  return number(initial, [0, 1], '', invalidates, help);
}

/** The first option is the default. */
export function choice<const Option extends string>(
  options: readonly Option[],
  invalidates: Invalidates,
  help: string,
): ChoiceField<Option> {
  return { type: 'choice', initial: options[0], options, invalidates, help };
}

export function flag(initial: boolean, invalidates: Invalidates, help: string): FlagField {
  return { type: 'flag', initial, invalidates, help };
}

export function text(initial: string, invalidates: Invalidates, help: string): TextField {
  return { type: 'text', initial, invalidates, help };
}

export function colour(initial: string, help: string): TextField {
  return { type: 'colour', initial, invalidates: 'uniforms', help };
}

export type Rgb = [red: number, green: number, blue: number];

/** `#rrggbb` as three numbers from 0 to 1. */
export function rgb(hex: string): Rgb {
  const packed = parseInt(hex.slice(1), 16);
  return [(packed >> 16) / 255, ((packed >> 8) & 255) / 255, (packed & 255) / 255];
}
