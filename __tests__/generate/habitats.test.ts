import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { HERB_COLUMNS, HERB_TEXELS, paintHerbAtlas } from '../../src/generate/herbs/atlas.ts';
import { HABITATS } from '../../src/generate/herbs/communities.ts';
import { allotSpots, HERB_NAMES, HERB_PATCH, NO_HERB } from '../../src/generate/herbs/herbs.ts';
import { FLOORS } from '../../src/generate/land/channels.ts';
import { groundAt } from '../../src/generate/land/land.ts';
import { SHADE, surveyMeadow } from '../../src/generate/tiles/meadow.ts';
import { surveyLand } from '../../src/generate/tiles/survey.ts';
import { findTracks, TRACK_RANGE } from '../../src/generate/tiles/tracks.ts';
import { findPlace, landOf, range } from '../support/lands.ts';

const land = landOf({ seed: '16' }).bare;
const NAMES = Object.keys(FLOORS);

/** The floor that covers most of a spot. */
function floorAt(x: number, z: number, where = land): string {
  const { floor, cover } = surveyLand(where, { x, z, spacing: 1, size: 1 });
  const [sand, forest, rock, snow] = cover;
  if (Math.max(sand, rock, snow) > 127) return snow > 127 ? 'snow' : 'bare';
  return NAMES[floor.findIndex((share) => share > 127)] ?? (forest > 127 ? 'glade' : 'meadow');
}

describe('floors', () => {
  test('inside a wood, most trees stand on the floor of their own species', () => {
    const scatter = new Scatter(land);
    const trees = range(144)
      .flatMap((at) => scatter.trees({ x: 530 * (at % 12), z: 530 * Math.floor(at / 12), width: 40 }))
      .filter(({ x, z }) => groundAt(land, x, z).forest > 0.75);
    for (const [species, floor] of Object.entries({
      oak: 'leaves',
      spruce: 'needles',
      pine: 'heath',
      birch: 'glade',
    })) {
      const own = trees.filter(({ kind }) => land.catalogue.kinds[kind].species === species).slice(0, 150);
      expect(own.length).toBeGreaterThan(30);
      expect(own.filter(({ x, z }) => floorAt(x, z) === floor).length / own.length).toBeGreaterThan(0.5);
    }
  });

  test('ten minutes of walking cross at least three habitats, as a rule', () => {
    const crossed = range(20).map((walk) => {
      const isDry = (x: number): boolean => land.heightAt(x, 700 * walk) > 1;
      const steps = range(40).map((step) => 50 * step);
      return new Set(steps.filter(isDry).map((x) => floorAt(x, 700 * walk))).size;
    });
    expect(crossed.filter((count) => count >= 3).length).toBeGreaterThanOrEqual(18);
  });

  test('bogs are level, and neither they nor open heath are in a world that asks for none', () => {
    const without = landOf({ seed: '16', 'meadow.bog': 0, 'meadow.heath': 0 }).bare;
    const bog = findPlace((x, z) => land.heightAt(x, z) > 1 && floorAt(x, z) === 'bog');
    const heath = findPlace((x, z) => groundAt(land, x, z).forest < 0.3 && floorAt(x, z) === 'heath');
    expect(groundAt(land, bog.x, bog.z).slope).toBeLessThan(0.25);
    expect([bog, heath].map(({ x, z }) => floorAt(x, z, without))).not.toContainEqual(
      expect.stringMatching(/bog|heath/),
    );
  });

  test('two grids agree on the floor wherever they overlap', () => {
    const { x, z } = findPlace((x, z) => floorAt(x, z) === 'needles');
    const [wide, shifted] = [0, 13].map((by) =>
      surveyLand(land, { x: x - 20 + by, z: z - 20 + by, spacing: 1, size: 40 }),
    );
    const rowOf = ({ floor }, row: number, from: number) => [
      ...floor.subarray(4 * (40 * row + from), 4 * (40 * row + from + 27)),
    ];
    expect(range(27).map((row) => rowOf(shifted, row, 0))).toEqual(range(27).map((row) => rowOf(wide, row + 13, 13)));
  });
});

