import fc from 'fast-check';
import { emptyCover, emptySite, type Cover, type Site } from '../../src/generate/land/cover.ts';
import { groundAt, type Land } from '../../src/generate/land/land.ts';
import { surveyLand } from '../../src/generate/tiles/survey.ts';
import { FIELDS, type Edits } from '../../src/params/schema.ts';
import { anyValuesOf } from '../support/fields.ts';
import { between, check, findPlace, landOf, largestGap, PRESETS, range, slopeAt, slopeOf } from '../support/lands.ts';
import { sweep, thinned } from '../support/sweep.ts';

describe('heights', () => {
  const shaping = [...FIELDS].filter(([name]) => /^(seed|terrain\.|land\.)/.test(name));

  test('with any parameters, a filled grid is finite and agrees with single points', () => {
    check(
      sweep(20, 60),
      fc.property(anyValuesOf(shaping), between(-1e7, 1e7), between(-1e4, 1e4), (edits, x, z) => {
        const { heights } = landOf(edits as Edits).bare;
        const points = range(100).map((at) => heights.at(x + (at % 10) * 300, z + Math.floor(at / 10) * 300));
        expect(largestGap(heights.fill({ x, z, spacing: 300, size: 10 }), points)).toBeLessThan(1e-3);
      }),
    );
  });

  test.each(thinned(PRESETS, 4))('the %s land has no step in it, across the axes or 10,000 km out', (preset) => {
    const { heights } = landOf({ preset }).bare;
    for (const centre of [0, 1e7]) {
      const at = (along: number): number => heights.at(centre + 0.8 * along, 0.6 * along - centre);
      let steepest = 0;
      for (let along = -4000; along < 4000; along += 8) {
        // Halving toward the larger change homes in on a step, if there is one.
        let [from, to] = [along, along + 8];
        while (to - from > 0.001) {
          const middle = (from + to) / 2;
          if (Math.abs(at(middle) - at(from)) > Math.abs(at(to) - at(middle))) to = middle;
          else from = middle;
        }
        steepest = Math.max(steepest, Math.abs(at(to) - at(from)));
      }
      expect(steepest).toBeLessThan(0.05);
    }
  });

  test('slopes favour no compass direction', () => {
    const { heightAt } = landOf().bare;
    const bearings = new Array<number>(8).fill(0);
    for (const at of range(6400)) {
      const [x, z] = [1237 * (at % 80), 1319 * Math.floor(at / 80)];
      const angle = Math.atan2(heightAt(x + 4, z) - heightAt(x - 4, z), heightAt(x, z + 4) - heightAt(x, z - 4));
      bearings[Math.round((angle / Math.PI + 1) * 8) % 8]++;
    }
    expect(largestGap(bearings, new Array(8).fill(800))).toBeLessThan(160);
  });
});

