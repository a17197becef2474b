import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { lopsided, pngOf, terrainRgb } from '../support/elevation-files.ts';
import { serveSite } from './site.ts';
import { expect, test } from './support.ts';

const examples = [...readFileSync('docs/embedding.md', 'utf8').matchAll(/```[jt]s\n([^]*?)```/g)].map(
  ([, code]) => code,
);
const [inScene, realPlace, pure, plans] = examples;
const HILL = lopsided(65, 65, 120);
let project: string;
let command: string;

const node = (...args: string[]): string =>
  execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } });

/** Installs as npm would, but from this project's own node_modules, so that the test needs no network. */
test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'vandra-user-'));
  const installed = join(project, 'node_modules/vandra');
  mkdirSync(installed, { recursive: true });
  // The page is built already, and other tests are serving it.
  execSync('node esbuild.config.js && npx tsc -p tsconfig.types.json');
  const tarball = execSync(`npm pack --silent --ignore-scripts --pack-destination "${project}"`, {
    encoding: 'utf8',
  }).trim();
  execFileSync('tar', ['-xzf', join(project, tarball), '-C', installed, '--strip-components=1']);
  const manifest = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(project, 'mountain.png'), pngOf(HILL, terrainRgb));
  command = join(installed, manifest.bin.vandra);
});
test.afterAll(() => rmSync(project, { recursive: true }));

test('the command exports, and serves the explorer on the file that it is given', async ({ page }) => {
  expect(node(command, 'export', 'terrain', '--out', 'a.glb', '--size', '100', '--resolution', '65')).toContain(
    'Wrote a.glb',
  );
  const server = spawn(process.execPath, [command, '--port', '0', '--heightmap', 'mountain.png', '--cell-size', '30'], {
    cwd: project,
  });
  try {
    let printed = '';
    server.stdout.on('data', (text) => (printed += text));
    await expect.poll(() => printed).toMatch(/http:.*\n/);
    await page.goto(`${/http:.*/.exec(printed)![0]}?quality=low&hud=0`);
    await page.evaluate(() => window.vandra.settled());
    expect(await page.evaluate(() => window.vandra.heightAt(-960, 960))).toBe(HILL.samples[0]);
  } finally {
    await Promise.all([once(server, 'exit'), server.kill()]);
  }
});

test('the examples for vandra/generate run in plain Node', () => {
  writeFileSync(join(project, 'pure.js'), pure);
  expect(node('pure.js')).toMatch(/^-?[\d.]+ 66049 [\d.]+\n\d+ \w+ \d \d+\n$/);
  writeFileSync(join(project, 'plans.js'), plans);
  expect(node('plans.js')).toMatch(/^falls [\d.]+ m \{\s+level: [^]+ kind: '/);
});

test('the examples agree with the types, which catch a wrong parameter', () => {
  const mistake = "// @ts-expect-error\nworld.set({ 'terrain.amplitude': 'high' });";
  writeFileSync(join(project, 'typed.ts'), [inScene, realPlace, pure, mistake].join('\n'));
  const options = '--noEmit --strict --skipLibCheck --module nodenext --target es2022'.split(' ');
  expect(node(resolve('node_modules/typescript/bin/tsc'), ...options, 'typed.ts')).toBe('');
});

test('the embedding example draws a world under webpack with no configuration, and cleans up', async ({ page }) => {
  const probe = `import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
    import '@babylonjs/core/Materials/standardMaterial.js';
    window.host = { scene, world, camera, CreateBox };`;
  writeFileSync(join(project, 'main.js'), [inScene, realPlace, probe].join('\n'));
  writeFileSync(
    join(project, 'index.html'),
    '<link rel="icon" href="data:,"><canvas></canvas><script src="dist/main.js"></script>',
  );
  node(resolve('node_modules/webpack/bin/webpack.js'), './main.js', '--mode', 'development', '--no-devtool');
  const site = await serveSite(project);
  try {
    await page.addInitScript(() => (window.skipDraws = 'except shadows'));
    await page.goto(site.url);
    await page.waitForFunction('window.host', null, { timeout: 120_000 });
    expect(await page.evaluate('host.world.heightAt(-960, 960)')).toBe(HILL.samples[0]);

    const lookAt = (pitch: number): Promise<number[]> =>
      page.evaluate(`(async () => {
        const { scene, world, camera } = host;
        camera.rotation.x = ${pitch};
        await world.settled();
        window.probe.photograph(scene);
        const engine = scene.getEngine();
        const pixels = await engine.readPixels(0, 0, engine.getRenderWidth(), engine.getRenderHeight());
        return [0, 1, 2].map((channel) => pixels.reduce((sum, value, at) => sum + (at % 4 === channel ? value : 0), 0));
      })()`);
    const [[, groundGreen, groundBlue], [skyRed, , skyBlue]] = [await lookAt(1.4), await lookAt(-1.4)];
    expect(groundGreen).toBeGreaterThan(groundBlue);
    expect(skyBlue).toBeGreaterThan(Math.max(skyRed, 2 * groundBlue));

    // A roof over the camera, which is out of the picture, darkens the ground once the world knows of it.
    await page.evaluate(`{
      host.world.set({ freeze: true, hour: 12, 'sky.clouds': 0 });
      host.camera.position.y = host.world.heightAt(0, 0) + 5;
      host.CreateBox('roof', { width: 60, depth: 60 }, host.scene).position.y = host.camera.position.y + 4;
    }`);
    const [, sunlit] = await lookAt(1.4);
    await page.evaluate(`host.world.addMesh(host.scene.getMeshByName('roof'))`);
    await expect.poll(async () => (await lookAt(1.4))[1]).toBeLessThan(0.9 * sunlit);

    await page.evaluate('host.world.dispose()');
    expect(await page.evaluate('host.scene.meshes.map((mesh) => mesh.name)')).toEqual(['roof']);
    await expect.poll(() => page.workers().length).toBe(0);
  } finally {
    site.close();
  }
});
