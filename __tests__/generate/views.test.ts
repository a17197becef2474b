import { groundAt, type Land } from '../../src/generate/land/land.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import type { StreamPoint } from '../../src/generate/regions/plan.ts';
import { findNearestView } from '../../src/generate/viewpoints/nearest-view.ts';
import { findView } from '../../src/generate/index.ts';
import { PLANNED_VIEWS, VIEWS, type Pose, type ViewName } from '../../src/params/link.ts';
import type { ParamName } from '../../src/params/schema.ts';
import { Obstacles } from '../../src/world/player/obstacles.ts';
import { landOf, PRESETS, range, slopeAt, slopeOf } from '../support/lands.ts';
import { sweep, thinned } from '../support/sweep.ts';
import viewsOfVersion1 from '../app/version-1/views.json' with { type: 'json' };

interface Seen {
  water: boolean;
  forest: boolean;
  /** Height of the highest ground in sight, and distance to the furthest. */
  highest: number;
  furthest: number;
}

/** Marches one ray out to 8 km. Trees count as 15 m tall, and hide what is behind them. */
function look(land: Land, eye: Pose, yaw: number): Seen {
  const [east, north] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  const seen = { water: false, forest: false, highest: 0, furthest: 0 };
  for (let distance = 2, skyline = -Infinity; distance < 8000; distance = distance * 1.07 + 1) {
    const [x, z] = [eye.x + east * distance, eye.z + north * distance];
    const height = land.bare.heights.at(x, z);
    const surface = Math.max(0, height) - eye.y;
    if ((surface + 15) / distance < skyline) continue;
    const wooded = groundAt(land.bare, x, z).forest > 0.55;
    const rise = (surface + (wooded ? 15 : 0)) / distance;
    if (rise < skyline) continue;
    skyline = rise;
    seen.water ||= height < 0;
    seen.forest ||= wooded;
    seen.highest = Math.max(seen.highest, height);
    seen.furthest = distance;
  }
  return seen;
}
const ahead = (land: Land, eye: Pose): Seen[] =>
  [-36, -24, -12, 0, 12, 24, 36].map((turn) => look(land, eye, eye.yaw + turn));

function waterShare(land: Land, { x, z }: Pose): number {
  const wet = range(1500).filter((index) => {
    const radius = 1e4 * Math.sqrt((index + 0.5) / 1500);
    return land.bare.heights.at(x + radius * Math.sin(2.39996 * index), z + radius * Math.cos(2.39996 * index)) < 0;
  });
  return wet.length / 1500;
}

const isOnTrail = (land: Land, { x, z }: Pose): boolean =>
  land
    .trails({ x: x - 1, z: z - 1, width: 2 })
    .some(({ points }) => points.some((point) => Math.hypot(point.x - x, point.z - z) < point.width / 2));

/** The points of the streams that lie in the picture, up to a distance. */
function streamsAhead(land: Land, { x, z, yaw }: Pose, furthest: number): StreamPoint[] {
  const [east, north] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  const points = land.streams({ x: x - furthest, z: z - furthest, width: 2 * furthest }).flatMap((it) => it.points);
  return points.filter((point) => {
    const away = Math.hypot(point.x - x, point.z - z);
    return away < furthest && (point.x - x) * east + (point.z - z) * north > 0.75 * away;
  });
}

const failed = (checks: Record<string, boolean>): string[] => Object.keys(checks).filter((name) => !checks[name]);

function footing(land: Land, { x, y, z, mode }: Pose): Record<string, boolean> {
  const ground = land.heightAt(x, z);
  return {
    dry: ground > 0 && !land.waterAt(x, z),
    'on foot': mode === 'walk' && Math.abs(y - ground - 1.7) < 0.01,
    walkable: slopeAt(land, x, z) < slopeOf(45),
    'clear of obstacles': new Obstacles(land)
      .near(x, z)
      .every((it) => Math.hypot(it.x - x, it.z - z) > it.radius + 0.35),
  };
}

