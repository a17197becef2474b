import fc from 'fast-check';
import presets from '../../assets/presets.json';
import speciesFile from '../../assets/species.json';
import { rgb } from '../../src/params/field.ts';
import { formatLink, parseLink, VIEWS, type Link } from '../../src/params/link.ts';
import { FIELDS, resolveParams, type Edits } from '../../src/params/schema.ts';
import { SPECIES_FIELDS } from '../../src/params/species.ts';
import { checkEdits, parseEdits } from '../../src/params/validate.ts';
import { anyValuesOf, WRITTEN_FIELDS } from '../support/fields.ts';
import { check } from '../support/lands.ts';

describe('the schema', () => {
  test.each(Object.keys(presets))('accepts every value of the %s preset, defaults and species included', (preset) => {
    const params = resolveParams({ preset });
    expect(checkEdits(params)).toEqual({ edits: params, problems: [] });
  });

  test('knows every field that a species names', () => {
    expect(
      Object.values(speciesFile)
        .flatMap(Object.keys)
        .filter((key) => !(key in SPECIES_FIELDS)),
    ).toEqual([]);
  });

  test('lays edits over the preset, and the preset over the defaults', () => {
    const params = resolveParams({ preset: 'classic', 'terrain.octaves': 1 });
    expect(params).toMatchObject({ 'terrain.octaves': 1, 'terrain.period': 400, quality: 'auto' });
  });

  test('reads colours', () => expect(rgb('#ff3300')).toEqual([1, 0.2, 0]));
});

describe('validation', () => {
  test('takes values as text, as an address or a command line gives them', () => {
    const input = {
      hour: ' 6.5 ',
      clock: '1e3',
      freeze: '1',
      'light.shadows': 'false',
      seed: 42,
      'colour.sand': 'FFAA00',
    };
    expect(parseEdits(input)).toEqual({
      hour: 6.5,
      clock: 1000,
      freeze: true,
      'light.shadows': false,
      seed: '42',
      'colour.sand': '#ffaa00',
    });
  });

  test('takes a choice in any letter case', () => {
    expect(parseEdits({ preset: 'Alpine', style: ' SMOOTH' })).toEqual({ preset: 'alpine', style: 'smooth' });
    expect(parseLink('preset=CANYON&view=Shore')).toMatchObject({ edits: { preset: 'canyon' }, view: 'shore' });
  });

  test.each<[string, unknown[], string]>([
    ['hour', [-1, 24.1, NaN, Infinity, '', ' ', 'noon', '1,5', '0x10', null, undefined, true, [3], {}], 'from 0 to 24'],
    ['hour', [Object.create(null), Symbol('noon'), 3n], 'from 0 to 24'],
    ['terrain.octaves', [2.5, 0, '1.5'], 'whole number'],
    ['style', ['Toons', '', 0], 'one of toon, smooth'],
    ['preset', ['constructor', '__proto__'], 'one of default'],
    ['freeze', ['yes', 2, '', null], 'true or false'],
    ['colour.sand', ['red', '#fff', '#12345g', '#1234567', 0xffffff], 'a colour'],
    ['seed', ['', 'x'.repeat(201), null, NaN, Infinity, {}], 'text'],
  ])('refuses a bad %s, and says what is allowed', (name, values, allowed) => {
    for (const value of values) {
      const problems = [expect.stringMatching(new RegExp(`^${name} must be .*${allowed}`))];
      expect(checkEdits({ [name]: value })).toEqual({ edits: {}, problems });
    }
  });

  test.each(['terrain.amplitud', 'toString', '__proto__', 'species.palm.height'])('refuses the name %s', (name) => {
    expect(() => parseEdits({ [name]: 1 })).toThrow(`no parameter named "${name}"`);
  });

  test.each([null, undefined, 'hour=3', 7, [1]])('refuses %p in place of a set of values', (input) => {
    expect(() => parseEdits(input as never)).toThrow('must be an object');
  });

  test('keeps the good values beside a bad one, unless all or nothing is asked for', () => {
    expect(checkEdits({ hour: 3, style: 'oil' }).edits).toEqual({ hour: 3 });
    expect(() => parseEdits({ hour: 3, style: 'oil' })).toThrow('style must be');
  });

  test('refuses a tree that would be too large, counting the edits that it joins', () => {
    const base = parseEdits({ 'species.oak.boughs': 90, 'species.oak.twigs': 8, 'species.oak.forks': 0 });
    const { edits, problems } = checkEdits({ 'species.oak.forks': 3, hour: 3 }, base);
    expect(edits).toEqual({ hour: 3 });
    expect(problems).toEqual([expect.stringMatching(/species.oak would have \d+ triangles/)]);
  });
});

describe('links', () => {
  const thousandths = (limit: number): fc.Arbitrary<number> =>
    fc.integer({ min: -1000 * limit, max: 1000 * limit }).map((value) => value / 1000);
  const anyPose = fc.record(
    {
      x: thousandths(1e7),
      y: thousandths(9000),
      z: thousandths(1e7),
      yaw: thousandths(360),
      pitch: thousandths(90),
      mode: fc.constantFrom('walk' as const, 'fly' as const),
    },
    { noNullPrototype: true },
  );
  const anyEdits = fc
    .subarray(WRITTEN_FIELDS, { maxLength: 25 })
    .chain((fields) => anyValuesOf([...fields, ['seed', FIELDS.get('seed')!]]))
    .filter((edits) => !checkEdits(edits).problems.some((problem) => problem.includes('triangles')));

  test('any link reads back as it was written, also through a URL', () => {
    const anyPlace = fc.oneof(fc.record({ pose: anyPose }), fc.record({ view: fc.constantFrom(...VIEWS, undefined) }));
    check(
      150,
      fc.property(anyEdits, anyPlace, fc.boolean(), (edits, place, hud) => {
        const link: Link = { edits: edits as Edits, ...place, hud };
        expect(parseLink(new URL(`https://example.org/?${formatLink(link)}`).search)).toEqual({
          ...link,
          problems: [],
        });
      }),
    );
  });

  test('the short names mean what the README says', () => {
    expect(parseLink('?seed=två+ord&terrain.amplitude=140&freeze=1&hud=0&view=shore&pose=1,2.5,-3,90,-10,fly')).toEqual(
      {
        edits: { seed: 'två ord', 'terrain.amplitude': 140, freeze: true },
        pose: { x: 1, y: 2.5, z: -3, yaw: 90, pitch: -10, mode: 'fly' },
        view: 'shore',
        hud: false,
        problems: [],
      },
    );
    expect(parseLink('')).toEqual({ edits: {}, hud: true, problems: [] });
  });

  test('an edit that is undefined is left out', () => {
    expect(parseLink(formatLink({ edits: { seed: undefined, hour: 3 }, hud: true })).edits).toEqual({ hour: 3 });
  });

  test.each([
    'pose=1,2,3',
    'pose=1,2,3,4,',
    'pose=1,2,3,4,91',
    'pose=1,2,3,4,5,run',
    'pose=1e9,2,3,4,5',
    'pose=NaN,2,3,4,5',
    'pose=0x10,2,3,4,5',
    'view=moon',
    'hud=no',
    'v=99',
    'hour=%',
    '__proto__=1',
  ])('%s is reported by name, and the rest of the link is kept', (bad) => {
    const problems = [expect.stringContaining(bad.split('=')[0])];
    expect(parseLink(`seed=7&${bad}`)).toEqual({ edits: { seed: '7' }, hud: true, problems });
  });
});
