// `npm run shots -- --seed 7 --quality low` photographs a world into shots/. Names after that pick single shots,
// and `unposed` picks twelve random spots.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { createLand } from '../../src/generate/land/land.ts';
import { parseLink, VIEWS } from '../../src/params/link.ts';
import { resolveParams, SCHEMA } from '../../src/params/schema.ts';
import { pngOf } from '../../__tests__/browser/picture.ts';
import { newProbedPage, withBrowser } from '../../__tests__/browser/standalone.ts';
import { unposedViews } from './unposed.ts';

const FOLDER = 'shots';
const SIZE = { width: 1280, height: 720 };
const UNPOSED = Array.from({ length: 12 }, (_, index) => `unposed-${index + 1}`);

/** Each shot's name, and what it adds to the address. */
const SHOTS: Record<string, string> = {
  start: '',
  ...Object.fromEntries(VIEWS.map((view) => [view, `view=${view}`])),
  dawn: 'view=shore&hour=5.9',
  sunset: 'view=shore&hour=18.1',
  night: 'view=shore&hour=23',
  smooth: 'view=shore&style=smooth',
  ...Object.fromEntries(SCHEMA.preset.options.slice(1).map((preset) => [preset, `preset=${preset}`])),
};

interface Shot {
  name: string;
  image: string;
}

async function shoot(page: Page, address: string): Promise<{ image: string; link: string }> {
  await page.goto(address);
  return page.evaluate(async () => {
    const { vandra, probe } = window;
    await vandra.settled();
    vandra.scene.getEngine().stopRenderLoop();
    return { image: probe.photograph(vandra.scene), link: new URL(vandra.link()).search };
  });
}

async function laySheet(page: Page, title: string, shots: Shot[]): Promise<Buffer> {
  await page.goto('about:blank');
  await page.setViewportSize({ width: 1936, height: 200 });
  const figures = shots.map(
    ({ name, image }) => `<figure><img src="${image}"><figcaption>${name}</figcaption></figure>`,
  );
  await page.setContent(`<style>
      body { display: grid; grid-template-columns: repeat(3, 640px); gap: 4px; margin: 4px; }
      body { background: #14202a; color: white; font: 16px sans-serif; }
      h1 { grid-column: 1 / -1; margin: 4px 8px; font-size: 20px; }
      figure { position: relative; margin: 0; }
      img { display: block; width: 100%; }
      figcaption { position: absolute; top: 0; padding: 3px 8px; background: #14202acc; }
    </style><h1></h1>${figures.join('')}`);
  await page.locator('h1').evaluate((heading, text) => (heading.textContent = text), title);
  return page.screenshot({ fullPage: true });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, quality: { type: 'string', default: 'high' } },
});
const common = String(new URLSearchParams({ ...values, freeze: '1', hud: '0' }));
const every = [...Object.keys(SHOTS), ...UNPOSED];
const names = positionals.length > 0 ? positionals.flatMap((name) => (name === 'unposed' ? UNPOSED : name)) : every;
const unknown = names.filter((name) => !every.includes(name));
const problems = [
  ...parseLink(common).problems,
  ...unknown.map((name) => `There is no shot named "${name}". Choose from: ${Object.keys(SHOTS).join(', ')}, unposed.`),
];
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exit(2);
}

const land = createLand(resolveParams(parseLink(common).edits));
const unposed = unposedViews(land, Math.max(...names.map((name) => UNPOSED.indexOf(name))) + 1);

await withBrowser(async (browser, url) => {
  mkdirSync(FOLDER, { recursive: true });
  const page = await newProbedPage(browser, SIZE, 'except shadows');
  const shots: Shot[] = [];
  for (const name of names) {
    const { image, link } = await shoot(page, `${url}?${common}&${SHOTS[name] ?? unposed[UNPOSED.indexOf(name)]}`);
    writeFileSync(`${FOLDER}/${name}.png`, pngOf(image));
    console.log(`${FOLDER}/${name}.png  ${link}`);
    shots.push({ name, image });
  }
  writeFileSync(`${FOLDER}/sheet.png`, await laySheet(page, `Seed ${values.seed}, ${values.quality} quality`, shots));
  console.log(`${FOLDER}/sheet.png`);
});
