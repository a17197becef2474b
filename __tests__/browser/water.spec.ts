import { BOULDER, CLEAR_AIR, expect, kindOf, NO_PARTS, PLAIN, plantAt, test } from './hosting.ts';
import { expectMirroredMarker } from './mirroring.ts';
import { boundsOf, isMagenta } from './picture.ts';

const STILL_WATER = { ...CLEAR_AIR, 'water.ripples': 0, 'water.foam': 0, 'light.shadows': false };

test("the mirror and the refraction are mixed by Schlick's curve", async ({ addRig }) => {
  const rig = await addRig({ ...NO_PARTS, water: true, params: STILL_WATER });
  /** How much of the difference between a white and a black slab at this height shows in the water. */
  async function shareOfSlab(height: number, cosine: number): Promise<number> {
    const seen = [];
    for (const shade of [0, 1]) {
      const slab = await rig.handle.evaluateHandle(
        (own, [y, grey]) => own.addMarker([0, y, 0], [600, 1, 600], [grey, grey, grey]),
        [height, shade],
      );
      const picture = await rig.picture({ x: 0, y: 2, z: 0, pitch: (-Math.asin(cosine) * 180) / Math.PI, fov: 0.1 });
      await slab.evaluate((mesh) => mesh.dispose());
      seen.push(picture.brightnessAt(160, 90));
    }
    return (seen[1] - seen[0]) / 255;
  }
  for (const cosine of [0.1, 0.3, 0.95]) {
    const schlick = 0.02 + 0.98 * (1 - cosine) ** 5;
    expect(Math.abs((await shareOfSlab(10, cosine)) - schlick), `mirrored at ${cosine}`).toBeLessThan(0.01);
    expect(Math.abs((await shareOfSlab(-3, cosine)) - (1 - schlick)), `refracted at ${cosine}`).toBeLessThan(0.01);
  }
});

test('the water is one flat plane at its level, however it ripples', async ({ addRig }) => {
  const [level, eye, range] = [7, 20, 100];
  const params = { ...STILL_WATER, 'water.level': level, 'water.ripples': 1, clock: 37 };
  const rig = await addRig({ ...NO_PARTS, water: true, range, params });
  // The far plane cuts it along a line, which any wave would bend.
  const picture = await rig.picture({ x: 4160, y: level + eye, z: 4160, yaw: 30, fov: 2 * Math.atan(0.25) });
  const water = picture.where((colour) => !isMagenta(colour));
  const top = 90 + (90 * eye) / range / 0.25;
  expect(boundsOf(water).top).toBe(top);
  expect(water.length).toBe(320 * (180 - top));
  expect((await rig.cost()).draws).toBe(1);
});

test("with only the water on, a host's mesh shows in the mirror from addMesh until it is disposed", async ({
  addRig,
}) => {
  const rig = await addRig({ ...NO_PARTS, water: true });
  const empty = await rig.picture({ x: 0, y: 1, z: 0 });
  const box = await rig.handle.evaluateHandle((own) => own.addBox([0, 4, 30], [8, 6, 0.1], [1, 0, 0]));
  async function reddened(): Promise<{ above: number; below: number }> {
    const picture = await rig.picture();
    const red = picture.where(
      (colour, x, y) => colour[0] > empty.at(x, y)[0] + 20 || colour[2] < empty.at(x, y)[2] - 200,
    );
    const below = red.filter(([, row]) => row > 96).length;
    return { above: red.length - below, below };
  }
  const { above, below } = await reddened();
  expect([above > 1000, below]).toEqual([true, 0]);
  await rig.handle.evaluate((own, mesh) => own.vandra.addMesh(mesh), box);
  expect((await reddened()).below / above).toBeGreaterThan(0.7);
  await box.evaluate((mesh) => mesh.dispose());
  expect(await reddened()).toEqual({ above: 0, below: 0 });
});

test('the refraction shows the sunk half of a marker where it is, and nothing above the water', async ({ addRig }) => {
  const [level, eye, away, fov] = [7, 5, 12, 0.8];
  const params = { ...STILL_WATER, 'water.level': level, 'water.mirror': false };
  const rig = await addRig({ ...NO_PARTS, water: true, size: [480, 360], params });
  const empty = await rig.picture({ x: 0, y: level + eye, z: 0, fov: 2 * Math.atan(fov) });
  await rig.handle.evaluate((own, [y, z]) => void own.addMarker([3, y, z], [2, 6, 0.01], [1, 1, 1]), [level, away]);
  const seen = boundsOf((await rig.picture()).changesFrom(empty));
  const pixels = (metres: number): number => (180 * metres) / away / fov;
  const expected = { left: 240 + pixels(2), right: 240 + pixels(4), bottom: 180 + pixels(eye + 3) };
  for (const edge of ['left', 'right', 'bottom'] as const)
    expect(Math.abs(seen[edge] - expected[edge]), edge).toBeLessThanOrEqual(4);
  // It reaches a little above the surface, so that ripples uncover no gap.
  expect(Math.abs(seen.top - 180 - pixels(eye)), 'top').toBeLessThanOrEqual(4 + pixels(0.3));
});

