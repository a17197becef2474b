import { element } from '../ui/dom.ts';

/** Makes the picture of the key at a position, with the letter that this keyboard has there. */
export type KeyCaps = (code: string) => HTMLElement;

interface LayoutNavigator extends Navigator {
  keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> };
}

/** Asks the browser for the layout. Where it will not say, each key is learned when it is first pressed. */
export function learnKeyCaps(): KeyCaps {
  const letters = new Map([['Escape', 'Esc']]);
  const letterAt = (code: string): string => letters.get(code) ?? code.replace(/^Key/, '');

  function learn(code: string, key: string): void {
    if (!code.startsWith('Key') || key.length !== 1 || letterAt(code) === key.toUpperCase()) return;
    letters.set(code, key.toUpperCase());
    for (const cap of document.querySelectorAll(`kbd[data-code="${code}"]`)) cap.textContent = letterAt(code);
  }

  (navigator as LayoutNavigator).keyboard?.getLayoutMap().then(
    (layout) => [...layout].forEach(([code, key]) => learn(code, key)),
    () => undefined,
  );
  addEventListener('keydown', ({ code, key, shiftKey, altKey }) => shiftKey || altKey || learn(code, key));

  return (code) => {
    const cap = element('kbd', {}, letterAt(code));
    cap.dataset.code = code;
    return cap;
  };
}
