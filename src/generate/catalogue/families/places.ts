import type { Params } from '../../../params/schema.ts';
import { speciesOf, type Species } from '../../../params/species.ts';
import { createRandom, hashUnit } from '../../random.ts';
import type { PlaceKind, Site } from '../../regions/plan.ts';
import { buildTree } from '../../tree/mesh.ts';
import type { Shape } from '../../tree/shape.ts';
import { offsetFrom, turnToward } from '../bearing.ts';
import type { Box } from '../collider.ts';
import { builtKind, rockKind, type Family, type KindRow, type Plot } from '../family.ts';
import { fromTrail, groundUnder } from '../footing.ts';
import { standing, type Placement } from '../placement.ts';
import { buildHut, HEARTH, HUT_BOXES } from '../shapes/hut.ts';
import { cutRock, facetsOfBlock, type Facet } from '../shapes/rock.ts';
import { treeSeed } from './trees.ts';

/** Counted from the family's first kind. */
const [HUT, OAK, ALTAR, MENHIR] = [0, 1, 2, 3];
const MENHIR_KINDS = 3;

/** Half the extent of a standing stone and of the slab in a circle's middle, in metres. A stone's broad face looks along x. */
const MENHIR_SIZE = { x: 0.46, y: 2.1, z: 0.88 };
const ALTAR_SIZE = { x: 0.85, y: 0.5, z: 1.4 };
/** The share of a stone's height that stands above the ground. */
const EXPOSED = 0.8;
const CIRCLE = { radius: 6.4, fewest: 9, most: 12 };

/** An oak, as centuries in the open have made it. It is planted at `OAK_SCALE`. */
const ANCIENT: Partial<Species> = {
  height: 13,
  thickness: 1.1,
  flare: 0.45,
  roundness: 4,
  split: 0.35,
  roots: 7,
  gnarl: 0.3,
  crownBase: 0.2,
  crownWidest: 0.15,
  boughs: 18,
  boughLength: 11.5,
  boughAngle: 83,
  topAngle: 26,
  lift: 0.21,
  forks: 2,
  twigs: 5,
  twigLength: 0.46,
  leaves: 4,
  leafSize: 1.55,
};
const OAK_SCALE = 1.35;

/** A block whose top has split off aslant, and whose edges have been chipped. */
function buildMenhir(variant: number): Shape {
  const random = createRandom(70 + variant);
  const chips = Array.from({ length: 9 }, (_, chip): Facet => {
    const [around, y] = [2.4 * chip + random(), chip < 3 ? 0.72 + 0.2 * random() : 0.9 * random() - 0.3];
    const flat = Math.sqrt(1 - y * y);
    return { x: flat * Math.cos(around), y, z: flat * Math.sin(around), distance: 0.84 + 0.14 * random() };
  });
  const facets = [...facetsOfBlock(5, random), ...chips];
  return cutRock({
    facets,
    grid: 25,
    hardness: 34,
    size: MENHIR_SIZE,
    lift: (2 * EXPOSED - 1) * MENHIR_SIZE.y,
    age: 0.5,
  });
}

const buildAltar = (): Shape =>
  cutRock({
    facets: facetsOfBlock(6, createRandom(69)),
    grid: 19,
    hardness: 20,
    size: ALTAR_SIZE,
    lift: 0.15,
    age: 0.3,
  });

/** A little within a stone's extent, which only its corners reach. */
function stoneKind(row: KindRow, { x, z }: typeof ALTAR_SIZE, top: number): KindRow {
  const box: Box = { xs: [-0.85 * x, 0.85 * x], ys: [-1, top], zs: [-0.85 * z, 0.85 * z] };
  return { ...row, collider: { shape: 'boxes', boxes: [box] }, range: Infinity };
}

