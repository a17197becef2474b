import { createJournal } from '../../src/app/travel/journal.ts';
import { createTrack } from '../../src/app/travel/track.ts';
import { loadSettings } from '../../src/app/saving/settings.ts';
import { runJob } from '../../src/generate/jobs.ts';
import { createLand } from '../../src/generate/land/land.ts';
import type { Edits } from '../../src/params/schema.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { placePlayer, surroundingsOf } from '../../src/world/commands/place-player.ts';
import { createIntent } from '../../src/world/player/walker.ts';
import { movePlayer } from '../../src/world/systems/move-player.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { walkerOf } from '../../src/app/world-state.ts';
import storedByVersion1 from './version-1/local-storage.json' with { type: 'json' };

const worldOf = (edits: Edits = {}): World =>
  createWorld({ run: async (name, input, params) => runJob(createLand(params), name, input) }, edits);

let storage: Record<string, string>;
beforeEach(() => {
  storage = { ...storedByVersion1 };
  const localStorage = {
    getItem: (key: string) => storage[key],
    setItem: (key: string, text: string) => (storage[key] = text),
  };
  Object.assign(globalThis, { localStorage });
});

describe('what 0.1.0 stored', () => {
  test('gives the same settings', () => {
    expect(loadSettings()).toEqual(JSON.parse(storedByVersion1['vandra.settings']));
  });

  test.each([
    ['default 7', {}],
    ['alpine fjäll', { seed: 'fjäll', preset: 'alpine' }],
  ])('gives the same discoveries in %s', async (name, edits) => {
    const listed = await createJournal(worldOf({ ...edits, version: 1 })).discoveries();
    const all: { world: string }[] = JSON.parse(storedByVersion1['vandra.discoveries']);
    expect(listed.map((landmark) => ({ ...landmark, world: name }))).toEqual(all.filter(({ world }) => world === name));
    expect(listed).toHaveLength(2);
  });
});

test('a place that an edit removes leaves the list, and returns with the land', async () => {
  const world = worldOf({ version: 1 });
  const journal = createJournal(world);
  const namesWith = async (edits: Edits) => {
    editWorld(world, { version: 1, ...edits }, {});
    return (await journal.discoveries()).map(({ name }) => name);
  };
  expect(await namesWith({ 'water.level': -100 })).toEqual(['Myrda Tor']);
  expect(await namesWith({ 'land.scale': 3000 })).toEqual([]);
  expect(await namesWith({})).toEqual(['Myrda Tor', 'Norrivatn']);
});

describe('the track', () => {
  function visit(edits: Edits = {}) {
    const world = worldOf(edits);
    const track = createTrack(world);
    function flyNorthFrom(x: number, seconds = 2, throttle = 0): void {
      placePlayer(world, { x, y: 5000, z: 0, yaw: 0, pitch: 0, mode: 'fly' });
      const intent = { ...createIntent(), forward: 1, sprint: true, throttle };
      const surroundings = { ...surroundingsOf(world), heightAt: () => 0 };
      for (let look = 0; look < 5 * seconds; look++) {
        track.extend();
        movePlayer(walkerOf(world)!, { x: 0, y: 0, z: 0 }, intent, surroundings, 0.2);
      }
    }
    const eastings = () => track.legs().map((points) => [...new Set(points.filter((_, at) => at % 2 === 0))]);
    return { track, flyNorthFrom, eastings };
  }

  test('breaks at a jump however short, and not in a flight however fast', () => {
    const { flyNorthFrom, eastings } = visit();
    flyNorthFrom(0);
    flyNorthFrom(30, 2, 50);
    expect(eastings()).toEqual([[0], [30]]);
  });

  test('is kept for each world, from every tab', () => {
    const tabs = [visit(), visit(), visit({ seed: 'other' })];
    tabs.forEach(({ flyNorthFrom }, index) => flyNorthFrom(100 * index));
    for (const { track } of [...tabs, ...tabs]) track.save();
    expect([visit().eastings(), visit({ seed: 'other' }).eastings()]).toEqual([[[0], [100]], [[200]]]);
  });

  test('gives up its oldest part rather than fill the storage', () => {
    const { track, flyNorthFrom } = visit();
    flyNorthFrom(0);
    flyNorthFrom(100, 4100);
    track.save();
    expect(visit().eastings()).toEqual([[100]]);
    expect(storage['vandra.trails'].length).toBeLessThan(300_000);
  });
});
