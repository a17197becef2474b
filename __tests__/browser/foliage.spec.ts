import type { ParamValues } from '../../src/index.ts';
import type { Aim } from './host/rig.ts';
import { expect, kindOf, NO_PARTS, PLAIN, plantAt, test, type RemoteRig } from './hosting.ts';
import { boundsOf, isMagenta, type Picture, type Pixel } from './picture.ts';

const START = 4160;
const PLANTS = { ...NO_PARTS, plants: true, range: 200 };
const STILL = { ...PLAIN, quality: 'medium', 'light.shadows': false, 'wind.strength': 0 } as const;

const outlineOf = (picture: Picture): Pixel[] => picture.where((colour) => !isMagenta(colour));

/** The share of an outline that another picture leaves bare. */
const uncovered = (outline: Pixel[], other: Picture): number =>
  outline.filter((pixel) => isMagenta(other.at(...pixel))).length / outline.length;

/** How much of what is in view moves away within the next two seconds, at most. */
async function swayIn(rig: RemoteRig, aim: Aim, wind: number): Promise<number> {
  const outline = outlineOf(await rig.picture(aim, { 'wind.strength': wind, clock: 0 }));
  const moved = [];
  for (const clock of [0.7, 2]) moved.push(uncovered(outline, await rig.picture(aim, { clock })));
  return Math.max(...moved);
}

test('a leaf card is cut out by its texture, faces the eye from any side, ignores a turn of the head, and sways', async ({
  addRig,
}) => {
  const oneCard: ParamValues = {
    'species.oak.boughs': 1,
    'species.oak.forks': 0,
    'species.oak.leaves': 1,
    'species.oak.leafSize': 4,
    // Its axis then hangs straight down, so every level view is square on to it.
    'species.oak.droop': 1,
  };
  const [width, height, away] = [400, 240, 8];
  const planted = [plantAt(kindOf('oak'), START, 0, START)];
  const rig = await addRig({ ...PLANTS, size: [width, height], planted, params: { ...STILL, ...oneCard } });
  await rig.settle({ x: START, y: 5, z: START - away });
  const [east, y, north] = await rig.handle.evaluate(({ scene }) => {
    scene.getMeshByName('oak 1 wood')!.isVisible = false;
    const leaves = scene.getMeshByName('oak 1 leaves')!;
    const first = 3 * leaves.getIndices()![0];
    return [...leaves.getVerticesData('position')!.slice(first, first + 3)];
  });
  const from = (yaw: number): Aim => {
    const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
    return { x: START + east - away * sin, y, z: START + north - away * cos, yaw };
  };

  const ahead = await rig.picture(from(0));
  const card = outlineOf(ahead);
  const { left, right, top, bottom } = boundsOf(card);
  expect(card.length).toBeGreaterThan(1000);
  expect(card.length / (right - left) / (bottom - top), 'share of the quad').toBeLessThan(0.7);
  for (const yaw of [50, 90, 200]) {
    const area = outlineOf(await rig.picture(from(yaw))).length;
    expect(Math.abs(area / card.length - 1), `area from ${yaw}°`).toBeLessThan(0.1);
  }

  // A card that stays as it is shows along the same rays, wherever those fall in the turned picture.
  const [turn, focal] = [0.45, height / 2 / Math.tan(0.5)];
  const turned = await rig.picture({ ...from(0), yaw: (turn * 180) / Math.PI });
  const rays = outlineOf(turned).map(([column, row]): Pixel => {
    const [x, up] = [column + 0.5 - width / 2, row + 0.5 - height / 2];
    const depth = focal * Math.cos(turn) - x * Math.sin(turn);
    const across = x * Math.cos(turn) + focal * Math.sin(turn);
    return [width / 2 + (focal * across) / depth, height / 2 + (focal * up) / depth];
  });
  const seen = boundsOf(rays);
  expect(Math.abs(seen.right - seen.left - (right - left)), 'width after turning').toBeLessThan(3);
  expect(uncovered(rays, ahead), 'moved by turning').toBeLessThan(0.12);

  expect(await swayIn(rig, from(0), 0), 'in a calm').toBe(0);
  expect(await swayIn(rig, from(0), 3), 'in the wind').toBeGreaterThan(0.05);
});

test('grass is cut-out clumps that face the eye from any side, and sway', async ({ addRig }) => {
  const params = { ...STILL, 'meadow.grass': 1, 'meadow.flowers': 0 };
  const rig = await addRig({ ...PLANTS, range: 4, planted: [], params });
  // Without perspective, tufts that did not turn would all be edge on from one side.
  const toward = (yaw: number): Aim => ({ x: START, y: 0.3, z: START, yaw, parallel: { scale: 0.007 } });
  for (const yaw of [0, 90, 180, 270]) {
    const picture = await rig.picture(toward(yaw));
    const grass = outlineOf(picture);
    expect(grass.length, `area at ${yaw}°`).toBeGreaterThan(3000);
    // Blades are a few pixels wide, so many of their pixels have the backdrop beside them. Whole quads would not.
    const rim = grass.filter(([x, y]) => x > 0 && isMagenta(picture.at(x - 1, y)));
    expect(rim.length / grass.length, `rim at ${yaw}°`).toBeGreaterThan(0.012);
  }

  expect(await swayIn(rig, toward(0), 0), 'in a calm').toBe(0);
  expect(await swayIn(rig, toward(0), 3), 'in the wind').toBeGreaterThan(0.02);
});
