export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const button = (label: string, onclick: () => void): HTMLButtonElement =>
  element('button', { type: 'button', onclick }, label);

export const field = (label: string, control: HTMLElement): HTMLLabelElement =>
  element('label', { className: 'field' }, element('span', {}, label), control);

export const numberInput = (value?: number): HTMLInputElement =>
  element('input', { type: 'number', step: 'any', value: String(value ?? '') });

/** `options` gives each value's label. */
export function select(options: Record<string, string>, value = Object.keys(options)[0]): HTMLSelectElement {
  const list = Object.entries(options).map(([option, label]) => new Option(label, option, false, option === value));
  return element('select', {}, ...list);
}

/** A modal dialog that is in the page only while it is open. */
export function createDialog(onClose: () => void): HTMLDialogElement {
  const dialog = element('dialog', { className: 'files' });
  dialog.addEventListener('close', () => {
    if (dialog.open) return;
    dialog.remove();
    onClose();
  });
  return dialog;
}

export function present(dialog: HTMLDialogElement, title: string, ...content: Node[]): void {
  dialog.ariaLabel = title;
  dialog.replaceChildren(element('h2', {}, title), ...content);
  if (dialog.open) return dialog.querySelector<HTMLElement>('[autofocus], button')?.focus();
  document.exitPointerLock?.();
  document.body.append(dialog);
  dialog.showModal();
}
