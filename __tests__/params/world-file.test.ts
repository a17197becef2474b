import { formatLink, parseLink } from '../../src/params/link.ts';
import { formatWorldFile, parseWorldFile, type WorldFile } from '../../src/params/world-file.ts';

const world: WorldFile = {
  edits: { seed: '007', 'terrain.amplitude': 140, 'light.lantern': true },
  pose: { x: 1.5, y: 2, z: -3, yaw: 40, pitch: -5, mode: 'fly' },
  elevation: { file: 'fjäll.r16', columns: 513, cellSize: 2.5, low: -3, high: 900 },
};
const text = formatWorldFile(world);
const changed = (change: object): string => JSON.stringify({ ...JSON.parse(text), ...change });

test.each([
  ['as written', text],
  ['with a byte-order mark and Windows line ends', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with its keys reordered', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()))],
])('a world file reads back %s', (_, saved) => expect(parseWorldFile(saved)).toEqual(world));

test.each([
  [text.slice(0, 90), 'cut off'],
  ['ncols 3', 'not JSON'],
  ['{"name":"a package"}', 'not a Vandra world file'],
  [changed({ version: 99, novelty: 1 }), 'version 99, and this Vandra reads versions 1 to'],
  [changed({ parameters: { hour: 25 } }), 'hour must be a number from 0 to 24'],
  [changed({ parameters: { hour: { toString: 1 } } }), 'hour must be a number from 0 to 24'],
  [changed({ pose: { ...world.pose, pitch: 91 } }), 'pose.pitch must be a number from -90 to 90'],
  [changed({ elevation: { file: 'a', cellsize: 2 } }), 'elevation.cellsize is not one of'],
])('a bad one is refused with its cause (%#)', (saved, cause) => expect(() => parseWorldFile(saved)).toThrow(cause));

test('a link names an elevation file with its settings, and says which setting is bad', () => {
  const elevation = {
    ...world.elevation!,
    file: '1, true & é.png',
    encoding: 'terrain-rgb',
    bigEndian: false,
  } as const;
  expect(parseLink(formatLink({ edits: {}, elevation, hud: true }))).toMatchObject({ elevation, problems: [] });
  expect(parseLink('seed=3&elevation=a.png&elevation.cellSize=wide')).toMatchObject({
    edits: { seed: '3' },
    problems: ['elevation.cellSize must be a number from 0.01 to 100000.'],
  });
});
