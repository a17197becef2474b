import { createPadReader } from '../../src/app/input/pads.ts';
import { filterStrays } from '../../src/app/input/stray-filter.ts';

const padOf = (axes: number[], mapping = '', pressed: number[] = []): Gamepad =>
  ({
    id: `${mapping} pad`,
    connected: true,
    mapping,
    axes,
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) })),
  }) as unknown as Gamepad;

describe.each([
  ['Linux lists an Xbox pad', [0, 0, -1, 0, 0, -1, 0, 0], 3, 2],
  ['a DualShock has them', [0, 0, 0, -1, -1, 0], 2, 3],
  ['they come last', [0, 0, 0, 0, -1, -1], 2, 4],
])('with triggers where %s', (_, rest, lookAxis, trigger) => {
  test('only the right stick turns the view', () => {
    const read = createPadReader();
    const turnAt = (axes: number[]) => read([padOf(axes, '', [0])], 1 / 60)!.turn;
    expect(turnAt(rest).push).toBe(0);
    for (let pull = -1; pull <= 1; pull += 0.05) expect(turnAt(rest.with(trigger, pull)).push).toBe(0);
    expect(turnAt(rest.with(lookAxis, 1))).toMatchObject({ right: 1, down: 0 });
  });
});

test('triggers that read 0 until they are first pulled turn nothing afterwards', () => {
  const read = createPadReader();
  read([padOf([0, 0, 0, 0, 0, 0], '', [0])], 1 / 60);
  expect(read([padOf([0, 0, -1, 0, 0, -1])], 1 / 60)!.turn.push).toBe(0);
});

test('a stick that was pushed as the pad woke works once it has been let go', () => {
  const read = createPadReader();
  read([padOf([0, -1, 0, 0])], 1 / 60);
  for (let frame = 0; frame < 60; frame++) read([padOf([0, 0, 0, 0])], 1 / 60);
  expect(read([padOf([0, -1, 0, 0])], 1 / 60)!.move.down).toBe(-1);
});

test.each([
  ['pedals at rest', padOf([-1, 1, -1])],
  ['a headset', padOf([])],
  ['a throttle with a switch left on', padOf([0, 0, 1, 0], '', [7])],
  ['a second pad', padOf([0, 0, 0, 0], 'standard')],
])('%s in the first slot does not hide the pad in use', (_, idle) => {
  const read = createPadReader();
  expect(read([idle, null], 1 / 60)?.move.push ?? 0).toBe(0);
  expect(read([idle, padOf([0, -1, 0, 0], 'standard')], 1 / 60)!.move.down).toBe(-1);
  expect(read([idle, padOf([0, 0, 0, 0], 'standard')], 1 / 60)!.held.size).toBe(0);
});

test.each([
  ['a stray among small movements', [2, 3, 1100, 2, 1], 8],
  ['a stray and its echo', [2, 1100, -1100, 2], 4],
  ['a stray as the hand stops', [3, -900], 3],
  ['a flick', [4, 60, 420, 1100, 500, 40], 2124],
  ['a flick from rest', [0, 900, 700, 90], 1690],
  ['a quick turn', [1, 280, 2], 283],
])('of %s, the mouse counts what the hand did', (_, movements, total) => {
  let sum = 0;
  const move = filterStrays(({ movementX }) => (sum += movementX));
  for (const movementX of movements) move({ movementX, movementY: 0 });
  expect(sum).toBe(total);
});
