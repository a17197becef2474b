import fc from 'fast-check';
import { formatLink, parseLink } from '../../src/params/link.ts';
import { FIELDS } from '../../src/params/schema.ts';
import { checkEdits } from '../../src/params/validate.ts';
import { formatWorldFile, parseWorldFile, type WorldFile } from '../../src/params/world-file.ts';
import { check, range } from '../support/lands.ts';
import { thinned } from '../support/sweep.ts';

/** The largest world file that the page reads; browsers take addresses of about twice this. */
const LARGEST = 1_000_000;
const CAP = { cpuSeconds: 5, bytes: 300e6, messageLength: 2000 };

const WORLD: WorldFile = {
  edits: {
    seed: 'två ord',
    preset: 'alpine',
    hour: 6.5,
    freeze: true,
    'colour.sand': '#aabbcc',
    'species.oak.forks': 2,
  },
  pose: { x: 1.5, y: 2, z: -3, yaw: 40, pitch: -5, mode: 'fly' },
  elevation: { file: 'fjäll.r16', columns: 513, bigEndian: true, cellSize: 2.5 },
};
const FILE = formatWorldFile(WORLD);
const LINK = formatLink({ ...WORLD, hud: false });

/** Counts processor time, which a busy machine does not stretch. */
function withinCaps<Result>(work: () => Result): Result {
  const [started, heap] = [process.cpuUsage(), process.memoryUsage().heapUsed];
  const result = work();
  expect(process.cpuUsage(started).user / 1e6).toBeLessThan(CAP.cpuSeconds);
  expect(process.memoryUsage().heapUsed - heap).toBeLessThan(CAP.bytes);
  return result;
}

function expectReadable(message: string): void {
  expect(message.length).toBeLessThan(CAP.messageLength);
  expect(message).toMatch(/^\S[^]*\.$/);
  expect(message).not.toMatch(/^(undefined|null) |Invalid (type|key)|\[object /);
}

/** Whatever is taken from a link is valid, and survives being written again. Gives whether all of it was. */
function tryLink(query: string): boolean {
  const { problems, ...link } = withinCaps(() => parseLink(query));
  if (problems.length > 0) expectReadable(problems.join(' '));
  const again = parseLink(formatLink(link));
  expect([again.problems, checkEdits(link.edits).problems, again.elevation]).toEqual([[], [], link.elevation]);
  return problems.length === 0;
}

/** A refusal of ours is a plain error. A slip of ours would be a TypeError or a RangeError. */
function tryFile(text: string): boolean {
  const outcome = withinCaps(() => {
    try {
      return { world: parseWorldFile(text) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  if (outcome.error) {
    expect(outcome.error.name).toBe('Error');
    expectReadable(outcome.error.message);
  } else expect(parseLink(formatLink({ ...outcome.world, hud: true })).problems).toEqual([]);
  return !outcome.error;
}

const AWKWARD = [
  '',
  ' ',
  '-0',
  '1e999',
  '1e-999',
  'NaN',
  '0x1f',
  '1,5',
  '%',
  '%00',
  '\ud800',
  'true',
  'null',
  '"',
  '\\',
];
const anyWord = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary' }), fc.double().map(String));
const anyName = fc.oneof(
  fc.constantFrom(...FIELDS.keys()),
  fc.constantFrom('v', 'pose', 'view', 'hud', 'elevation', 'elevation.file', 'elevation.low', 'elevation.bits'),
  fc.constantFrom('__proto__', 'constructor', 'toString', 'elevation.__proto__', 'elevation.', ''),
);

/** A good text with a few stretches cut out or written over. */
const damaged = (text: string): fc.Arbitrary<string> =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), anyWord), { minLength: 1, maxLength: 3 })
    .map((cuts) => cuts.reduce((left, [at, length, word]) => left.slice(0, at) + word + left.slice(at + length), text));

/** Checks inputs, and that they are neither all accepted nor all refused. */
function fuzz(inputs: fc.Arbitrary<string>, attempt: (input: string) => boolean): void {
  const outcomes = new Set<boolean>();
  check(
    1000,
    fc.property(inputs, (input) => void outcomes.add(attempt(input))),
  );
  expect(outcomes.size).toBe(2);
}

test('any link gives its good values, and readable words on the rest', () => {
  const entries = fc.array(fc.tuple(anyName, anyWord), { maxLength: 5 });
  const madeUp = entries.map((all) => all.map((entry) => entry.join('=')).join('&'));
  fuzz(fc.oneof(damaged(LINK), madeUp), tryLink);
});

test('any world file gives a world or a readable refusal', () => {
  const anyKey = fc.oneof(anyName, fc.constantFrom(...FILE.match(/\w+(?=":)/g)!));
  const misfilled = fc
    .tuple(fc.constantFrom('', 'parameters', 'pose', 'elevation'), anyKey, fc.oneof(fc.jsonValue(), anyWord))
    .map(([part, key, value]) => {
      const json = JSON.parse(FILE);
      return JSON.stringify(part ? { ...json, [part]: { ...json[part], [key]: value } } : { ...json, [key]: value });
    });
  fuzz(fc.oneof(damaged(FILE), misfilled, fc.json()), tryFile);
});

const LONG = thinned(['1', '1,', ' ', '1e', '\u0301'], 5).map((unit) => `${unit.repeat(LARGEST / unit.length)}x`);
const MANY_NAMES = range(LARGEST / 10).map((index) => `n${index}`);

test('huge links are refused in a few words', () => {
  const names = ['v', 'pose', 'view', 'hud', 'hour', 'seed', 'colour.sand', 'elevation', 'elevation=a&elevation.low'];
  const links = LONG.flatMap((long) => [...names.map((name) => `${name}=${long}`), long, `elevation.${long}=1`]);
  expect([...links, MANY_NAMES.join('&'), MANY_NAMES.join('&elevation.')].filter(tryLink).length).toBe(0);
});

test('huge and deeply nested world files are refused in a few words', () => {
  const deep = '['.repeat(LARGEST / 2) + ']'.repeat(LARGEST / 2);
  const many = JSON.stringify(Object.fromEntries(MANY_NAMES.map((name) => [name, 1])));
  const values = [deep, many, ...LONG.flatMap((long) => [`"${long}"`, `{"${long}":1}`])];
  const files = ['version', 'parameters', 'pose', 'elevation'].flatMap((key) =>
    values.map((value) => FILE.replace(/}\s*$/, `,"${key}":${value}}`)),
  );
  expect([...files, deep, ...LONG].filter(tryFile).length).toBe(0);
});

test('what a social site adds to a link is passed over', () => {
  expect(parseLink(`${LINK}&fbclid=IwAR0&utm_source=news`)).toEqual(parseLink(LINK));
});
