import { chooseMarks } from '../../src/app/hud/compass-marks.ts';
import { createGuide } from '../../src/app/travel/guide.ts';
import { createJournal } from '../../src/app/travel/journal.ts';
import { createTravel } from '../../src/app/travel/travel.ts';
import { eyeOf } from '../../src/app/world-state.ts';
import { runJob } from '../../src/generate/jobs.ts';
import type { Point } from '../../src/generate/land/noise.ts';
import { listMapFeatures } from '../../src/generate/map-features.ts';
import type { Trail } from '../../src/generate/regions/plan.ts';
import { findWay } from '../../src/generate/viewpoints/way.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { teleportPlayer } from '../../src/world/commands/place-player.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { landOf } from '../support/lands.ts';

const AREA = { x: -1536, z: -1536, width: 3072 };
const land = landOf();
const { places, tarns } = listMapFeatures(land, AREA);
const trails = land.trails(AREA);

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);
const lengthOf = (line: Point[]): number => line.slice(1).reduce((sum, point, at) => sum + apart(point, line[at]), 0);
const keyOf = ({ x, z }: Point): string => `${x} ${z}`;

/** Metres by trail from one end to every other, by relaxing every trail until nothing changes. */
function distancesFrom(start: Point, all: Trail[]): Map<string, number> {
  const edges = all.map(({ points }) => [keyOf(points[0]), keyOf(points.at(-1)!), lengthOf(points)] as const);
  const both = [...edges, ...edges.map(([from, to, length]) => [to, from, length] as const)];
  const distances = new Map([[keyOf(start), 0]]);
  for (let round = 0; round < edges.length; round++) {
    for (const [from, to, length] of both) {
      const through = (distances.get(from) ?? Infinity) + length;
      if (through < (distances.get(to) ?? Infinity)) distances.set(to, through);
    }
  }
  return distances;
}

/** The place with the most others within a short walk, and those others. */
const [{ home, walks }] = places
  .map((place) => {
    const distances = distancesFrom(place.site!.stand, trails);
    const all = places.map((to) => ({ to, metres: distances.get(keyOf(to.site!.stand)) ?? Infinity }));
    return { home: place.site!.stand, walks: all.filter(({ metres }) => metres > 0 && metres < 1500) };
  })
  .sort((a, b) => b.walks.length - a.walks.length);

function visit() {
  const world: World = createWorld({ run: async (name, input) => runJob(land, name, input) });
  world.land = land;
  teleportPlayer(world, home.x, home.z);
  const notices: string[] = [];
  return { world, notices, guide: createGuide(world, (message) => notices.push(message)) };
}

test('a way keeps to the trails, and is no longer than the shortest walk on them', () => {
  expect(walks.length).toBeGreaterThan(3);
  for (const { to, metres } of walks) {
    const way = findWay(land, home, to)!;
    expect([way[0], way.at(-1)]).toEqual([home, to.site!.stand]);
    expect(Math.max(...way.slice(1).map((point, at) => apart(point, way[at])))).toBeLessThan(5);
    // It joins and leaves the trails one point from their ends.
    expect(lengthOf(way)).toBeLessThan(metres + 10);
  }
});

test('someone who follows the compass stays on the trail, arrives, and is told so', async () => {
  const { world, notices, guide } = visit();
  const { to, metres } = walks.at(-1)!;
  expect(await guide.leadTo(to)).toBe(true);
  const line = guide.way()!.points;
  for (let step = 0; guide.way() && step < metres; step++) {
    const turn = (guide.way()!.bearing * Math.PI) / 180;
    teleportPlayer(world, eyeOf(world).x + 2 * Math.sin(turn), eyeOf(world).z + 2 * Math.cos(turn));
    expect(Math.min(...line.map((point) => apart(point, eyeOf(world))))).toBeLessThan(5);
    guide.update();
  }
  expect(notices).toEqual([`You have reached ${to.name}.`]);
  expect(apart(eyeOf(world), to.site!.stand)).toBeLessThan(10);
});

test('the guide says when there is no way, and when the land changes under one', async () => {
  const { world, notices, guide } = visit();
  expect(await guide.leadTo({ x: 50_000, z: 0 })).toBe(false);
  await guide.leadTo(walks[0].to);
  editWorld(world, { 'terrain.amplitude': 50 }, {});
  guide.update();
  expect([guide.way(), ...notices]).toEqual([
    undefined,
    expect.stringMatching(/within 8 km/),
    expect.stringMatching(/changed/),
  ]);
  expect(findWay(landOf({ version: 1 }), home, walks[0].to)).toBeUndefined();
});

test('each kind of planned place is discovered on travelling there, and listed on the next visit', async () => {
  const storage = new Map<string, string>();
  const localStorage = { getItem: storage.get.bind(storage), setItem: storage.set.bind(storage) };
  Object.assign(globalThis, { localStorage });
  const { world } = visit();
  const journal = createJournal(world);
  const oneOfEach = [...new Map(places.map((place) => [place.kind, place])).values()];
  expect(oneOfEach).toHaveLength(6);
  for (const place of oneOfEach) {
    createTravel(world, Boolean, Boolean).to(place);
    journal.around();
    await new Promise(setImmediate);
    while (journal.record());
  }
  expect(await createJournal(world).discoveries()).toEqual(expect.arrayContaining(oneOfEach));
});

test('the compass shows no more than three planned places, and none from afar', () => {
  const counts = places.map((eye) => chooseMarks(places, eye).length);
  expect(Math.max(...counts)).toBe(3);
  expect(chooseMarks(places, { x: 3000, z: 0 })).toEqual([]);
});

test('what the map draws as a tarn is still water above the sea', () => {
  expect(tarns.length).toBeGreaterThan(20);
  const wet = tarns.filter(([x, z, length]) => (land.waterAt(x + length / 2 - 1, z)?.level ?? 0) > 0);
  expect(wet.length / tarns.length).toBeGreaterThan(0.97);
});
