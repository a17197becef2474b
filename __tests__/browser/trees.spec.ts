import { evaluateGlsl } from './glsl.ts';
import { expect, kindOf, NO_PARTS, PLAIN, plantAt, test, type RemoteRig } from './hosting.ts';
import { gapBetween, isMagenta, type Pixel } from './picture.ts';

const SPECIES = ['oak', 'birch', 'spruce', 'pine', 'willow'];
const [START, SPACING] = [4100, 40];
const SIZE: [number, number] = [360, 440];
/** What a pixel spans in a window 720 pixels tall, in radians. */
const PIXEL_ANGLE = 0.00145;

/** One of each species in a row, with nothing else. */
const ORCHARD = {
  ...NO_PARTS,
  plants: true,
  size: SIZE,
  range: 400,
  planted: SPECIES.map((species, index) => plantAt(kindOf(species), START + index * SPACING, 0, START)),
  params: { ...PLAIN, quality: 'medium', 'light.shadows': false } as const,
};

/** A tree with the detail that it has at a distance, but without perspective, so that areas can be compared. */
async function viewTree(rig: RemoteRig, index: number, away: number) {
  const scale = Math.max(away * PIXEL_ANGLE, 0.06);
  const fov = 2 * Math.atan((PIXEL_ANGLE * SIZE[1]) / 2);
  const aim = { x: START + index * SPACING, y: 6, z: START - away, fov, parallel: { scale, up: 6 } };
  const picture = await rig.picture(aim);
  const pixels = picture.where((colour, x) => !isMagenta(colour) && Math.abs(x - SIZE[0] / 2) * scale < SPACING / 2);
  return { picture, pixels, squareMetres: pixels.length * scale ** 2 };
}

test('a crown keeps its coverage from 10, 50 and 200 m', async ({ addRig }) => {
  const rig = await addRig(ORCHARD);
  for (const [index, species] of SPECIES.entries()) {
    const areas = [];
    for (const away of [10, 50, 200]) areas.push((await viewTree(rig, index, away)).squareMetres);
    expect(areas[0]).toBeGreaterThan(10);
    expect.soft(Math.max(...areas) / Math.min(...areas), species).toBeLessThan(1.15);
  }
});

/** The share of both outlines that they have in common, in blocks too coarse to tell single leaves. */
function overlap(a: Pixel[], b: Pixel[]): number {
  const blocks = new Map<string, number[]>();
  [a, b].forEach((pixels, side) => {
    for (const [x, y] of pixels) {
      const key = `${x >> 4},${y >> 4}`;
      if (!blocks.has(key)) blocks.set(key, [0, 0]);
      blocks.get(key)![side]++;
    }
  });
  const total = (pick: typeof Math.min) => [...blocks.values()].reduce((sum, counts) => sum + pick(...counts), 0);
  return total(Math.min) / total(Math.max);
}

test('an impostor has the outline and the colour of its mesh, at any hour', async ({ addRig, page }) => {
  const rig = await addRig(ORCHARD);
  async function viewAs(meshRange: number, index: number, hour: number) {
    await page.evaluate((range) => {
      Object.assign(window.host.QUALITIES.medium, { fullTreeRange: 1, meshRange: range });
    }, meshRange);
    await rig.handle.evaluate((own, value) => own.vandra.set({ hour: value }), hour);
    return viewTree(rig, index, 60);
  }
  for (const [index, species] of SPECIES.entries()) {
    for (const hour of index === 0 ? [7, 12, 17.5, 0] : [8 + 2 * index]) {
      const [mesh, impostor] = [await viewAs(200, index, hour), await viewAs(1, index, hour)];
      const colours = [mesh, impostor].map(({ picture, pixels }) => picture.meanColour(pixels));
      expect(impostor.picture.shareChangedFrom(mesh.picture)).toBeGreaterThan(0);
      expect.soft(overlap(mesh.pixels, impostor.pixels), species).toBeGreaterThan(0.8);
      expect.soft(gapBetween(colours[0], colours[1]), `${species} at ${hour}`).toBeLessThan(0.1 * 255);
    }
  }
});

test('bark with relief differs plainly from flat bark at a grazing angle, and not from afar', async ({ addRig }) => {
  const rig = await addRig({ ...ORCHARD, size: [320, 180] });
  const { relief, thickness } = await rig.handle.evaluate(({ vandra: { state } }) => ({
    relief: state.params['forest.barkRelief'],
    thickness: state.params['species.oak.thickness'] as number,
  }));
  async function changedShare(away: number, pitch: number): Promise<number> {
    const aim = { x: START, y: 0.9, z: START - away, pitch, fov: 0.5 };
    const flat = await rig.picture(aim, { 'forest.barkRelief': 0 });
    const carved = await rig.picture(aim, { 'forest.barkRelief': relief });
    return carved.changesFrom(flat).length / flat.where((colour) => !isMagenta(colour)).length;
  }
  expect(await changedShare(thickness + 0.6, 55)).toBeGreaterThan(0.25);
  expect(await changedShare(25, 5)).toBe(0);
});

test('relief mapping finds where a ray first meets the bark, more finely than its steps along the ray', async ({
  page,
}) => {
  // Ridges and furrows, steep enough that a slanting ray comes out of one ridge and enters the next.
  const heightAt = (u: number): number => 0.5 + 0.5 * Math.cos(4 * Math.PI * u);
  const field = Array.from({ length: 256 }, (_, at) => Math.round(255 * heightAt((at + 0.5) / 256)));
  const [travel, samples] = [0.6, 200];
  const expression = `vec4(traceRelief(vec2(share, 0), vec2(${travel}, 0), field, 0.0), share, 0)`;
  const hits = await evaluateGlsl(page, {
    files: ['common/ground', 'common/light', 'common/plant', 'bark'],
    expression,
    samples,
    field,
  });
  const errors = hits.map(([hit, , entry]) => {
    let depth = 0;
    while (1 - heightAt(entry + travel * depth) > depth) depth += 0.001;
    return Math.abs((hit - entry) / travel - depth);
  });
  // A ray that only grazes a ridge may step over it.
  expect(errors.filter((error) => error > 0.02).length / samples).toBeLessThan(0.15);
});

test(
  'a forested view at high holds 100,000 trees, and more trees take no more draws',
  { tag: '@sweep' },
  async ({ addRig, page }) => {
    const rig = await addRig({ size: [640, 360], params: { quality: 'high' } });
    await page.evaluate(() => (window.skipDraws = true));
    const view = await rig.findView('forest');
    async function survey(cover?: number): Promise<{ trees: number; draws: number }> {
      await rig.settle(view, cover ? { 'forest.cover': cover } : {});
      return {
        trees: await rig.handle.evaluate((own) => window.host.countTrees(own.vandra.state)),
        ...(await rig.cost()),
      };
    }
    const usual = await survey();
    const dense = await survey(1);
    expect(usual.trees).toBeGreaterThan(100_000);
    expect(usual.draws).toBeLessThanOrEqual(260);
    expect(dense.trees).toBeGreaterThan(1.3 * usual.trees);
    // A few more kinds of plant may come into view.
    expect(dense.draws).toBeLessThan(1.15 * usual.draws);
  },
);
