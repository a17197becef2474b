import { runJob } from '../../src/generate/jobs.ts';
import { groundAt } from '../../src/generate/land/land.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { tileWidth } from '../../src/generate/tiles/tile.ts';
import type { Edits } from '../../src/params/schema.ts';
import { stepWorld } from '../../src/world/frame.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { placePlayer, teleportPlayer } from '../../src/world/commands/place-player.ts';
import { standInHeight } from '../../src/world/streaming/stand-in.ts';
import { createIntent, poseOf, type Intent } from '../../src/world/player/walker.ts';
import { daylightOf } from '../../src/world/systems/advance-day.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { findPlace, range } from '../support/lands.ts';
import { drawnHeight } from '../support/meshes.ts';

/** No job ever finishes, so nothing here can depend on what has loaded. */
const unloaded = (edits: Edits = {}): World => createWorld({ run: () => new Promise(() => {}) }, edits);
const edit = (world: World, edits: Edits): void => editWorld(world, { ...world.edits, ...edits }, edits);
const poseIn = (world: World) => poseOf(world.nodes.viewer.walker!);
/** Just after an edit, the ground underfoot is the bare land. */
function clearance({ nodes, ground }: World): number {
  const { x, y, z } = nodes.viewer.transform.position;
  return y - ground.heightAt(x, z);
}
function play(world: World, seconds: number, keys: Partial<Intent> = {}): void {
  const intent = { ...createIntent(), ...keys };
  for (let frame = 0; frame < 20 * seconds; frame++) stepWorld(world, intent, 1 / 20);
}

describe('placing the player', () => {
  const { heightAt } = unloaded().land;
  const [hill, lake] = [findPlace((x, z) => heightAt(x, z) > 100), findPlace((x, z) => heightAt(x, z) < -5)];

  test('a teleport lands on the ground or on the water', () => {
    const world = unloaded();
    teleportPlayer(world, hill.x, hill.z);
    expect([poseIn(world).mode, clearance(world)]).toEqual(['walk', expect.closeTo(1.7)]);
    teleportPlayer(world, lake.x, lake.z);
    play(world, 1);
    expect(poseIn(world)).toMatchObject({ ...lake, y: expect.closeTo(0.35), mode: 'swim' });
  });

  test.each([NaN, Infinity, 1e12, undefined, '12'])('a teleport to %p is refused, and changes nothing', (x) => {
    const world = unloaded();
    teleportPlayer(world, hill.x, hill.z);
    expect(() => teleportPlayer(world, x as number, 0)).toThrow('A position must be');
    expect(poseIn(world)).toMatchObject(hill);
  });

  test.each(['walk', 'fly'] as const)('a %s pose inside a hill is lifted out', (mode) => {
    const world = unloaded();
    placePlayer(world, { ...hill, y: -50, yaw: 0, pitch: 0, mode });
    expect(clearance(world)).toBeGreaterThan(0.5);
    expect(poseIn(world).mode).toBe(mode);
  });

  test('a pose under water or in the air holds still', () => {
    const world = unloaded();
    for (const [y, mode] of [
      [-2, 'swim'],
      [300, 'fly'],
    ] as const) {
      placePlayer(world, { ...lake, y, yaw: 10, pitch: 5, mode });
      play(world, 3);
      expect(poseIn(world)).toEqual({ ...lake, y: expect.closeTo(y), yaw: 10, pitch: 5, mode });
    }
  });

  test.each(['walk', 'fly'] as const)(
    'in %s mode no change of land leaves the eye under it, even for a frame',
    (mode) => {
      const world = unloaded();
      const changes = range(30).map((step): Edits =>
        step % 2 ? { seed: `${step}` } : { 'terrain.amplitude': 13 * step },
      );
      for (const change of changes) {
        placePlayer(world, { ...hill, y: -1000, yaw: 0, pitch: 0, mode });
        edit(world, change);
        expect(poseIn(world).y).toBeGreaterThan(world.land.heightAt(hill.x, hill.z) + 0.5);
        for (const seconds of [0, 0.001, 0.008, 0.05]) {
          stepWorld(world, createIntent(), seconds);
          expect(clearance(world)).toBeGreaterThan(0.5);
        }
      }
    },
  );

  test('the player follows land that sinks and water that rises', () => {
    const world = unloaded();
    teleportPlayer(world, hill.x, hill.z);
    edit(world, { 'land.mountains': 0, 'land.hills': 0, 'water.level': -300 });
    expect(clearance(world)).toBeCloseTo(1.7);
    for (const level of [900, 1200, 1000]) {
      edit(world, { 'water.level': level });
      expect(poseIn(world)).toMatchObject({ y: expect.closeTo(level + 0.35), mode: 'swim' });
    }
  });
});

