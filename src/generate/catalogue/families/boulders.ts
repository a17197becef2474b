import type { Terrain } from '../../land/ground.ts';
import { createRandom, hash, seedNumber } from '../../random.ts';
import { smoothstep } from '../../scalar.ts';
import type { Shape } from '../../tree/shape.ts';
import type { Candidate, ScatterGrid } from '../candidate.ts';
import { rockKind, type Family } from '../family.ts';
import { groundUnder } from '../footing.ts';
import { HIGHEST_ROLL, STEEPEST_REST, UNDERGROWTH } from '../habitat.ts';
import type { Placement } from '../placement.ts';
import { meshBlocks } from '../shapes/blocks.ts';
import { pileBoulder } from '../shapes/outcrops.ts';

const BOULDER_KINDS = 3;
/** At scale 1, in metres. */
const BOULDER = { radius: 1.2, height: 0.9 };

const STONES: ScatterGrid = { tier: 'stones', cell: 2, gap: 1, salt: 0x3000 };
/** Nothing is laid deeper under water than this, in metres, where it would seldom be seen. */
const DEEPEST = { boulder: 6, stone: 5 };
/** Beds of stones follow the patch noise, this many times finer. */
const BED_FREQUENCY = 7;

/** A cluster of broken stones. */
export function buildBoulder(seed: number): Shape {
  const random = createRandom(seed);
  return meshBlocks(pileBoulder(random), 0.3, random);
}

const pickKind = (candidate: Candidate, firstKind: number): number =>
  firstKind + Math.floor(candidate.random(3) * BOULDER_KINDS);

/** A few lie anywhere, more in patches and along the waterline, and most on rock. */
function placeBoulder(terrain: Terrain, candidate: Candidate, firstKind: number): Placement | undefined {
  if (candidate.roll >= HIGHEST_ROLL.boulder) return undefined;
  const { height, aboveWater, slope, rock } = candidate.ground();
  if (slope > STEEPEST_REST || aboveWater < -DEEPEST.boulder) return undefined;
  const onShore = Math.abs(aboveWater) < 0.8 ? 0.14 : 0;
  const chance = 0.055 + 0.2 * smoothstep(0.15, 0.5, candidate.patch()) + 0.4 * rock + onShore;
  if (candidate.roll >= chance * terrain.params['meadow.boulders']) return undefined;
  // A product of random numbers makes large ones rare. They sink deeper on a slope, so that no edge hangs in the air.
  const scale = 0.4 + 2.6 * candidate.random(4) * candidate.random(4) * candidate.random(7);
  const boulder = candidate.plant(pickKind(candidate, firstKind), height - scale * (0.08 + 0.4 * slope), scale);
  // The slope at its middle says nothing of a bank or a trail's edge beside it.
  const { x, z } = boulder;
  const region = terrain.regions?.at(x, z);
  if (region && (region.streams.find(x, z) || region.trails.find(x, z)))
    boulder.y = Math.min(boulder.y, groundUnder(terrain, boulder, 0.8 * scale).low + 0.15 * scale);
  return boulder;
}

/** Pebbles and scree lie in beds on sand and rock. In grass they are rare, and larger so as to show. */
function placeStone(terrain: Terrain, candidate: Candidate, firstKind: number): Placement | undefined {
  const { x, z } = candidate;
  const bed = 0.3 + 2 * smoothstep(-0.1, 0.3, terrain.rules.patch.at(BED_FREQUENCY * x, BED_FREQUENCY * z));
  const roll = candidate.roll / terrain.params['meadow.boulders'] / bed;
  if (roll >= 1) return undefined;
  const { aboveWater, slope, sand, rock, snow } = candidate.ground();
  const isBare = sand > 0.55 || (rock > 0.5 && snow < 0.6);
  if (slope > STEEPEST_REST || aboveWater < -DEEPEST.stone || roll > (isBare ? 1 : 0.04)) return undefined;
  const scale = (isBare ? 0.06 : 0.2) + 0.2 * candidate.random(4) * candidate.random(7);
  const stone = candidate.plant(pickKind(candidate, firstKind), 0, scale);
  // So small a thing would show the whole-metre grid.
  stone.x += 0.9 * candidate.random(8);
  stone.z += 0.9 * candidate.random(9);
  stone.y = terrain.heightAt(stone.x, stone.z);
  return stone;
}

/** Boulders, and the same shapes as pebbles. */
export const boulders: Family = {
  kinds: (params) =>
    Array.from({ length: BOULDER_KINDS }, (_, variant) => {
      // Trees count their seeds up from 0.
      const seed = hash(-1 - variant, 0, seedNumber(params.seed));
      return {
        ...rockKind(`boulder ${variant + 1}`, () => buildBoulder(seed), params),
        collider: { shape: 'blocks', blocks: pileBoulder(createRandom(seed)), ...BOULDER },
      };
    }),
  scatter(terrain, firstKind) {
    if (terrain.params['meadow.boulders'] === 0) return [];
    return [
      { grid: UNDERGROWTH, place: (candidate) => placeBoulder(terrain, candidate, firstKind) },
      { grid: STONES, place: (candidate) => placeStone(terrain, candidate, firstKind) },
    ];
  },
};
