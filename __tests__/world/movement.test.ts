import fc from 'fast-check';
import type { Pose } from '../../src/params/link.ts';
import type { Surroundings } from '../../src/world/player/movement.ts';
import { movePlayer } from '../../src/world/systems/move-player.ts';
import { createIntent, createWalker, type Intent } from '../../src/world/player/walker.ts';
import { between, check, landOf, slopeOf } from '../support/lands.ts';

/** A player on made-up ground, facing north. */
function player(around: Partial<Surroundings> = {}, pose: Partial<Pose> = {}) {
  const surroundings: Surroundings = {
    heightAt: () => 0,
    obstaclesNear: () => [],
    waterLevelAt: () => -1e4,
    ...around,
  };
  const { x = 0, z = 0 } = pose;
  const eye = { x, y: pose.y ?? surroundings.heightAt(x, z) + 1.7, z };
  const walker = createWalker({ yaw: 0, pitch: 0, mode: 'walk', ...pose, ...eye });
  const intent = createIntent();
  const frame = (seconds: number): void => movePlayer(walker, eye, intent, surroundings, seconds);

  /** Holds some keys, and gives where the eye was after each frame. */
  function hold(keys: Partial<Intent>, seconds: number, hertz = 60) {
    Object.assign(intent, createIntent(), keys);
    return Array.from({ length: Math.round(seconds * hertz) }, () => {
      frame(1 / hertz);
      return { ...eye, clearance: eye.y - surroundings.heightAt(eye.x, eye.z) };
    });
  }
  /** Metres a second over the map, once under way. */
  function speed(keys: Partial<Intent>): number {
    const [from, to] = [hold(keys, 2).at(-1)!, hold(keys, 1).at(-1)!];
    return Math.hypot(to.x - from.x, to.z - from.z);
  }
  hold({}, 0.05);
  return { walker, eye, intent, frame, hold, speed };
}
const highest = (path: { y: number }[]): number => Math.max(...path.map(({ y }) => y));
/** Level, then rising to the north from z = 0. */
const ramp = (degrees: number) => (_: number, z: number) => Math.max(0, z) * slopeOf(degrees);

describe('walking', () => {
  test('is 4 m/s in any direction, and 8 when sprinting', () => {
    for (const keys of [{ forward: 1 }, { forward: -1 }, { right: 1 }, { forward: 1, right: -1 }]) {
      expect(player().speed(keys)).toBeCloseTo(4, 0);
      expect(player({}, { pitch: 80 }).speed({ ...keys, sprint: true })).toBeCloseTo(8, 0);
    }
  });

  test.each([
    [0, { forward: 1 }, 0, 1],
    [0, { right: 1 }, 1, 0],
    [90, { forward: 1 }, 1, 0],
    [90, { right: 1 }, 0, -1],
  ])('at yaw %d, %j goes (%d, %d): +x is east and +z north', (yaw, keys, east, north) => {
    const { x, z } = player({}, { yaw }).hold(keys, 1).at(-1)!;
    expect(Math.hypot(x / Math.hypot(x, z) - east, z / Math.hypot(x, z) - north)).toBeLessThan(1e-9);
  });

  test('starts and stops after a short acceleration', () => {
    const { hold } = player();
    const path = hold({ forward: 1 }, 0.5);
    expect(60 * (path[1].z - path[0].z)).toBeLessThan(2);
    expect(60 * (path[29].z - path[28].z)).toBeGreaterThan(3.8);
    expect(hold({}, 3).at(-1)!.z - path[29].z).toBeLessThan(0.6);
  });

  test.each([20, 48, -20, -48])('keeps the eye 1.7 m over a slope of %d°, sprinting or standing', (degrees) => {
    const { hold, eye, speed } = player({ heightAt: (_, z) => z * slopeOf(degrees) });
    for (const { clearance } of hold({ forward: 1, sprint: true }, 3)) expect(clearance).toBeCloseTo(1.7, 6);
    expect(eye.z).toBeGreaterThan(15);
    expect(speed({})).toBeLessThan(1e-3);
  });

  test('the view stops short of straight up and down, and yaw wraps', () => {
    const { hold, walker } = player();
    hold({ turn: -450, tilt: 500 }, 0.1);
    expect([walker.yaw, walker.pitch]).toEqual([270, 89]);
  });
});

