import type { BindingParams, FolderApi } from 'tweakpane';
import type { Field } from '../../params/field.ts';
import { labelOf } from '../ui/problem-line.ts';
import { scaleFor, type SliderScale } from './slider-scale.ts';

/** One parameter, as its row sees it. */
export interface Parameter {
  name: string;
  field: Field;
  read(): unknown;
  /** The number that a wide slider should be finest round. */
  usual(): number;
  /** May refuse the value. */
  write(value: unknown, dragging: boolean): void;
}

export interface ParameterRow {
  element: HTMLElement;
  /** Shows the parameter's true value. */
  refresh(): void;
  /** Whether someone is dragging it, or about to type in it. */
  isInUse(): boolean;
}

const textOf = (value: unknown): string => String(typeof value === 'number' ? Number(value.toPrecision(6)) : value);

function controlFor(field: Field, scale?: SliderScale): BindingParams {
  if (field.type === 'choice') return { options: field.options.map((value) => ({ text: value, value })) };
  // A seed that looks like a colour is still text.
  if (field.type === 'text') return { view: 'text' };
  if (field.type === 'colour') return { picker: 'inline' };
  if (field.type !== 'number' || !scale) return {};
  const { min, max, toValue } = scale;
  const steps = field.whole ? { step: 1 } : { keyScale: (max - min) / 100, pointerScale: (max - min) / 2000 };
  return { min, max, ...steps, format: (position: number) => textOf(toValue(position)) };
}

/** A colour may be typed with three digits for six. */
const typedValue = (field: Field, text: string): string =>
  field.type === 'colour' ? text.trim().replace(/^#?(\w)(\w)(\w)$/, '$1$1$2$2$3$3') : text;

/** Arrows and letters would go on choosing, when someone who used the mouse means to walk. */
function letGoAfterClick(list: HTMLSelectElement): void {
  let isClicked = false;
  list.addEventListener('pointerdown', () => (isClicked = true));
  list.addEventListener('blur', () => (isClicked = false));
  list.addEventListener('change', () => isClicked && list.blur());
}

export function addParameterRow(folder: FolderApi, { name, field, read, usual, write }: Parameter): ParameterRow {
  const label = labelOf(name) + (field.type === 'number' && field.unit ? ` (${field.unit})` : '');
  const scale = field.type === 'number' ? scaleFor(field, usual) : undefined;
  const present = (): unknown => (scale ? scale.toPosition(read() as number) : read());
  const bound = { value: present() };
  const binding = folder.addBinding(bound, 'value', { label, ...controlFor(field, scale) });
  const row = binding.element;
  const textField = row.querySelector<HTMLInputElement>('.tp-txtv_i');
  let isRefreshing = false;
  let isDragged = false;
  let isTypedIn = false;

  function refresh(): void {
    bound.value = present();
    isRefreshing = true;
    binding.refresh();
    isRefreshing = false;
  }

  binding.on('change', ({ value, last }) => {
    if (isRefreshing) return;
    isDragged = !last;
    write(scale ? scale.round(scale.toValue(value as number)) : value, isDragged);
    // A refused value must give way to the true one.
    queueMicrotask(refresh);
  });
  // Typed text is kept exactly, and goes to the same validator as a link's, which says what is wrong with it.
  row.addEventListener(
    'change',
    (event) => {
      if (!textField || event.target !== textField) return;
      event.stopPropagation();
      isTypedIn = false;
      write(typedValue(field, textField.value), false);
      refresh();
      textField.value = textOf(read());
    },
    { capture: true },
  );
  for (const type of ['focus', 'keydown', 'pointerdown']) textField?.addEventListener(type, () => (isTypedIn = true));
  textField?.addEventListener('blur', () => (isTypedIn = false));
  row.querySelectorAll('select').forEach(letGoAfterClick);

  row.dataset.parameter = name;
  for (const control of row.querySelectorAll('input, select, button, [tabindex]')) control.ariaLabel = label;
  return { element: row, refresh, isInUse: () => isDragged || isTypedIn };
}
