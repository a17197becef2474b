import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { formatWorldFile, parseWorldFile } from '../../src/params/world-file.ts';
import { sweep, thinned } from '../support/sweep.ts';
import { assertRefusal, damaged } from './damage.ts';

// Jest can neither stop a loop that never yields nor limit a heap, so the readers run in a process of their own.
test.each(thinned(['a.asc', 'a.raw', 'N10E010.hgt', 'a.png', 'a.tif'], 5))(
  'any %s gives ground that can be stood on, or a clear refusal, in little time and memory',
  async (name) => {
    const script = ['--max-old-space-size=128', '--import=tsx', '__tests__/formats/fuzz-reader.ts', name];
    const { stdout } = await promisify(execFile)(process.execPath, script, { timeout: 100_000, killSignal: 'SIGKILL' });
    const { read, refused } = JSON.parse(stdout);
    expect(Math.min(read, refused)).toBeGreaterThan(sweep(8, 20));
  },
);

test('a damaged world file gives a world that can be saved again, or a clear refusal', () => {
  const pose = { x: 1, y: 2, z: 3, yaw: 4, pitch: 5, mode: 'fly' } as const;
  const good = formatWorldFile({ edits: { seed: 'fjäll', hour: 12 }, pose, elevation: { file: 'a.r16', cellSize: 2 } });
  const property = fc.property(damaged(good), (bytes) => {
    let world;
    try {
      world = parseWorldFile(bytes.toString());
    } catch (error) {
      return assertRefusal(error as Error);
    }
    expect(parseWorldFile(formatWorldFile(world))).toEqual(world);
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});
