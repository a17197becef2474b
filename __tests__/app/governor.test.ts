import { Governor, RUNGS } from '../../src/app/display/governor.ts';

/** How much work each rung is, against `low` at full resolution. */
const WORK = [0.3, 0.45, 0.7, 1, 2, 4, 8];
const MEDIUM = RUNGS.findIndex(({ quality }) => quality === 'medium');

/** Plays on a device that takes `lowMs` for `low` and shows frames on a beat. Gives the rung in each second. */
function play(lowMs: number, beatMs: number, seconds: number, hitch = (_frame: number) => 0): number[] {
  const governor = new Governor(MEDIUM);
  const rungs: number[] = [];
  for (let now = 0, frame = 0; now < seconds * 1000; frame++) {
    const frameMs = Math.ceil((lowMs * WORK[governor.rung]) / beatMs) * beatMs + hitch(frame);
    governor.record(frameMs);
    now += frameMs;
    while (rungs.length < now / 1000) rungs.push(governor.rung);
  }
  return rungs;
}

const changes = (rungs: number[]): number =>
  rungs.filter((rung, second) => second > 0 && rung !== rungs[second - 1]).length;

test.each([1, 3, 6, 12, 20, 30, 50, 200])(
  'a device that needs %d ms for low ends on the best rung that holds 60 Hz',
  (lowMs) => {
    const rungs = play(lowMs, 1000 / 60, 600);
    const best = Math.max(
      0,
      WORK.findLastIndex((work) => work * lowMs <= 1000 / 60),
    );
    expect(rungs.filter((rung) => rung === best).length).toBeGreaterThan(570);
    expect(changes(rungs.slice(60))).toBeLessThanOrEqual(2);
  },
);

test('a 30 Hz cap does not drive a fast device down', () => {
  expect(play(2, 1000 / 30, 60).at(-1)).toBe(RUNGS.length - 1);
});

test('a hidden tab, or any single stall, changes nothing', () => {
  const rungs = play(1, 1000 / 60, 400, (frame) => (frame > 1000 && frame % 301 === 0 ? 30_000 : 0));
  expect(new Set(rungs.slice(15))).toEqual(new Set([RUNGS.length - 1]));
});