describe('jumping', () => {
  test('rises about a metre and lands, and cannot be repeated in the air', () => {
    const { hold, eye } = player();
    const peak = highest([...hold({ jump: true }, 0.3), ...hold({ jump: true }, 1)]) - 1.7;
    expect(peak).toBeGreaterThan(0.8);
    expect(peak).toBeLessThan(1.3);
    expect(eye.y).toBe(1.7);
  });

  test('a tap in a frame too short for a step is not lost', () => {
    const { intent, frame, eye } = player();
    intent.jump = true;
    for (let count = 0; count < 200; count++) frame(1 / 1000);
    expect(eye.y).toBeGreaterThan(2.3);
  });

  test('walking off a ledge is a fall, not a snap', () => {
    const path = player({ heightAt: (_, z) => (z < 1 ? 0 : -10) }).hold({ forward: 1 }, 3);
    expect(path.filter(({ y }) => y < 1.6 && y > -8.2).length / 60).toBeGreaterThan(0.7);
    expect(path.at(-1)!.clearance).toBeCloseTo(1.7, 6);
  });
});

describe.each([53, 65, 85])('a slope of %d°', (degrees) => {
  test('slides a player to its foot', () => {
    const { hold } = player({ heightAt: ramp(degrees) }, { z: 10 / slopeOf(degrees) });
    expect(hold({}, 6).at(-1)!.z).toBeLessThan(0.3);
  });

  test.each([0, 45, 80])('cannot be climbed at yaw %d by sprinting and jumping', (yaw) => {
    const { hold } = player({ heightAt: ramp(degrees) }, { z: -3, yaw });
    const path = Array.from({ length: 600 }, () => hold({ forward: 1, sprint: true, jump: true }, 1 / 60)).flat();
    // One jump's height, from the rounded corner at its foot.
    expect(highest(path) - 1.7).toBeLessThan(2);
  });
});

describe.each([
  [55, 0],
  [70, 3],
  [85, 60],
])('a pit 12 m deep, with walls of %d° round a floor of radius %d m,', (degrees, floor) => {
  const heightAt = (x: number, z: number): number =>
    Math.min(12, Math.max(0, Math.hypot(x, z) - floor) * slopeOf(degrees));

  test('is scrambled out of, more slowly than one walks', () => {
    const { hold } = player({ heightAt }, { yaw: 20 });
    const path = hold({ forward: 1, sprint: true }, 25);
    expect(path.at(-1)!.y).toBeCloseTo(13.7, 6);
    expect(path.filter(({ y }) => y > 1.8 && y < 13.6).length / 60).toBeGreaterThan(4);
  });

  test('is scrambled out of when it holds water', () => {
    const { hold } = player({ heightAt, waterLevelAt: () => 4 }, { y: 4.35, mode: 'swim' });
    expect(hold({ forward: 1, sprint: true }, 30).at(-1)!.y).toBeCloseTo(13.7, 6);
  });
});

test.each([0, 90, 180, 270])('a walker who heads for %d° gets out of a pit in real mountains', (yaw) => {
  const { heightAt } = landOf({ version: 1, seed: '58213' });
  const { x, z } = player({ heightAt }, { x: -3458, z: 258, yaw }).hold({ forward: 1 }, 40).at(-1)!;
  expect(Math.hypot(x + 3458, z - 258)).toBeGreaterThan(30);
});

test('a paused player hangs in the air, and falls on afterwards', () => {
  const { hold, eye } = player({}, { y: 100 });
  const { y } = eye;
  expect(hold({ paused: true }, 1).at(-1)!.y).toBe(y);
  expect(hold({ paused: false }, 1).at(-1)!.y).toBeLessThan(y - 5);
});