test('over many seeds, every start is on a trail, dry, walkable and open, with water, forest and mountains in sight', () => {
  const faults = range(sweep(2, 50)).flatMap((seed) => {
    const land = landOf({ seed: String(seed) });
    const start = findView(land, 'start');
    const rays = ahead(land, start);
    const share = waterShare(land, start);
    const checks = {
      ...footing(land, start),
      'open view': rays.filter(({ furthest }) => furthest > 300).length >= 4,
      'on a trail': isOnTrail(land, start),
      water: rays.some(({ water }) => water),
      forest: rays.some(({ forest }) => forest),
      mountains: rays.some(({ highest }) => highest > 400),
      [`a tenth to a third under water, not ${share.toFixed(2)}`]: share >= 1 / 10 && share <= 1 / 3,
    };
    return failed(checks).map((name) => `seed ${seed}: ${name}`);
  });
  expect(faults).toEqual([]);
});

const NEEDS: Record<string, ParamName> = {
  tree: 'forest.cover',
  forest: 'forest.cover',
  stream: 'streams.density',
  waterfall: 'streams.density',
  tarn: 'streams.density',
  trail: 'trails.density',
};

describe.each(thinned(PRESETS, 6))('in the %s preset', (preset) => {
  const land = landOf({ preset });
  const lacks = (name: string): boolean => name in NEEDS && land.params[NEEDS[name]] === 0;
  const inFront = ({ x, z, yaw }: Pose, distance: number, turn = 0): [number, number] => [
    x + distance * Math.sin(((yaw + turn) * Math.PI) / 180),
    z + distance * Math.cos(((yaw + turn) * Math.PI) / 180),
  ];
  const fan = (pose: Pose, distances: number[]): [number, number][] =>
    distances.flatMap((distance) => [-25, -12, 0, 12, 25].map((turn) => inFront(pose, distance, turn)));
  function treesAhead(pose: Pose, width: number): number {
    const [x, z] = inFront(pose, 0.6 * width);
    const trees = new Scatter(land).trees({ x: x - width / 2, z: z - width / 2, width });
    return trees.filter(({ kind }) => land.catalogue.kinds[kind].surface === 'tree').length;
  }

  const SHOWS: Record<ViewName | 'start', (pose: Pose) => boolean> = {
    start: (pose) => ahead(land, pose).some(({ furthest }) => furthest > 300),
    shore: (pose) => pose.y < 8 && fan(pose, [10, 20, 40, 80]).some(([x, z]) => land.heightAt(x, z) < 0),
    meadow: ({ x, z }) =>
      (['sand', 'forest', 'rock', 'snow'] as const).every((name) => groundAt(land, x, z)[name] < 0.5),
    forest: (pose) => treesAhead(pose, 40) >= 5,
    tree: (pose) => treesAhead(pose, 36) >= 1,
    cliff: (pose) =>
      fan(
        pose,
        range(20).map((step) => 30 * step + 30),
      ).some(([x, z]) => slopeAt(land, x, z) > slopeOf(36)),
    summit: ({ x, y, z }) =>
      range(12).every((turn) => land.heightAt(x + 60 * Math.sin(turn), z + 60 * Math.cos(turn)) < y + 5),
    underwater: ({ x, y, z, mode }) => mode === 'swim' && y < -0.3 && y > land.heightAt(x, z) + 0.3,
    aerial: ({ x, y, z, mode, pitch }) => mode === 'fly' && y > land.heightAt(x, z) + 100 && pitch < 0,
    stream: (pose) => streamsAhead(land, pose, 30).length >= 5,
    waterfall(pose) {
      const points = streamsAhead(land, pose, 150);
      return points.some((lip) =>
        points.some(({ x, y, z }) => lip.y - y > Math.max(3.9, Math.hypot(lip.x - x, lip.z - z) / 2)),
      );
    },
    tarn: (pose) =>
      fan(pose, [8, 16]).some(([x, z]) => {
        const water = land.waterAt(x, z);
        return water !== undefined && water.level > 0 && water.flowX === 0 && water.flowZ === 0;
      }),
    trail: (pose) => isOnTrail(land, pose),
  };

  test.each(['start', ...VIEWS] as const)('the %s view shows what it is named for', (name) => {
    if (lacks(name)) return expect(() => findView(land, name)).toThrow(`no ${name} view`);
    const pose = findView(land, name);
    const stands = name === 'underwater' || name === 'aerial' ? {} : footing(land, pose);
    const near = Math.hypot(pose.x, pose.z) < 12_000;
    expect(failed({ ...stands, near, [name]: SHOWS[name](pose) })).toEqual([]);
  });

  test.each(VIEWS)('the nearest %s view shows what it is named for, and is near', (name) => {
    const pose = findNearestView(land, name, { x: 900, z: -300 });
    if (lacks(name)) return expect(pose).toBeUndefined();
    const stands = name === 'underwater' || name === 'aerial' ? {} : footing(land, pose!);
    const near = Math.hypot(pose!.x - 900, pose!.z + 300) < 2500;
    expect(failed({ ...stands, near, [name]: SHOWS[name](pose!) })).toEqual([]);
  });
});