describe('in a wood', () => {
  const world = unloaded();
  const { land } = world;
  const wood = findPlace((x, z) => groundAt(land, x, z).forest > 0.8 && groundAt(land, x, z).slope < 0.15);
  teleportPlayer(world, wood.x, wood.z);
  const area = { x: wood.x - 150, z: wood.z - 150, width: 300 };
  const scatter = new Scatter(land);
  const trees = scatter.trees(area);
  const { kinds } = land.catalogue;
  const props = scatter.undergrowth(area).filter(({ kind }) => ['rock', 'wood'].includes(kinds[kind].surface));

  test('every trunk, boulder and log is solid, from whichever side it is neared', () => {
    expect(new Set(props.map(({ kind }) => kinds[kind].surface)).size).toBe(2);
    const missed = [...trees.slice(0, 150), ...props].filter(({ x, z }) =>
      range(6).some((side) => {
        const near = world.obstacles.near(x + 2 * Math.sin(side), z + 2 * Math.cos(side));
        return !near.some((solid) => Math.hypot(solid.x - x, solid.z - z) < solid.radius);
      }),
    );
    expect(missed).toEqual([]);
  });

  test('a player who falls onto a tree comes down beside its trunk', () => {
    for (const { x, y, z } of trees.slice(0, 5)) {
      placePlayer(world, { x, y: y + 45, z, yaw: 0, pitch: 0, mode: 'walk' });
      play(world, 4);
      // At most on a boulder that lies against it.
      expect(clearance(world)).toBeLessThan(3.5);
    }
  });

  test('a trunk stops the player before any tile has loaded', () => {
    const distance = ({ x, z }: { x: number; z: number }): number => Math.hypot(x - wood.x, z - wood.z);
    const isClear = ({ x, z }: { x: number; z: number }): boolean =>
      props.every((it) => Math.hypot(it.x - x, it.z - z) > 6);
    const [tree] = trees.filter(isClear).sort((a, b) => distance(a) - distance(b));
    teleportPlayer(world, tree.x, tree.z - 1.5);
    play(world, 2, { forward: 1 });
    const thickness = land.params[`species.${kinds[tree.kind].species}.thickness`] as number;
    expect(tree.z - poseIn(world).z).toBeGreaterThan(thickness * tree.scale + 0.2);
    expect(tree.z - poseIn(world).z).toBeLessThan(1.4);
  });
});

test('while a coarse tile stands in, its surface is never above the height that the eye is kept over', async () => {
  const world: World = createWorld({
    run: (name, input, _, { priority }) =>
      name === 'tile' && priority < -99.9 ? Promise.resolve(runJob(world.land, name, input)) : new Promise(() => {}),
  });
  teleportPlayer(world, 4000, 4000);
  for (let frame = 0; frame < 3; frame++) await Promise.resolve(stepWorld(world, createIntent(), 0));
  const [{ ground, tile }] = world.tiles.shown;
  for (const step of range(200)) {
    const [x, z] = [0.7549, 0.5698].map((stride) => ((step * stride) % 1) * tileWidth(tile.address.level));
    expect(standInHeight(world, x, z)).toBeGreaterThanOrEqual(drawnHeight(ground!.mesh, x, z));
  }
});

describe('the day', () => {
  test('passes at its set length, and stops with the wind when frozen', () => {
    const world = unloaded({ hour: 23, 'sky.dayMinutes': 2 });
    play(world, 10);
    expect(world.time).toEqual({ hour: expect.closeTo(1), clock: expect.closeTo(10) });
    edit(world, { freeze: true, hour: 23 });
    play(world, 1);
    expect(world.time).toEqual({ hour: 23, clock: expect.closeTo(10) });
  });

  test('has the sun east in the morning, south at noon and west in the evening', () => {
    const [morning, noon, evening, night] = [8, 12, 16, 24].map((hour) => {
      const world = unloaded({ hour, freeze: true });
      play(world, 0.05);
      return daylightOf(world.entities).toSun;
    });
    expect([morning.x > 0.5, noon.z < 0 && noon.y > 0.5, evening.x < -0.5, night.y < 0]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});
