import { MirrorPlane } from '../../src/render/passes/mirror-plane.ts';
import { range } from '../support/lands.ts';

const [SEA, TARN] = [0, 40];

/** The plane's level and share in each frame of two seconds. */
function follow(plane: MirrorPlane, coverage: [number, number][]): { level: number; share: number }[] {
  return range(120).map(() => {
    plane.follow(new Map(coverage), 1 / 60);
    return { level: plane.level, share: plane.share };
  });
}

test('the mirror fades out of one water, and only then into a larger one', () => {
  const plane = new MirrorPlane(SEA);
  const frames = [
    { level: SEA, share: 1 },
    ...follow(plane, [
      [SEA, 0.1],
      [TARN, 0.5],
    ]),
  ];
  for (const water of [SEA, TARN]) {
    const shown = frames.map(({ level, share }) => (level === water ? share : 0));
    expect(Math.max(...shown.slice(1).map((share, at) => Math.abs(share - shown[at])))).toBeLessThan(0.06);
  }
  expect(plane).toMatchObject({ level: TARN, share: 1, isFading: false });
});

test('it stays where it is between waters of about one size, and when none is in view', () => {
  const plane = new MirrorPlane(TARN);
  const frames = [
    ...follow(plane, [
      [SEA, 0.11],
      [TARN, 0.1],
    ]),
    ...follow(plane, []),
  ];
  expect(frames.filter(({ level, share }) => level !== TARN || share < 1)).toEqual([]);
});

test('it leaves at once a water that is out of view', () => {
  expect(follow(new MirrorPlane(TARN), [[SEA, 1e-6]])[0].level).toBe(SEA);
});