test('the ground is darkest at the foot of a trunk, and open where nothing stands near', () => {
  const { x, z } = findPlace((x, z) => Math.abs(groundAt(land, x, z).forest - 0.45) < 0.05 && land.heightAt(x, z) > 5);
  const { shade } = surveyMeadow(land, { x: x - 48, z: z - 48, spacing: 1, size: 96 });
  const shadeAt = (east: number, north: number, channel: number): number => {
    const [column, row] = [east - x, north - z].map((metres) => Math.floor(((metres + 48.5) / 96) * shade.width));
    return shade.data[4 * (row * shade.width + column) + channel] / 255;
  };
  const scatter = new Scatter(land);
  const area = { x: x - 47, z: z - 47, width: 94 };
  const trunks = scatter
    .trees(area)
    .filter(({ kind, scale }) => land.catalogue.kinds[kind].surface === 'tree' && scale > 0.9);
  expect(trunks.length).toBeGreaterThan(3);
  for (const trunk of trunks)
    expect(Math.min(...Object.values(SHADE).map((at) => shadeAt(trunk.x, trunk.z, at)))).toBeGreaterThan(0.3);

  const everything = [...scatter.trees(area), ...scatter.undergrowth(area)];
  const open = range(3600)
    .map((at) => [x - 30 + (at % 60), z - 30 + Math.floor(at / 60)])
    .filter(([east, north]) => everything.every((plant) => Math.hypot(plant.x - east, plant.z - north) > 6));
  expect(open.length).toBeGreaterThan(20);
  expect(open.filter(([east, north]) => shadeAt(east, north, SHADE.contact) > 0).length / open.length).toBeLessThan(
    0.05,
  );
});

test('tracks are as wide on a hillside as on the level, and keep off cliffs', () => {
  const slopes = [0.05, 0.4, 1.2].map((slope) => {
    const survey = surveyLand(land, { x: 0, z: 0, spacing: 1, size: 160 });
    survey.heights = survey.heights.map((_, at) => slope * (at % 160));
    survey.cover.fill(0);
    const { distances, wear } = findTracks(land, survey);
    const on = range(160 * 160).filter((at) => Math.abs(distances[at]) < 0.1 && at % 160 > 1 && at % 160 < 158);
    // A true distance grows by a metre for each metre across.
    const growths = on.map(
      (at) =>
        (TRACK_RANGE / 2) *
        Math.hypot(distances[at + 1] - distances[at - 1], distances[at + 160] - distances[at - 160]),
    );
    return {
      isTrue: growths.filter((growth) => Math.abs(growth - 1) < 0.1).length > 0.9 * on.length,
      isWorn: on.some((at) => wear[at] > 0),
    };
  });
  expect(slopes).toEqual([true, true, false].map((isWorn) => ({ isTrue: true, isWorn })));
});

describe('herbs', () => {
  test('every community gets as many of each herb as it asks for', () => {
    for (const community of Object.values(HABITATS).flat()) {
      const names = allotSpots(community).flatMap((kind) => (kind === NO_HERB ? [] : HERB_NAMES[kind]));
      for (const [name, density] of Object.entries(community))
        expect(Math.abs(names.filter((own) => own === name).length - density * HERB_PATCH ** 2)).toBeLessThan(2);
    }
  });

  test('distance keeps the mix of a community, and drops its small herbs first', () => {
    const names = allotSpots({ cone: 1, grass: 3, daisy: 1 }).map((kind) => HERB_NAMES[kind]);
    expect(names.slice(0, 12).filter((name) => name === 'daisy')).toHaveLength(3);
    expect(names.indexOf('cone')).toBe(4 * HERB_PATCH ** 2);
  });

  test('no card cuts its drawing, and every flower head is joined to the ground', () => {
    const { atlas, cards } = paintHerbAtlas();
    const rowOf = (texel: number) => Math.floor(texel / HERB_TEXELS);
    const NEIGHBOURS = range(9).map((at) => (Math.floor(at / 3) - 1) * HERB_TEXELS + (at % 3) - 1);
    cards.forEach(([foot, top, height], cell) => {
      const corner = (Math.floor(cell / HERB_COLUMNS) * atlas.width + (cell % HERB_COLUMNS)) * HERB_TEXELS;
      const alphaAt = (texel: number) =>
        atlas.data[4 * (corner + rowOf(texel) * atlas.width + (texel % HERB_TEXELS)) + 3];
      const drawn = range(HERB_TEXELS ** 2).filter((texel) => alphaAt(texel) > 115);
      const cut = drawn.filter((texel) => {
        const [across, up] = [Math.abs((texel % HERB_TEXELS) / HERB_TEXELS - 0.5), rowOf(texel) / HERB_TEXELS / height];
        return up > 1 || across > (foot + (top - foot) * up) / 2;
      });
      const joined = new Set(drawn.filter((texel) => rowOf(texel) < HERB_TEXELS / 4));
      for (const texel of joined)
        for (const step of NEIGHBOURS) if (alphaAt(texel + step) > 60) joined.add(texel + step);
      const loose = drawn.filter((texel) => !joined.has(texel));
      expect({ cell, cut: cut.length, floats: loose.length > 0.01 * drawn.length }).toEqual({
        cell,
        cut: 0,
        floats: false,
      });
    });
  });
});
