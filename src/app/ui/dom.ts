type Child = Node | string | false | undefined;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<HTMLElementTagNameMap[Tag]>;

/** Strings become text nodes, so nothing that a user typed is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export const box = (className: string, ...children: Child[]): HTMLDivElement =>
  element('div', { className }, ...children);

export function button(label: string, onclick: () => void, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick: () => onclick() }, label);
}

/** A control with its label beside it. */
export const labelled = (label: string, control: HTMLElement): HTMLLabelElement =>
  element('label', { className: 'field' }, element('span', {}, label), control);

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `options` gives each value's label. */
export function select(options: Record<string, string>, value = Object.keys(options)[0]): HTMLSelectElement {
  const list = Object.entries(options).map(([option, label]) => new Option(label, option, false, option === value));
  return element('select', {}, ...list);
}

/** A `select` whose options are their own labels. */
export function dropdown<Option extends string>(
  options: readonly Option[],
  chosen: Option,
  choose: (option: Option) => void,
): HTMLSelectElement {
  const made = select(Object.fromEntries(options.map((option) => [option, capitalised(option)])), chosen);
  made.onchange = () => choose(made.value as Option);
  return made;
}

/** Writing the same text again would still make the browser lay the page out. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows whether a switch is on. */
export function setPressed(control: HTMLElement, isOn: boolean): void {
  if (control.ariaPressed !== String(isOn)) control.ariaPressed = String(isOn);
}

/** Adds a named part to the page. */
export function mount(className: string, label: string, ...children: Child[]): HTMLElement {
  return document.body.appendChild(element('section', { className, ariaLabel: label }, ...children));
}