function ancientOak(params: Params): KindRow {
  const oak = { ...speciesOf(params, 'oak'), ...ANCIENT };
  return {
    name: 'ancient oak',
    build: () => buildTree(oak, treeSeed(params, -9)),
    surface: 'tree',
    species: 'oak',
    colours: { body: oak.barkColour, leaves: [oak.leafColour, oak.leafAccent] },
    collider: { shape: 'upright', radius: 1.6 * oak.thickness, height: oak.height },
    hasImpostor: true,
    range: Infinity,
    showsUnderWater: false,
    showsInWaterPasses: false,
  };
}

/** The two tallest flank the way in. The rest have settled and lean, and some are only stumps. */
function raiseCircle({ terrain, region }: Plot, site: Site, firstKind: number): Placement[] {
  const random = (stone: number, index: number): number => hashUnit(site.x + stone, site.z + index, terrain.seed);
  const count = CIRCLE.fewest + Math.floor(random(-1, 0) * (CIRCLE.most + 1 - CIRCLE.fewest));
  const entrance = turnToward(site, site.stand);
  const stones = Array.from({ length: count }, (_, stone): Placement => {
    const isPortal = stone === 0 || stone === count - 1;
    const bearing = entrance + (stone + 0.5 + (isPortal ? 0 : 0.3 * random(stone, 1) - 0.15)) / count;
    const spot = offsetFrom(site, bearing, CIRCLE.radius + 0.5 * random(stone, 2));
    const kind = firstKind + MENHIR + ((stone + count) % MENHIR_KINDS);
    const scale = isPortal ? 1.35 : random(stone, 3) < 0.15 ? 0.55 : 0.85 + 0.35 * random(stone, 4);
    const turn = (bearing + (random(stone, 5) < 0.5 ? 0.5 : 0) + 0.04 * random(stone, 6)) % 1;
    const [lean, tint] = [(isPortal ? 0.04 : 0.24) * (random(stone, 7) - 0.5), 0.4 * random(stone, 8)];
    return { ...standing(kind, spot, groundUnder(terrain, spot, MENHIR_SIZE.z).low, turn), scale, lean, tint };
  });
  const altar = standing(firstKind + ALTAR, site, terrain.heightAt(site.x, site.z), entrance);
  return [altar, ...stones.filter((stone) => fromTrail(region, stone) > 1.2 * MENHIR_SIZE.z * stone.scale)];
}

const BUILDERS: Partial<Record<PlaceKind, typeof raiseCircle>> = {
  hut: ({ terrain }, site, firstKind) => [
    standing(firstKind + HUT, site, terrain.heightAt(site.x, site.z), turnToward(site, site.stand)),
  ],
  'ancient tree': ({ terrain }, site, firstKind) => {
    const [turn, tint] = [1, 2].map((index) => hashUnit(site.x, site.z, terrain.seed + index));
    return [{ ...standing(firstKind + OAK, site, terrain.heightAt(site.x, site.z), turn), scale: OAK_SCALE, tint }];
  },
  'stone circle': raiseCircle,
};

/** Huts, ancient oaks and stone circles. They are listed with the trees, so that they show from as far. */
export const places: Family = {
  kinds: (params) => [
    { ...builtKind('hut', buildHut), collider: { shape: 'boxes', boxes: HUT_BOXES }, range: Infinity, hearth: HEARTH },
    ancientOak(params),
    stoneKind(rockKind('altar stone', buildAltar, params), ALTAR_SIZE, 0.65),
    ...Array.from({ length: MENHIR_KINDS }, (_, variant) =>
      stoneKind(
        rockKind(`standing stone ${variant + 1}`, () => buildMenhir(variant), params),
        MENHIR_SIZE,
        2 * EXPOSED * MENHIR_SIZE.y,
      ),
    ),
  ],
  furnish: {
    trees: (plot, firstKind) =>
      plot.region.plan.sites
        .filter((site) => plot.isNear(site, site.radius))
        .flatMap((site) => BUILDERS[site.kind]?.(plot, site, firstKind) ?? []),
  },
};
