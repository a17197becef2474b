// The tests' side of the page in host/.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JSHandle, Page } from '@playwright/test';
import { build } from 'esbuild';
import type { Placement } from '../../src/generate/catalogue/placement.ts';
import type { ParamValues } from '../../src/index.ts';
import type { Pose, ViewName } from '../../src/params/link.ts';
import { generators } from './generators.ts';
import type {} from './host/main.ts';
import type { Aim, Rig, RigOptions } from './host/rig.ts';
import { Picture } from './picture.ts';
import { serveSite } from './site.ts';
import { test as base } from './support.ts';

const { variantsOf } = generators.DEFAULT_CATALOGUE;

export const NO_PARTS = { land: false, plants: false, water: false, sky: false };
export const CLEAR_AIR = { 'sky.haze': 0, 'sky.mist': 0, 'sky.clouds': 0 } satisfies ParamValues;

/** One tone of sunlight on all that does not face away from it. */
export const EVEN_LIGHT = {
  style: 'toon',
  'light.steps': 2,
  'light.threshold': -0.5,
  'light.highlight': 1,
  'light.edge': 0,
} satisfies ParamValues;

/** A bare plain of one colour at height 0. The classic preset has no landform but its noise, whatever is added later. */
export const PLAIN = {
  ...CLEAR_AIR,
  preset: 'classic',
  style: 'toon',
  hour: 11,
  'terrain.amplitude': 0,
  'terrain.decimate': true,
  'water.level': -12,
  'cover.colourNoise': 0,
  'cover.edgeNoise': 0,
  'meadow.grass': 0,
  'light.pointSun': false,
  'light.shadows': true,
} satisfies ParamValues;

export const [BOULDER] = variantsOf('boulder');
export const kindOf = (species: string, variant = 0): number => variantsOf(species)[variant];

export function plantAt(kind: number, x: number, y: number, z: number, scale = 1): Placement {
  return { kind, x, y, z, scale, turn: 0, tint: 0.3, lean: 0 };
}

/** A rig in the page. */
export class RemoteRig {
  constructor(readonly handle: JSHandle<Rig>) {}

  /** Applies both changes, and waits until the view is complete. */
  async settle(aim?: Aim, params?: ParamValues): Promise<void> {
    await this.handle.evaluate(
      (rig, change) => {
        if (change.aim) rig.aim(change.aim);
        if (change.params) rig.vandra.set(change.params);
        return rig.settle();
      },
      { aim, params },
    );
  }

  async picture(aim?: Aim, params?: ParamValues): Promise<Picture> {
    await this.settle(aim, params);
    return new Picture(await this.handle.evaluate((rig) => rig.photograph()));
  }

  cost(): Promise<{ draws: number; triangles: number }> {
    return this.handle.evaluate((rig) => rig.render());
  }

  /** Searches the world, as `view=` does. */
  findView(name: ViewName, from = { x: 0, z: 0 }): Promise<Pose> {
    return this.handle.evaluate(
      async ({ vandra: { state } }, input) =>
        (await state.jobs.run('view', input, state.params, { priority: -1000, cancelled: false }))!,
      { name, from },
    );
  }
}

/** Builds the host's page and serves it. `babylon` is the folder of another release. */
export async function serveHost(babylon?: string): Promise<{ url: string; close(): void }> {
  const folder = mkdtempSync(join(tmpdir(), 'vandra-host-'));
  await build({
    entryPoints: { main: '__tests__/browser/host/main.ts', worker: 'src/workers/worker.ts' },
    outdir: folder,
    bundle: true,
    format: 'esm',
    minifyWhitespace: true,
    loader: { '.glsl': 'text' },
    external: ['node:*'],
    alias: babylon ? { '@babylonjs/core': babylon } : {},
  });
  const main = join(folder, 'main.js');
  writeFileSync(main, readFileSync(main, 'utf8').replace('"./worker.ts"', '"./worker.js"'));
  const head = '<!doctype html><link rel="icon" href="data:,">';
  writeFileSync(join(folder, 'index.html'), `${head}<body><script type="module" src="main.js"></script>`);
  const site = await serveSite(folder);
  return { url: site.url, close: () => (site.close(), rmSync(folder, { recursive: true })) };
}

/** The host's page is opened for the first rig, so a test may look at the explorer before that. */
export async function openRig(page: Page, url: string, options: RigOptions): Promise<RemoteRig> {
  if (page.url() !== url) await page.goto(url);
  return new RemoteRig(await page.evaluateHandle((given) => new window.host.Rig(given), options));
}

export const test = base.extend<{ addRig(options: RigOptions): Promise<RemoteRig> }, { hostSite: string }>({
  hostSite: [
    async ({}, use) => {
      const site = await serveHost();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  skipDraws: 'except shadows',
  sharingSites: ({ site, hostSite }, use) => use([site, hostSite]),
  addRig: ({ page, hostSite }, use) => use((options) => openRig(page, hostSite, options)),
});

export { expect } from './support.ts';
