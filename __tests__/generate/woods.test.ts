import type { Placement } from '../../src/generate/catalogue/placement.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { groundAt, type Land } from '../../src/generate/land/land.ts';
import { rgb } from '../../src/params/field.ts';
import { SHRUB_NAMES, speciesOf } from '../../src/params/species.ts';
import { landOf, range } from '../support/lands.ts';

const WIDTH = 96;
const land = landOf().bare;
const speciesAt = ({ kind }: Placement): string => land.catalogue.kinds[kind].species!;
const apart = (a: Placement, b: Placement): number => Math.hypot(a.x - b.x, a.z - b.z);
const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / items.length;

/** The woody plants of a hundred plots, far apart. */
function plotsOf(world: Land): Record<'trees' | 'low', Placement[]>[] {
  const scatter = new Scatter(world);
  return range(100).map((at) => {
    const area = { x: 570 * (at % 10), z: 570 * Math.floor(at / 10), width: WIDTH };
    const low = scatter.undergrowth(area).filter(({ kind }) => world.catalogue.kinds[kind].surface === 'tree');
    return { trees: scatter.trees(area), low };
  });
}
const plots = plotsOf(land);
const trees = plots.flatMap((plot) => plot.trees);
const low = plots.flatMap((plot) => plot.low);

test('a wood has saplings and a few veterans, and none too large for an impostor to hold', () => {
  expect(shareOf(trees, ({ scale }) => scale > 1.5)).toBeGreaterThan(0.01);
  expect(shareOf(trees, ({ scale }) => scale > 1.5)).toBeLessThan(0.1);
  expect(Math.max(...trees.map(({ scale }) => scale))).toBeLessThan(2);
  expect(shareOf(low, (plant) => speciesAt(plant) === 'spruce' && plant.scale < 0.4)).toBeGreaterThan(0.1);
});

test('hardly a birch grows through an oak', () => {
  const tangled = plots.flatMap((plot) =>
    plot.trees.filter(
      (oak) =>
        speciesAt(oak) === 'oak' && plot.trees.some((other) => speciesAt(other) === 'birch' && apart(oak, other) < 4.5),
    ),
  );
  const oaks = trees.filter((tree) => speciesAt(tree) === 'oak');
  expect(oaks.length).toBeGreaterThan(200);
  expect(tangled.length / oaks.length).toBeLessThan(0.005);
});

test('shrubs in the open gather in clumps, where an even sprinkle leaves them alone', () => {
  const inCompany = (all: typeof plots): number =>
    shareOf(
      all.flatMap((plot) =>
        plot.low
          .filter(({ x, z }) => groundAt(land, x, z).forest < 0.2)
          .map((plant) => plot.low.some((other) => other !== plant && apart(plant, other) < 4.5)),
      ),
      Boolean,
    );
  expect(inCompany(plots)).toBeGreaterThan(0.8);
  expect(inCompany(plotsOf(landOf({ 'forest.layers': 0 }).bare))).toBeLessThan(0.2);
});

test('every shrub grows somewhere: hazel by oaks, and mountain pine on the heights', () => {
  expect(low.map(speciesAt)).toEqual(expect.arrayContaining(SHRUB_NAMES));
  const hazelsUnder = (name: string): number => {
    const stands = plots.filter(
      (plot) => plot.trees.length > 40 && shareOf(plot.trees, (tree) => speciesAt(tree) === name) > 0.6,
    );
    return shareOf(
      stands.flatMap((plot) => plot.low),
      (plant) => speciesAt(plant) === 'hazel',
    );
  };
  expect(hazelsUnder('oak')).toBeGreaterThan(3 * hazelsUnder('spruce'));
  const lowestPine = Math.min(...low.filter((plant) => speciesAt(plant) === 'mugo').map(({ y }) => y));
  expect(lowestPine).toBeGreaterThan(0.6 * land.params['forest.treeLine']);
});

test.each(['oak', 'birch', 'willow'])('the yellowest %s is still green in summer', (name) => {
  const [red, green] = rgb(speciesOf(land.params, name).leafAccent);
  expect(red / green).toBeLessThan(0.85);
});