describe('obstacles', () => {
  const trunk = { x: 0, z: 5, radius: 0.5, top: 15 };

  test('a trunk stops a player who meets it squarely, jumping or not', () => {
    const { hold, eye } = player({ obstaclesNear: () => [trunk] });
    hold({ forward: 1, sprint: true }, 2);
    hold({ forward: 1, sprint: true, jump: true }, 2);
    expect(eye.z).toBeGreaterThan(4);
    expect(eye.z).toBeLessThan(4.3);
  });

  test.each([0.1, -0.3, 0.6])('a player who meets it %d m off centre slides round', (x) => {
    const path = player({ obstaclesNear: () => [trunk] }, { x }).hold({ forward: 1 }, 4);
    expect(Math.min(...path.map((at) => Math.hypot(at.x, at.z - 5)))).toBeGreaterThan(0.8);
    expect(path.at(-1)!.z).toBeGreaterThan(10);
  });

  test('a player placed inside one is let out', () => {
    const { eye } = player({ obstaclesNear: () => [trunk] }, { z: 5 });
    expect(Math.hypot(eye.x, eye.z - 5)).toBeGreaterThan(0.8);
  });

  test('a stone is stepped onto, and a boulder takes a jump', () => {
    const over = (top: number) => player({ obstaclesNear: () => [{ x: 0, z: 3, radius: 2, top }] });
    expect(highest(over(0.25).hold({ forward: 1 }, 2))).toBeCloseTo(1.95, 6);
    const { hold } = over(0.9);
    expect(highest(hold({ forward: 1 }, 1))).toBe(1.7);
    hold({ forward: 1, jump: true }, 0.7);
    expect(hold({}, 1).at(-1)!.y).toBeCloseTo(2.6, 6);
  });
});

describe('water', () => {
  const lake = (depth: number) => ({ heightAt: () => -depth, waterLevelAt: () => 0 });
  const swimmer = (pose: Partial<Pose> = {}) => player(lake(8), { y: 0.35, mode: 'swim', ...pose });

  test('wading is slower than walking, and swimming no faster than that', () => {
    const wader = player(lake(1));
    expect(wader.speed({ forward: 1 })).toBeLessThan(3.2);
    expect([wader.walker.mode, wader.eye.y]).toEqual(['walk', expect.closeTo(0.7)]);
    expect(swimmer().speed({ forward: 1 })).toBeGreaterThan(1.5);
    expect(swimmer().speed({ forward: 1 })).toBeLessThan(3.2);
  });

  test.each([5, 25, 45])('a player walks in down %d°, swims and walks out, with the eye dry and steady', (degrees) => {
    const { hold, walker } = player(
      { heightAt: (_, z) => 1 - z * slopeOf(degrees), waterLevelAt: () => 0 },
      { pitch: -15 },
    );
    const out = hold({ forward: 1, sprint: true }, 10);
    expect(walker.mode).toBe('swim');
    const path = [...out, ...hold({ forward: 1, sprint: true, turn: 180 }, 12)];
    expect(walker.mode).toBe('walk');
    expect(Math.min(...path.map(({ y }) => y))).toBeGreaterThan(0.2);
    expect(Math.max(...path.slice(1).map(({ y }, frame) => Math.abs(y - path[frame].y)))).toBeLessThan(0.15);
  });

  test('a player who falls in goes under and floats up', () => {
    const { hold, walker, eye } = player(lake(8), { y: 12 });
    expect(Math.min(...hold({}, 6).map(({ y }) => y))).toBeLessThan(-1);
    expect([walker.mode, eye.y]).toEqual(['swim', expect.closeTo(0.35)]);
  });

  test.each([
    ['the key', { rise: -1 }, 0],
    ['swimming downward', { forward: 1 }, -60],
  ])('%s dives to the bed; the diver stays there, and rises no further than the surface', (_, keys, pitch) => {
    const { hold, eye } = swimmer({ pitch });
    hold(keys, 6);
    expect(hold({}, 3).at(-1)!.clearance).toBeCloseTo(0.6, 1);
    expect(highest(hold({ rise: 1 }, 8))).toBeCloseTo(0.35, 1);
    expect(eye.y).toBeGreaterThan(0.3);
  });
});

describe('flying', () => {
  const flyer = (pose: Partial<Pose> = {}) => player({}, { y: 100, mode: 'fly', ...pose });

  test('hovers, follows the view, and ends in a fall', () => {
    const { hold, eye, walker } = player({}, { pitch: 45 });
    hold({ toggleFly: true, forward: 1 }, 2);
    expect(eye.y - 1.7).toBeCloseTo(eye.z, 6);
    const height = hold({}, 3).at(-1)!.y;
    expect(hold({}, 3).at(-1)!.y).toBeCloseTo(height, 3);
    hold({ toggleFly: true }, 6);
    expect([walker.mode, eye.y]).toEqual(['walk', 1.7]);
  });

  test('the wheel sets the speed, up to 600 m/s', () => {
    const after = (throttle: number): number => {
      const { hold, speed } = flyer();
      hold({ throttle }, 0.1);
      return speed({ forward: 1 });
    };
    expect(after(1) / after(0)).toBeCloseTo(2, 3);
    expect(after(50)).toBeCloseTo(600, 0);
    expect(after(-50)).toBeGreaterThan(1);
  });

  test('leaving a fast climb does not throw the player', () => {
    const { hold } = flyer({ pitch: 45 });
    const left = hold({ throttle: 50, forward: 1 }, 1).at(-1)!;
    const path = hold({ toggleFly: true }, 5);
    expect(Math.max(highest(path) - left.y, path.at(-1)!.z - left.z)).toBeLessThan(20);
  });
});

