import { hasReached } from '../../src/app/travel/journal.ts';
import { createLand, type Land } from '../../src/generate/land/land.ts';
import type { Landmark } from '../../src/generate/viewpoints/landmarks.ts';
import { resolveParams } from '../../src/params/schema.ts';

/** A round lake of radius 300 m, and a pond beyond its eastern shore. */
const at = (x: number, z: number): number => (Math.hypot(x, z) < 300 || Math.hypot(x - 600, z) < 50 ? -5 : 1);
const land = createLand(resolveParams());
const lakeland: Land = { ...land, heights: { ...land.heights, at } };
const lake: Landmark = { kind: 'lake', name: 'Round Water', x: 0, z: 0, size: 300 };
const summit: Landmark = { kind: 'summit', name: 'Test Top', x: 0, z: 0, size: 500 };

test.each([
  ['its shore', lake, { x: 0, y: 2.7, z: -305 }, true],
  ['its water', lake, { x: 100, y: 0.3, z: 0 }, true],
  ['the meadow behind its shore', lake, { x: 0, y: 2.7, z: -360 }, false],
  ['a pond nearby', lake, { x: 600, y: 0.3, z: 0 }, false],
  ['the air above it', lake, { x: 0, y: 200, z: 0 }, false],
  ['its top', summit, { x: 4, y: 501, z: 0 }, true],
  ['its slope', summit, { x: 60, y: 495, z: 0 }, false],
  ['the air above it', summit, { x: 0, y: 600, z: 0 }, false],
])('from %s, whether %o is reached', (_, landmark, eye, reached) => {
  expect(hasReached(lakeland, eye, landmark)).toBe(reached);
});