test('the search starts from where it is told', () => {
  const { x, z } = findView(landOf(), 'shore', { x: 1e7, z: -1e7 });
  expect(Math.hypot(x - 1e7, z + 1e7)).toBeLessThan(12_000);
});

test.each([-500, 4000])('with the water at %d m, the start is above both ground and water', (level) => {
  const land = landOf({ 'water.level': level });
  const { x, y, z } = findView(land, 'start');
  expect(y).toBeGreaterThan(Math.max(level, land.heightAt(x, z)));
});

test('the nearest tree is viewed from within 60 m of where the nearest tree stands', () => {
  const land = landOf();
  for (const from of range(12).map((step) => ({ x: 310 * step, z: -170 * step }))) {
    const away = ({ x, z }: { x: number; z: number }): number => Math.hypot(x - from.x, z - from.z);
    const trees = new Scatter(land).trees({ x: from.x - 200, z: from.z - 200, width: 400 });
    const nearest = Math.min(...trees.map(away));
    if (nearest < 200) expect(away(findNearestView(land, 'tree', from)!)).toBeLessThan(nearest + 60);
  }
  expect.hasAssertions();
});

test.each([
  ['underwater', { 'water.level': -500 }],
  ['shore', { 'water.level': -500 }],
  ['summit', { 'water.level': 4000 }],
  ['meadow', { 'water.level': 4000 }],
] as const)('there is no %s view with %j, and the library says so', (name, edits) => {
  expect(findNearestView(landOf(edits), name, { x: 0, z: 0 })).toBeUndefined();
  expect(() => findView(landOf(edits), name)).toThrow(`This land has no ${name} view within 10 km of 0, 0.`);
});

test.each(PLANNED_VIEWS)('version 1 has no %s view, and the library says so', (name) => {
  expect(() => findView(landOf({ version: 1 }), name)).toThrow(`This land has no ${name} view within 4 km of 0, 0.`);
});

test.each(thinned(viewsOfVersion1, 3))('version 1 keeps its $view view with $edits', ({ edits, view, pose }) => {
  expect(findView(landOf({ ...edits, version: 1 }), view as ViewName)).toEqual(pose);
});

test.each(['beach', 'toString', undefined])('the view %p is refused by name', (name) => {
  expect(() => findView(landOf(), name as ViewName)).toThrow(new RegExp(`one of start, shore, .*, not "${name}"`));
});

test('a search from nowhere is refused', () => {
  expect(() => findView(landOf(), 'shore', { x: NaN, z: 0 })).toThrow('must start from an x and a z');
});
