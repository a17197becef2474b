// The page's controls, worked from inside it. Random play cannot know what covers what, so these send events straight
// to a control instead of aiming a mouse.
import type { Page } from '@playwright/test';

/** Closes the dialog and the screen, if there are any, and takes the focus from any field. */
export async function backToWalk(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    document.querySelector('dialog')?.close();
    document.querySelector<HTMLElement>('.screen.title, .screen header button')?.click();
    document.querySelector<HTMLElement>('main canvas')!.focus();
    return document.body.dataset.open!.includes('walk');
  });
}

/** Opens an overlay by its key, unless it is open, and waits for its code to arrive. */
export async function openOverlay(page: Page, name: string, code: string): Promise<void> {
  await page.waitForFunction(
    ([name, code]) => {
      if (!document.body.dataset.open!.includes(name))
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      return document.querySelector(name === 'inspector' ? '#babylon-inspector-container' : `body > .${name}`);
    },
    [name, code],
  );
}

/** Pauses, and presses a button on a page of the menu or gives a field there a value. Gives the world as it was. */
export async function useMenu(page: Page, tab: string, label: string, value?: string) {
  const before = await page.waitForFunction(
    ([tab, label, value]) => {
      const named = (text?: string): HTMLElement | undefined =>
        [...document.querySelectorAll<HTMLElement>('.menu :is(button, label)')].find(
          (control) => control.firstChild!.textContent === text,
        );
      if (!document.body.dataset.open!.includes('menu'))
        document.querySelector<HTMLElement>('.corner [aria-label=Menu]')!.click();
      if (!named(tab)) return undefined;
      named(tab)!.click();
      const kept = window.watch.kept();
      const field = named(label)!.querySelector<HTMLInputElement>('input, select');
      if (field && value !== undefined) {
        field.value = value;
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
      } else named(label)!.click();
      return kept;
    },
    [tab, label, value],
  );
  return (await before.jsonValue())!;
}

/** Gives a value to a parameter's control in the panel or the workshop, whichever is open. */
export async function enterValue(page: Page, name: string, value: unknown): Promise<void> {
  await page.evaluate(
    ([name, value]) => {
      const species = document.querySelector<HTMLSelectElement>('.specimen select');
      if (species && name.startsWith('species.')) {
        species.value = name.split('.')[1];
        species.dispatchEvent(new Event('change'));
      }
      const field = document.querySelector<HTMLInputElement>(`[data-parameter="${name}"] :is(input, select)`)!;
      if (typeof value === 'boolean') field.checked = value;
      else field.value = String(value);
      field.dispatchEvent(new Event('change'));
    },
    [name, value] as const,
  );
}

/** Presses one of the buttons that can be seen; `share`, from 0 up to 1, says which. Gives its name. */
export function pressAnyButton(page: Page, share: number): Promise<string | undefined> {
  return page.evaluate((share) => {
    const scope = document.querySelector('dialog') ? 'dialog' : 'body > section';
    const buttons = [...document.querySelectorAll<HTMLElement>(`${scope} button:enabled`)];
    const visible = buttons.filter((button) => button.checkVisibility());
    const chosen = visible.at(Math.floor(share * visible.length));
    chosen?.click();
    return chosen && (chosen.ariaLabel ?? chosen.textContent);
  }, share);
}

export async function dropFile(page: Page, name: string, contents: Uint8Array | string): Promise<void> {
  await page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
}

/** Loses the WebGL context, and gives it back after `meanwhile`. */
export async function loseContext(page: Page, meanwhile?: () => Promise<unknown>): Promise<void> {
  const loser = await page.evaluateHandle(async () => {
    const engine = window.vandra.scene.getEngine();
    const extension = engine.getRenderingCanvas()!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    await new Promise((lost) => (engine.onContextLostObservable.addOnce(lost), extension.loseContext()));
    return extension;
  });
  await meanwhile?.();
  await loser.evaluate(async (extension) => {
    extension.restoreContext();
    await new Promise((restored) => window.vandra.scene.getEngine().onContextRestoredObservable.addOnce(restored));
  });
}
