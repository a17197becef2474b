import { BOULDER, CLEAR_AIR, expect, kindOf, NO_PARTS, PLAIN, plantAt, test } from './hosting';
import { boundsOf } from './picture';

const STILL_WATER = { ...CLEAR_AIR, 'water.ripples': 0, 'water.foam': 0, 'light.shadows': false };

test("the reflected share follows Schlick's curve", async ({ addRig }) => {
  const rig = await addRig({ ...NO_PARTS, water: true, params: STILL_WATER });
  async function underCeiling(shade: number, cosine: number): Promise<number> {
    const ceiling = await rig.handle.evaluateHandle(
      (own, grey) => own.addMarker([0, 10, 0], [600, 1, 600], [grey, grey, grey]),
      shade,
    );
    const picture = await rig.picture({ x: 0, y: 2, z: 0, pitch: (-Math.asin(cosine) * 180) / Math.PI, fov: 0.1 });
    await ceiling.evaluate((mesh) => mesh.dispose());
    return picture.brightnessAt(160, 90);
  }
  for (const cosine of [0.1, 0.3, 0.95]) {
    const share = ((await underCeiling(1, cosine)) - (await underCeiling(0, cosine))) / 255;
    expect(Math.abs(share - (0.02 + 0.98 * (1 - cosine) ** 5)), `at a cosine of ${cosine}`).toBeLessThan(0.01);
  }
});

for (const [place, start, largeWorld] of [
  ['near the origin', 4160, false],
  ['1,000 km out', 1_003_584, true],
] as const) {
  test(`a marker is mirrored where geometry puts it, without its sunk half, ${place}`, async ({ addRig }) => {
    // Water that is not at 0, with nothing but the mirror in it.
    const [level, eye, away, fov] = [7, 3, 12, 0.6];
    const params = { ...STILL_WATER, 'water.level': level, 'water.refraction': false };
    const rig = await addRig({ ...NO_PARTS, water: true, size: [480, 360], largeWorld, params });
    const empty = await rig.picture({ x: start, y: level + eye, z: start, fov: 2 * Math.atan(fov) });
    await rig.handle.evaluate(
      (own, [x, y, z]) => void own.addMarker([x, y, z], [2, 4, 0.01], [1, 1, 1]),
      [start + 3, level, start + away],
    );
    const seen = boundsOf((await rig.picture()).changesFrom(empty));

    // Its image hangs from the water's surface down. A sunk half would be mirrored upward.
    const pixels = (metres: number): number => (180 * metres) / away / fov;
    const expected = {
      left: 240 + pixels(2),
      right: 240 + pixels(4),
      top: 180 + pixels(eye),
      bottom: 180 + pixels(eye + 2),
    };
    // The mirror's texels are over two pixels wide.
    for (const edge of ['left', 'right', 'top', 'bottom'] as const)
      expect(Math.abs(seen[edge] - expected[edge]), edge).toBeLessThanOrEqual(4);
  });

  test(`the mirror holds a tree's leaves from all sides, and no sunk boulder, ${place}`, async ({ addRig }) => {
    const level = 6;
    const [sunk, standing] = [start + 400, start + 800];
    const planted = [
      plantAt(kindOf('oak'), start, level, start),
      plantAt(BOULDER, sunk, level - 2.5, start, 1.5),
      plantAt(BOULDER, standing, level, start, 1.5),
    ];
    const params = { ...PLAIN, ...STILL_WATER, 'water.level': level, 'water.refraction': false };
    const rig = await addRig({ sky: false, size: [320, 300], range: 200, largeWorld, planted, params });
    const facing = (x: number, yaw: number, away: number, height: number) => {
      const [east, north] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
      return { x: x - away * east, y: level + height, z: start - away * north, yaw };
    };
    const bare = await rig.picture(facing(start - 400, 0, 30, 0.3));
    for (const yaw of [0, 100, 200, 290]) {
      // The eye is so low that the reflection is the tree upside down, below the middle of the picture.
      const changes = (await rig.picture(facing(start, yaw, 30, 0.3))).changesFrom(bare);
      const mirrored = changes.filter(([, row]) => row >= 153).length;
      expect(changes.length).toBeGreaterThan(3000);
      // Perspective enlarges the near side of the true crown, but not the flat impostor that the mirror draws.
      expect(mirrored / (changes.length - mirrored), `facing ${yaw}°`).toBeGreaterThan(0.5);
      expect(mirrored / (changes.length - mirrored), `facing ${yaw}°`).toBeLessThan(1.5);
    }

    const bareFromAbove = await rig.picture(facing(start - 400, 0, 14, 4));
    const boulder = async (x: number) => (await rig.picture(facing(x, 0, 14, 4))).changesFrom(bareFromAbove);
    const waterline = 150 + (150 * 4) / (14 - 2) / Math.tan(0.5);
    expect(boundsOf(await boulder(standing)).bottom).toBeGreaterThan(waterline);
    expect((await boulder(sunk)).length).toBe(0);
  });
}