describe('on real land', () => {
  const { heightAt } = landOf({ preset: 'classic' });
  const axis = fc.constantFrom(-1, 0, 1, 1);
  const anyKeys = fc.record({
    forward: axis,
    right: axis,
    rise: fc.constantFrom(-1, -1, 0, 1),
    sprint: fc.boolean(),
    jump: fc.boolean(),
    toggleFly: fc.constantFrom(false, false, true),
    turn: between(-90, 90),
    tilt: between(-60, 40),
    throttle: between(-1, 4),
  });
  const anyRun = fc.tuple(between(-500, 500), fc.array(anyKeys, { minLength: 6 }));
  const replay = ([x, script]: [number, Intent[]], hertz: number) => {
    const { hold } = player({ heightAt, waterLevelAt: () => 0 }, { x });
    return script.map((keys) => hold(keys, 0.5, hertz));
  };

  test('the same input gives the same path at 20, 60, 144 and 240 Hz', () => {
    check(
      25,
      fc.property(anyRun, (run) => {
        const [slowest, ...others] = [20, 60, 144, 240].map((hertz) => replay(run, hertz).map((leg) => leg.at(-1)!));
        for (const path of others) {
          const gaps = path.map(({ x, y, z }, leg) =>
            Math.hypot(x - slowest[leg].x, y - slowest[leg].y, z - slowest[leg].z),
          );
          expect(Math.max(...gaps)).toBeLessThan(1e-6);
        }
      }),
    );
  });

  test('the eye is never under ground, whatever is pressed', () => {
    check(
      60,
      fc.property(anyRun, (run) => {
        expect(
          Math.min(
            ...replay(run, 144)
              .flat()
              .map(({ clearance }) => clearance),
          ),
        ).toBeGreaterThan(0.5);
      }),
    );
  });
});

test('the eye clears a ridge that is narrower than one step of fast flight', () => {
  const { hold } = player({ heightAt: (_, z) => 3 * Math.abs((z % 3) - 1.5) }, { mode: 'fly', pitch: -30 });
  expect(Math.min(...hold({ forward: 1, throttle: 50 }, 2, 144).map(({ clearance }) => clearance))).toBeGreaterThan(
    0.5,
  );
});

test('a stall of 5 s is no leap, and a clock that goes wrong does no harm', () => {
  const { hold, frame, eye, speed } = player();
  const before = hold({ forward: 1 }, 1).at(-1)!.z;
  for (const seconds of [5, NaN, -100, 0]) frame(seconds);
  expect(eye.z - before).toBeLessThan(1.1);
  expect(speed({ forward: 1 })).toBeCloseTo(4, 1);
});

test.each([0, 1e7, -1e7])('steps are even at 144 Hz, %d m from the origin', (far) => {
  const { hold } = player({}, { x: far - 8, z: far - 8, yaw: 45 });
  const path = hold({ forward: 1 }, 5, 144).slice(288);
  const steps = path.slice(1).map(({ x, z }, frame) => Math.hypot(x - path[frame].x, z - path[frame].z));
  expect(Math.max(...steps) - Math.min(...steps)).toBeLessThan(1e-6);
  expect(144 * steps[0]).toBeCloseTo(4, 1);
});

test('a current carries a swimmer at its own speed, a wader by less, and nobody on the bank', () => {
  const driftIn = (depth: number) => {
    const water = { level: depth, flowX: 1.5, flowZ: 0 };
    return player({ waterLevelAt: () => depth, waterAt: () => (depth > 0 ? water : undefined) }).speed({});
  };
  expect(driftIn(3)).toBeCloseTo(1.5, 2);
  expect(driftIn(0.45)).toBeCloseTo(0.5, 2);
  expect(driftIn(-1)).toBe(0);
});
