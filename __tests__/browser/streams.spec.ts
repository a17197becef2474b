import { generators } from './generators.ts';
import { CLEAR_AIR, expect, test } from './hosting.ts';
import { expectMirroredMarker } from './mirroring.ts';
import { gapBetween } from './picture.ts';

const WORLD = { ...CLEAR_AIR, seed: '7', 'water.ripples': 0, 'water.foam': 0, 'light.shadows': false };
const AREA = { x: -768, z: -768, width: 1536 };
const land = generators.createLand({ seed: WORLD.seed });

test('a tarn mirrors a marker where geometry puts it, and leaves the lower land alone', async ({ addRig }) => {
  const tarns = [...land.regions!.within(AREA)].flatMap(({ plan }) => plan.tarns);
  const { x, z, level } = tarns.reduce((largest, tarn) => (tarn.area > largest.area ? tarn : largest));
  const params = { ...WORLD, 'water.refraction': false };
  const rig = await addRig({ plants: false, sky: false, size: [480, 360], range: 600, params });
  await expectMirroredMarker(rig, x, level, z);

  // From straight above, dry land below the tarn's level looks the same whether the tarn has the mirror or not.
  const scale = 2;
  const aim = { x, y: level + 200, z, pitch: -90, parallel: { scale } };
  const mirrored = await rig.picture(aim);
  const low = mirrored.where((_, column, row) => {
    if (column % 8 || row % 8) return false;
    const [east, north] = [x + scale * (column - 239.5), z - scale * (row - 179.5)];
    const height = land.heightAt(east, north);
    return height < level - 2 && height > land.waterLevelAt(east, north) + 2;
  });
  const bare = await (
    await addRig({ plants: false, sky: false, water: false, size: [480, 360], range: 600, params })
  ).picture(aim);
  expect(low.length).toBeGreaterThan(20);
  const changed = low.filter(([column, row]) => gapBetween(mirrored.at(column, row), bare.at(column, row)) > 8);
  expect(changed.length / low.length).toBeLessThan(0.03);
});

test('a stream is drawn unbroken, and nowhere else, on the finest tiles and on coarse ones', async ({ addRig }) => {
  const { points } = land.streams(AREA).find(({ points }) => points.length > 200 && points[150].y > land.seaLevel + 5)!;
  const middle = points[100];
  const all = land.streams({ x: middle.x - 700, z: middle.z - 700, width: 1400 }).flatMap((stream) => stream.points);
  const rig = await addRig({ plants: false, sky: false, size: [320, 300], range: 1500, params: WORLD });
  const hide = (isHidden: boolean): Promise<void> =>
    rig.handle.evaluate(
      ({ scene }, mask) => {
        for (const mesh of scene.meshes) if (mesh.name === 'streams') mesh.layerMask = mask;
      },
      isHidden ? 0 : 1,
    );

  for (const [height, level] of [
    [60, 0],
    [800, 2],
  ]) {
    const y = middle.y + height;
    const drawn = await rig.picture({ x: middle.x, y, z: middle.z, pitch: -90, fov: 2 * Math.atan(0.5) });
    const levels = await rig.handle.evaluate(({ vandra }) =>
      vandra.state.tiles.shown.map(({ tile }) => tile.address.level),
    );
    expect(Math.min(...levels)).toBe(level);
    await hide(true);
    const water = drawn.changesFrom(await rig.picture());
    await hide(false);

    const project = (point: (typeof points)[number]): number[] => {
      const scale = 300 / (y - point.y);
      return [159.5 + scale * (point.x - middle.x), 149.5 - scale * (point.z - middle.z), (scale * point.width) / 2];
    };
    const inView = points
      .slice(20, 150)
      .map(project)
      .filter(([column, row]) => Math.hypot(column - 160, row - 150) < 145);
    expect(inView.length).toBeGreaterThan(20);
    const gaps = inView.filter(
      ([column, row]) => !water.some(([east, south]) => Math.hypot(east - column, south - row) < 1.3),
    );
    expect(gaps, `gaps at level ${level}`).toEqual([]);
    const courses = all.map(project);
    const strays = water.filter(
      ([east, south]) => !courses.some(([column, row, half]) => Math.hypot(east - column, south - row) < 2 * half + 5),
    );
    expect(strays.length, `strays at level ${level}`).toBe(0);
  }
});