describe('the default world', () => {
  test.each(['1', '2', '3', '4'])('has ranges of 600 m and more with seed %s', (seed) => {
    const heights = landOf({ seed }).heights.fill({ x: -1e4, z: -1e4, spacing: 200, size: 100 });
    expect(Math.max(...heights)).toBeGreaterThan(600);
    expect(Math.max(...heights)).toBeLessThan(1600);
  });

  /** Floods outward from the water, through samples that are not too steep to stand on. */
  function reachableSummits(land: Land): boolean[] {
    const [size, spacing, window] = [560, 10, 30];
    const heights = land.heights.fill({ x: -2800, z: -2800, spacing, size });
    const slope = (at: number): number =>
      Math.hypot(heights[at + 1] - heights[at - 1], heights[at + size] - heights[at - size]) / (2 * spacing);
    const reached = Uint8Array.from(heights, (height) => Number(height < 0));
    const queue = range(size * size).filter((at) => reached[at]);
    for (const at of queue) {
      for (const next of [at - 1, at + 1, at - size, at + size]) {
        if (reached[next] !== 0 || Math.abs(heights[next] - heights[at]) > spacing * slopeOf(50)) continue;
        // Some margin is left for relief that is finer than the samples.
        if (!(slope(next) < slopeOf(46))) continue;
        reached[next] = 1;
        queue.push(next);
      }
    }
    const around = range((2 * window + 1) ** 2).map(
      (at) => (at % (2 * window + 1)) - window + size * (Math.floor(at / (2 * window + 1)) - window),
    );
    return range(size * size)
      .filter((at) => at % size >= window && at % size < size - window && heights[at] > 300)
      .filter((at) => heights[at] >= heights[at + 1] && around.every((offset) => heights[at + offset] <= heights[at]))
      .map((at) => reached[at] === 1);
  }

  test('lets most summits be reached on foot', () => {
    const summits = thinned(['1', '2', '3', '4', '5'], 3).flatMap((seed) => reachableSummits(landOf({ seed }).bare));
    expect(summits.length).toBeGreaterThan(sweep(2, 5));
    expect(summits.filter(Boolean).length / summits.length).toBeGreaterThan(0.5);
  });

  test("has the same cover in a tile's texture as where plants ask for it", () => {
    const land = landOf();
    const gaps = range(400).flatMap((at) => {
      const [x, z] = [197 * (at % 20), 201 * Math.floor(at / 20)];
      const { sand, forest, rock, snow } = groundAt(land, x, z);
      const texel = surveyLand(land, { x, z, spacing: 1, size: 1 }).cover;
      return largestGap(
        [sand, forest, rock, snow],
        [...texel].map((byte) => byte / 255),
      );
    });
    expect(gaps.filter((gap) => gap > 0.2).length).toBeLessThan(20);
  });

  test('has more rock on its ribs, and more snow and lusher grass in its hollows, than slope alone would give', () => {
    const land = landOf().bare;
    const grid = { ...findPlace((x, z) => land.heightAt(x, z) > land.params['cover.snow']), spacing: 8, size: 96 };
    const { heights, cover, relief } = surveyLand(land, grid);
    const { size, spacing } = grid;
    const gains = { ribs: [0, 0, 0], hollows: [0, 0, 0] };
    for (let at = size; at < size * (size - 1); at++) {
      if (at % size === 0 || at % size === size - 1) continue;
      const [west, east, south, north] = [-1, 1, -size, size].map((step) => heights[at + step]);
      const sag = (west + east + south + north) / 4 - heights[at];
      if (Math.abs(sag) < 0.3) continue;
      const [x, z] = [grid.x + (at % size) * spacing, grid.z + Math.floor(at / size) * spacing];
      const [damp, grove, patch] = [land.rules.damp, land.rules.grove, land.rules.patch].map((noise) => noise.at(x, z));
      const slope = Math.hypot(east - west, north - south) / (2 * spacing);
      const unbent = emptyCover();
      land.rules.decide(
        { ...emptySite(), height: heights[at], waterAltitude: 0, slope, hollow: 0, damp, grove, patch },
        unbent,
      );
      const sums = sag > 0 ? gains.hollows : gains.ribs;
      sums[0] += cover[4 * at + 2] / 255 - unbent.rock;
      sums[1] += cover[4 * at + 3] / 255 - unbent.snow;
      sums[2] += relief[4 * at + 3] / 255 - unbent.moisture;
    }
    const signs = (sums: number[]): number[] => sums.map((sum) => (Math.abs(sum) > 5 ? Math.sign(sum) : 0));
    expect([signs(gains.ribs), signs(gains.hollows)]).toEqual([
      [1, -1, -1],
      [-1, 1, 1],
    ]);
  });

  test('has bare rock on its cliffs', () => {
    const land = landOf().bare;
    const cliffs = range(3600)
      .map((at) => [211 * (at % 60), 223 * Math.floor(at / 60)])
      .filter(([x, z]) => slopeAt(land, x, z) > slopeOf(60));
    expect(cliffs.length).toBeGreaterThan(0);
    expect(cliffs.filter(([x, z]) => groundAt(land, x, z).rock < 0.5).length / cliffs.length).toBeLessThan(0.05);
  });
});

describe('cover', () => {
  const BANDS = { 'cover.sand': 3, 'cover.rock': 300, 'cover.snow': 500, 'forest.cover': 0 };

  function coverOf(edits: Edits): (site: Partial<Site>) => Cover {
    const { rules } = landOf({ ...BANDS, ...edits });
    return (site) => {
      const cover = emptyCover();
      rules.decide(
        { ...emptySite(), height: 0, waterAltitude: 0, slope: 0.1, hollow: 0, damp: 0, grove: 0, patch: 0, ...site },
        cover,
      );
      return cover;
    };
  }
  const band = (cover: Cover): string =>
    (['snow', 'rock', 'sand'] as const).find((name) => cover[name] > 0.5) ?? 'grass';

  test.each([0, 80])('without noise or relief it is four level bands above water at %d m', (water) => {
    const at = coverOf({ 'cover.relief': 0, 'cover.edgeNoise': 0, 'water.level': water });
    for (const site of [{}, { slope: 3, hollow: 0.9, patch: 0.6 }]) {
      const bands = [2.9, 3.1, 299, 301, 499, 501].map((above) => band(at({ ...site, height: water + above })));
      expect(bands).toEqual(['sand', 'grass', 'grass', 'rock', 'rock', 'snow']);
    }
  });

  test('noise moves every border both ways', () => {
    const at = coverOf({ 'cover.relief': 0, 'cover.edgeNoise': 1 });
    for (const border of [3, 300, 500]) {
      for (const height of [0.95 * border, 1.05 * border])
        expect(band(at({ height, patch: -0.6 }))).not.toBe(band(at({ height, patch: 0.6 })));
    }
  });

  test('rock favours steep and convex ground, and snow and lush grass favour hollows', () => {
    const at = coverOf({ 'cover.relief': 1, 'cover.cliffs': 45 });
    expect([0.5, 1.5].map((slope) => band(at({ height: 50, slope })))).toEqual(['grass', 'rock']);
    expect([0.6, -0.6].map((hollow) => band(at({ height: 50, slope: 1, hollow })))).toEqual(['grass', 'rock']);
    expect([0.6, -0.6].map((hollow) => band(at({ height: 500, hollow })))).toEqual(['snow', 'rock']);
    expect(at({ height: 50, hollow: 0.6 }).moisture).toBeGreaterThan(at({ height: 50, hollow: -0.6 }).moisture);
  });
});
