// What a software renderer forgives and other devices do not.
import type { Page } from '@playwright/test';
import { Picture } from './picture.ts';
import { expect, openWorld, test } from './support.ts';

interface Program {
  vertex: string;
  fragment: string;
  attributes: number;
}

/** Opens a world, and gives the source of every program as WebGL received it. */
async function programsOf(page: Page, query: string): Promise<Program[]> {
  await page.addInitScript(() => {
    const linked: Program[] = [];
    const { linkProgram } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      linkProgram.call(this, program);
      const sourceOf = (type: number): string =>
        this.getShaderSource(
          this.getAttachedShaders(program)!.find(
            (shader) => this.getShaderParameter(shader, this.SHADER_TYPE) === type,
          )!,
        )!;
      const attributes = this.getProgramParameter(program, this.ACTIVE_ATTRIBUTES);
      linked.push({ vertex: sourceOf(this.VERTEX_SHADER), fragment: sourceOf(this.FRAGMENT_SHADER), attributes });
    };
    Object.assign(window, { linked });
  });
  await openWorld(page, query);
  return page.evaluate(() => (window as unknown as { linked: Program[] }).linked);
}

/** Rows of four floats, without any packing. */
const rowsOf = (source: string, qualifier: string): number =>
  [...source.matchAll(new RegExp(`^${qualifier} (?:highp )?(float|vec.|mat4) `, 'gm'))].reduce(
    (rows, [, type]) => rows + (type === 'mat4' ? 4 : 1),
    0,
  );

/** The stages that `main` calls after anything that may discard the pixel. */
function stagesAfterDiscard(fragment: string): string[] {
  const [declarations, main] = fragment.split('void main(');
  const bodyOf = (name: string): string => declarations.split(`void ${name}(`)[1]?.split(/^(?:void|#ifndef)/m)[0] ?? '';
  const steps = main.split('\n').map((line) => line + bodyOf(line.trim().split('(')[0]));
  const first = steps.findIndex((step) => step.includes('discard'));
  return first < 0 ? [] : [steps[first].split('discard')[1], ...steps.slice(first + 1)];
}

test('every shader keeps within the least that WebGL2 promises', async ({ page }) => {
  const programs = await programsOf(page, 'quality=medium&hud=0');
  expect(programs.length).toBeGreaterThan(12);
  expect(programs.some(({ vertex }) => rowsOf(vertex, 'out') > 5 && rowsOf(vertex, 'uniform') > 20)).toBe(true);
  expect(programs.some(({ fragment }) => stagesAfterDiscard(fragment).join('').includes('textureLod('))).toBe(true);
  for (const { vertex, fragment, attributes } of programs) {
    expect(attributes).toBeLessThanOrEqual(16);
    expect(rowsOf(vertex, 'out')).toBeLessThanOrEqual(15);
    expect(rowsOf(vertex, 'uniform')).toBeLessThanOrEqual(256);
    expect(rowsOf(fragment, 'uniform')).toBeLessThanOrEqual(224);
    for (const source of [vertex, fragment])
      expect(source.match(/^uniform .*sampler/gm)?.length ?? 0).toBeLessThanOrEqual(16);
    // Integers in a fragment shader may have only 16 bits until it says otherwise.
    expect(fragment.split('precision highp int;')[0]).not.toMatch(/\b(u?int|[iu]vec\d)\b/);
    // Derivatives are undefined once a neighbouring pixel has been discarded.
    expect(stagesAfterDiscard(fragment).join('')).not.toMatch(/\btexture\(/);
  }
});

test('the picture is the same on a device with no optional extension', { tag: '@sweep' }, async ({ page }) => {
  const photograph = async (): Promise<Picture> => {
    await page.addInitScript(() => (window.skipDraws = 'except shadows'));
    await openWorld(page, 'quality=medium&view=shore&freeze=1&hud=0');
    return new Picture(await page.evaluate(() => window.probe.photograph(window.vandra.scene)));
  };
  const usual = await photograph();
  await page.addInitScript(() => (WebGL2RenderingContext.prototype.getExtension = () => null));
  const plain = await photograph();
  expect(await page.evaluate(() => window.vandra.scene.getEngine().getCaps().textureFloatLinearFiltering)).toBe(false);
  expect(usual.countColours()).toBeGreaterThan(1000);
  expect(plain.shareChangedFrom(usual)).toBeLessThan(0.002);
});