test('ripples bend a straight edge in the mirror and in the refraction, and none leave it straight', async ({
  addRig,
}) => {
  const rig = await addRig({ ...NO_PARTS, water: true, size: [480, 360], params: STILL_WATER });
  for (const [name, height] of [
    ['mirror', 10],
    ['refraction', -3],
  ] as const) {
    /** The first column of a slab in each of many rows. Its edge runs straight ahead, beneath or above the eye. */
    async function edgeColumns(ripples: number): Promise<number[]> {
      const empty = await rig.picture({ x: 0, y: 2, z: 0, pitch: -15, fov: 0.3 }, { 'water.ripples': ripples });
      const slab = await rig.handle.evaluateHandle(
        (own, y) => own.addMarker([300, y, 0], [600, 0.01, 600], [1, 0, 0]),
        height,
      );
      const covered = (await rig.picture()).changesFrom(empty, 12);
      await slab.evaluate((mesh) => mesh.dispose());
      const columns = new Array<number>(360).fill(480);
      for (const [column, row] of covered) columns[row] = Math.min(columns[row], column);
      return columns.slice(60, 240);
    }
    const still = await edgeColumns(0);
    expect(Math.max(...still) - Math.min(...still), `still ${name}`).toBeLessThanOrEqual(1);
    // A tilted surface may dim the slab, but only a moved lookup can carry it over its edge.
    const over = (await edgeColumns(1)).filter((column) => column < Math.min(...still) - 1);
    expect(over.length, `rippled ${name}`).toBeGreaterThan(10);
  }
});

for (const [place, start, largeWorld] of [
  ['near the origin', 4160, false],
  ['1,000 km out', 1_003_584, true],
] as const) {
  test(`a marker is mirrored where geometry puts it, without its sunk half, ${place}`, async ({ addRig }) => {
    // Water that is not at 0, with nothing but the mirror in it.
    const level = 7;
    const params = { ...STILL_WATER, 'water.level': level, 'water.refraction': false, 'streams.density': 0 };
    const rig = await addRig({ ...NO_PARTS, water: true, size: [480, 360], largeWorld, params });
    await expectMirroredMarker(rig, start, level, start);
  });

  test(`the mirror holds a tree's leaves from all sides, and no sunk half of it or of a boulder, ${place}`, async ({
    addRig,
  }) => {
    const boulder = start + 400;
    const planted = [plantAt(kindOf('oak'), start, 0, start), plantAt(BOULDER, boulder, 7, start, 3)];
    const params = { ...PLAIN, ...STILL_WATER, 'water.level': 0.3, 'water.refraction': false };
    const rig = await addRig({ sky: false, size: [320, 300], range: 200, largeWorld, planted, params });
    const facing = (x: number, yaw: number, y: number) => {
      const [east, north] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
      return { x: x - 30 * east, y, z: start - 30 * north, yaw };
    };
    const bare = await rig.picture(facing(start - 400, 0, 0.6));
    for (const yaw of [0, 100, 200, 290]) {
      // The eye is so low that the reflection is the tree upside down, below the middle of the picture.
      const changes = (await rig.picture(facing(start, yaw, 0.6))).changesFrom(bare);
      const mirrored = changes.filter(([, row]) => row >= 153).length;
      expect(changes.length).toBeGreaterThan(3000);
      // Perspective enlarges the near side of the true crown, but not the flat impostor that the mirror draws.
      expect(mirrored / (changes.length - mirrored), `facing ${yaw}°`).toBeGreaterThan(0.5);
      expect(mirrored / (changes.length - mirrored), `facing ${yaw}°`).toBeLessThan(1.5);
    }

    // With the camera blind to plants, the water shows their whole reflection. A sunk half would be mirrored upward.
    const [level, eye] = [7, 3];
    await rig.handle.evaluate((own) => own.seeOnlyWater());
    const flooded = await rig.picture(facing(start - 400, 0, level + eye), { 'water.level': level });
    const rowAt = (away: number): number => 150 + (150 * eye) / away / Math.tan(0.5);
    for (const [name, x] of Object.entries({ tree: start, boulder })) {
      const { top, bottom } = boundsOf((await rig.picture(facing(x, 0, level + eye))).changesFrom(flooded));
      expect.soft(bottom, `dry half of the ${name}`).toBeGreaterThan(rowAt(30) + 8);
      expect.soft(top, `sunk half of the ${name}`).toBeGreaterThan(rowAt(34) - 4);
    }
  });
}

test('the sun glitters on the water only while nothing hides it', async ({ addRig }) => {
  const params = { ...STILL_WATER, hour: 17.3, 'water.ripples': 0.5 };
  const rig = await addRig({ ...NO_PARTS, water: true, sky: true, size: [640, 360], params });
  const countSparks = async (): Promise<number> =>
    (await rig.picture({ x: 0, y: 2, z: 0, yaw: 270, pitch: -10 })).where(
      ([red, green], _, row) => row > 150 && red > 245 && green > 200,
    ).length;
  expect(await countSparks()).toBeGreaterThan(40);
  await rig.handle.evaluate((own) => void own.addMarker([-150, 100, 0], [1, 200, 900], [0.25, 0.25, 0.25]));
  expect(await countSparks()).toBe(0);
});

test('a diver sees no stripe at the horizon: the water only darkens downward', async ({ addRig }) => {
  const rig = await addRig({ ...NO_PARTS, water: true, sky: true, params: STILL_WATER });
  const picture = await rig.picture({ x: 0, y: -2, z: 0, fov: 0.2 });
  const steps = Array.from(
    { length: 40 },
    (_, step) => picture.brightnessAt(160, 72 + 2 * step) - picture.brightnessAt(160, 70 + 2 * step),
  );
  expect(Math.max(...steps)).toBeLessThan(1.5);
  expect(Math.min(...steps)).toBeGreaterThan(-3);
});
