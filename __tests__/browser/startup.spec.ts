import { gzipSync } from 'node:zlib';
import { buttonOn, OPEN_LAND } from './player.ts';
import { expect, settled, test } from './support.ts';

test.use({ sharingSites: [] });

test('loading shows real progress, and fetches at most 600 kB', async ({ page, context, request }) => {
  const fetched = new Set<string>();
  context.on('request', (sent) => fetched.add(sent.url()));
  await page.addInitScript(() => {
    const shares: number[] = [];
    Object.assign(window, { shares });
    const note = (): number => shares.push(document.querySelector('progress')!.value);
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['value'] });
  });
  await page.goto('?quality=medium&freeze=1');
  await settled(page);
  await expect(page.getByRole('progressbar')).toBeHidden();
  const partial = (await page.evaluate<number[]>('shares')).filter((share) => share > 0.05 && share < 1);
  expect(partial).not.toEqual([]);

  expect(fetched.size).toBeGreaterThan(3);
  let bytes = 0;
  for (const url of fetched)
    if (url.startsWith('http')) bytes += gzipSync(await (await request.get(url)).body()).length;
  expect(bytes).toBeLessThan(600_000);
});

const FAULTS = {
  'needs WebGL2': () => (HTMLCanvasElement.prototype.getContext = () => null),
  'A worker that builds the world failed': () => {
    const broken = URL.createObjectURL(new Blob(['throw new Error("Out of order")'], { type: 'text/javascript' }));
    window.Worker = new Proxy(Worker, { construct: (Real) => new Real(broken) });
  },
  'did not compile': () => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source}\nnonsense`);
    };
  },
};
for (const [message, breakBrowser] of Object.entries(FAULTS)) {
  test(`the page says "${message}" when that is so`, async ({ page, problems }) => {
    await page.addInitScript(breakBrowser);
    await page.goto(`?${OPEN_LAND}&hud=0`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(buttonOn(page, 'Try again')).toBeFocused();
    if (message !== 'needs WebGL2') await expect(settled(page)).rejects.toThrow(message);
    // The browser and Babylon report these faults too.
    await page.close();
    problems.length = 0;
  });
}
