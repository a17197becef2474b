// The tests' side of the page in host/.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JSHandle } from '@playwright/test';
import { build } from 'esbuild';
import type { Placement } from '../../src/generate/catalogue/kinds.ts';
import type { ParamValues } from '../../src/index.ts';
import type { Pose, ViewName } from '../../src/params/link.ts';
import { generators } from './generators.ts';
import type {} from './host/main.ts';
import type { Aim, Rig, RigOptions } from './host/rig.ts';
import { Picture } from './picture.ts';
import { serveSite } from './site.ts';
import { test as base } from './support.ts';

const { SPECIES_NAMES, TREE_KINDS, VARIANTS } = generators;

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

export const BOULDER = TREE_KINDS;
export const kindOf = (species: string, variant = 0): number => SPECIES_NAMES.indexOf(species) * VARIANTS + variant;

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

async function buildHost(folder: string): Promise<void> {
  await build({
    entryPoints: { main: '__tests__/browser/host/main.ts', worker: 'src/workers/worker.ts' },
    outdir: folder,
    bundle: true,
    format: 'esm',
    minifyWhitespace: true,
    loader: { '.glsl': 'text' },
    external: ['node:*'],
  });
  const main = join(folder, 'main.js');
  writeFileSync(main, readFileSync(main, 'utf8').replace('"./worker.ts"', '"./worker.js"'));
  const head = '<!doctype html><link rel="icon" href="data:,">';
  writeFileSync(join(folder, 'index.html'), `${head}<body><script type="module" src="main.js"></script>`);
}

export const test = base.extend<{ addRig(options: RigOptions): Promise<RemoteRig> }, { hostSite: string }>({
  hostSite: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'vandra-host-'));
      await buildHost(folder);
      const site = await serveSite(folder);
      await use(site.url);
      site.close();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  skipDraws: 'except shadows',
  // The host's page is opened for the first rig, so a test may look at the explorer before that.
  addRig: ({ page, hostSite }, use) =>
    use(async (options) => {
      if (page.url() !== hostSite) await page.goto(hostSite);
      return new RemoteRig(await page.evaluateHandle((given) => new window.host.Rig(given), options));
    }),
});

export { expect } from './support.ts';
