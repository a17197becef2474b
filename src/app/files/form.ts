import { element } from '../ui/dom.ts';

export const numberInput = (value?: number): HTMLInputElement =>
  element('input', { type: 'number', step: 'any', value: String(value ?? '') });

/** A modal dialog that is in the page only while it is open. */
export function createDialog(onClose: () => void): HTMLDialogElement {
  const dialog = element('dialog');
  dialog.addEventListener('close', () => {
    // The event comes late, and the dialog may have been opened again since.
    if (dialog.open) return;
    dialog.remove();
    onClose();
  });
  return dialog;
}

export function present(dialog: HTMLDialogElement, title: string, ...content: (Node | false)[]): void {
  dialog.ariaLabel = title;
  dialog.replaceChildren(element('h2', {}, title), ...content.filter((part) => part !== false));
  if (!dialog.open) {
    if (document.pointerLockElement) document.exitPointerLock();
    document.body.appendChild(dialog).showModal();
  }
  (dialog.querySelector<HTMLElement>('.primary') ?? dialog.querySelector('button'))?.focus();
}
