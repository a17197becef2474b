// The built page in a browser, for the scripts that run without Playwright's test runner.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type Page, type ViewportSize } from '@playwright/test';
import type {} from '../../src/app/handle.ts';
import { CHROMIUM_FLAGS, findChromium } from './chromium.ts';
import { installProbe, type SkipDraws } from './probe.ts';
import { serveSite } from './site.ts';

const SOURCES = ['src', 'shaders', 'assets', 'public'];

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A folder named by `VANDRA_APP` is taken as it is. */
function buildIfStale(): void {
  if (process.env.VANDRA_APP) return;
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const builtAt = changedAt('dist/app/main.js');
  if (files.some((file) => changedAt(file) > builtAt)) execSync('npm run build', { stdio: 'inherit' });
}

/** Serves the page, and hands a browser and the page's address to `use`. */
export async function withBrowser<Result>(use: (browser: Browser, url: string) => Promise<Result>): Promise<Result> {
  buildIfStale();
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const site = await serveSite();
  try {
    return await use(browser, site.url);
  } finally {
    site.close();
    await browser.close();
  }
}

/** A page with the probe in it. Its errors are printed, and fail the script. */
export async function newProbedPage(browser: Browser, viewport: ViewportSize, skip: SkipDraws): Promise<Page> {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(180_000);
  function report(problem: string): void {
    console.error(problem);
    process.exitCode = 1;
  }
  page.on('pageerror', (error) => report(String(error.stack)));
  page.on('console', (message) => message.type() === 'error' && report(message.text()));
  // tsx names functions through a helper, which those that are sent to the page would miss there.
  await page.addInitScript('globalThis.__name = (named) => named');
  await page.addInitScript(installProbe, skip);
  return page;
}
