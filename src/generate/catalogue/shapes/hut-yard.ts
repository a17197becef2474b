// What stands round a hut. Lengths are in metres.
import type { Triple } from '../../tree/triple.ts';
import type { Builder } from './builder.ts';
import { PAINTS } from './paints.ts';

/** Logs to sit on, from the fire: where each lies, half its extent each way, and its height. */
export const SEATS = [
  [0.1, 1.6, 0.9, 0.22, 0.4],
  [-1.6, 0.5, 0.22, 0.75, 0.4],
];

const PILE = { length: 2.1, rows: 7, depth: 0.55, radius: 0.088 };
const RING = { stones: 11, radius: 0.56 };

/** Billets along x, with their ends toward -z, between two stakes. */
export function buildWoodpile(yard: Builder): void {
  const { length, rows, depth, radius } = PILE;
  for (let row = 0; row < rows; row++) {
    // The top rows have been burnt from one end.
    const end = length - Math.max(0, row - 4) * 0.55;
    for (let x = radius * (1 + (row % 2)); x < end; x += 2 * radius) {
      const y = radius * (1 + 1.72 * row) + yard.stray(0.012);
      yard.log(
        [x, y, 0],
        [x + yard.stray(0.02), y, yard.stray(0.05) - depth],
        radius * (0.95 + yard.stray(0.16)),
        PAINTS.firewood,
        6,
      );
    }
  }
  for (const x of [-0.04, length + 0.1]) yard.log([x, -0.2, -0.35], [x, 1.3, -0.35], 0.04, PAINTS.pole, 6);
}

/** A ring of stones, burning sticks, a pot on a tripod, and seats. */
export function buildFireplace(yard: Builder): void {
  const outward = (count: number, build: () => void): void => {
    for (let index = 0; index < count; index++) yard.at([0, 0, 0], (index + yard.stray(0.12)) / count, build);
  };
  yard.log([0, -0.2, 0], [0, 0.04, 0], RING.radius, PAINTS.charred);
  outward(RING.stones, () =>
    yard.stone(
      [RING.radius, 0.05, 0],
      [0.17, 0.16 + yard.stray(0.03), 0.21],
      { ...PAINTS.stone, moss: 0 },
      'cobble',
      0,
    ),
  );
  outward(6, () => {
    yard.log([0.4, 0.04, 0.05], [0.03, 0.36, -0.03], 0.045, PAINTS.charred, 6);
    yard.log([0.27, 0.05, 0.15], [0.02, 0.09, 0.05], 0.045, PAINTS.ember, 5);
  });
  outward(3, () => yard.log([0.85, -0.1, 0], [-0.09, 1.72, 0.04], 0.025, PAINTS.pole, 6));
  yard.log([0, 1.12, 0], [0, 1.55, 0], 0.008, PAINTS.iron, 5);
  yard.log([0, 0.84, 0], [0, 1.02, 0], 0.125, PAINTS.iron);
  outward(2, () => yard.log([0.12, 1, 0], [0, 1.13, 0], 0.007, PAINTS.iron, 5));
  for (const [x, z, halfX, halfZ, top] of SEATS) {
    const radius = Math.min(halfX, halfZ);
    const end = (way: number): Triple => [
      x + way * (halfX > radius ? halfX : 0.05),
      top - radius,
      z + way * (halfZ > radius ? halfZ : 0.05),
    ];
    yard.log(end(-1), end(1), radius, PAINTS.pole);
  }
}
