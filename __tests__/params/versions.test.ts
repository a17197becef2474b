import { createLand } from '../../src/generate/index.ts';
import { GROUPS } from '../../src/params/groups.ts';
import { formatLink, parseLink } from '../../src/params/link.ts';
import { resolveParams } from '../../src/params/schema.ts';
import { checkEdits } from '../../src/params/validate.ts';
import { NEWEST_VERSION, OLD_DEFAULTS, oldDefaultsOf } from '../../src/params/versions.ts';
import { formatWorldFile, parseWorldFile } from '../../src/params/world-file.ts';
import { PRESETS, treeOf } from '../support/lands.ts';

afterEach(() => jest.restoreAllMocks());

test('values resolve as defaults, preset, old defaults, fit and edits', () => {
  jest.replaceProperty(OLD_DEFAULTS, 1, {
    everyPreset: { 'land.hills': 1, 'land.lakes': 0.1, 'cover.rock': 1, 'cover.snow': 1 },
    presets: { alpine: { 'land.lakes': 0.2 }, canyon: { 'land.hills': 9 } },
  });
  const [edits, fit] = [
    { preset: 'alpine', 'cover.snow': 3 },
    { 'cover.rock': 2, 'cover.snow': 2 },
  ];
  const shared = { 'land.scale': 6400, 'land.mountains': 1750, 'cover.rock': 2, 'cover.snow': 3 };
  expect(resolveParams({ ...edits, version: 1 }, fit)).toMatchObject({ ...shared, 'land.hills': 1, 'land.lakes': 0.2 });
  expect(resolveParams(edits, fit)).toMatchObject({ ...shared, 'land.hills': 110, 'land.lakes': 0.3 });
});

test('an old link gives its own ground, and its old defaults do not become edits', () => {
  const hillier = createLand({ version: 1, 'land.hills': 300 }).heightAt(900, 900);
  jest.replaceProperty(OLD_DEFAULTS, 1, { everyPreset: { ...OLD_DEFAULTS[1].everyPreset, 'land.hills': 300 } });
  const { edits } = parseLink('v=1');
  expect(edits).toEqual({ version: 1 });
  expect(createLand(edits).heightAt(900, 900)).toBe(hillier);
  expect(createLand().heightAt(900, 900)).not.toBe(hillier);
});

test("an old export's record does not make the world round it old", () => {
  expect(resolveParams({}, { version: 1 }).version).toBe(NEWEST_VERSION);
});

test('links and files keep an old version under their own name for it, and otherwise state the newest', () => {
  expect(formatLink({ edits: { version: 1, hour: 3 }, hud: true })).toBe('v=1&hour=3');
  expect(formatLink({ edits: {}, hud: true })).toBe(`v=${NEWEST_VERSION}`);
  expect(parseLink('version=1').edits).toEqual({ version: 1 });
  const saved = formatWorldFile({ edits: { version: 1, hour: 3 } });
  expect(JSON.parse(saved)).toEqual({ format: 'vandra-world', version: 1, parameters: { hour: 3 } });
  expect(parseWorldFile(saved).edits).toEqual({ version: 1, hour: 3 });
  expect(JSON.parse(formatWorldFile({ edits: {} })).version).toBe(NEWEST_VERSION);
});

test.each([0, 1.5, NEWEST_VERSION + 1])('version %d is refused everywhere', (version) => {
  expect(parseLink(`v=${version}`)).toMatchObject({ edits: {}, problems: [expect.stringContaining('version')] });
  expect(() => parseWorldFile(JSON.stringify({ format: 'vandra-world', version }))).toThrow('version');
  expect(() => createLand({ version })).toThrow('version');
});

test('the old defaults are valid, and name real presets', () => {
  for (const preset of PRESETS) expect(checkEdits(oldDefaultsOf(1, preset)).problems).toEqual([]);
  const named = Object.values(OLD_DEFAULTS).flatMap(({ presets = {} }) => Object.keys(presets));
  expect(PRESETS).toEqual(expect.arrayContaining(named));
});

test('the panel has no control for the version', () => {
  expect(GROUPS.flatMap(([, names]) => names)).not.toContain('version');
});

test('the largest trees that version 1 allowed still open, with their edits, and within the limit', () => {
  const query =
    'species.oak.boughs=90&species.oak.twigs=8&species.oak.leaves=10&species.birch.boughs=26&species.birch.forks=3';
  const { edits, problems } = parseLink(`v=1&${query}`);
  expect([problems, edits['species.oak.boughs'], edits['species.birch.forks']]).toEqual([[], 90, 3]);
  for (const name of ['oak', 'birch']) {
    const triangles = treeOf(edits, name).indices.length / 3;
    expect([triangles > 30_000, triangles <= 40_000]).toEqual([true, true]);
  }
  expect(parseLink(query).problems).not.toEqual([]);
});
