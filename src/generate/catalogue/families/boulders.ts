import { gridIndices } from '../../grid.ts';
import type { Terrain } from '../../land/ground.ts';
import { createRandom, hash, seedNumber } from '../../random.ts';
import { smoothstep } from '../../scalar.ts';
import { VERTEX, type Shape } from '../../tree/shape.ts';
import type { Candidate, ScatterGrid } from '../candidate.ts';
import { NEAR_RANGE, type Family } from '../family.ts';
import { HIGHEST_ROLL, STEEPEST_REST, UNDERGROWTH } from '../habitat.ts';
import type { Placement } from '../placement.ts';

const BOULDER_KINDS = 3;
/** At scale 1, in metres. */
const BOULDER_RADIUS = 1;

const STONES: ScatterGrid = { tier: 'stones', cell: 2, gap: 1, salt: 0x3000 };
/** Nothing is laid deeper under water than this, in metres, where it would seldom be seen. */
const DEEPEST = { boulder: 6, stone: 5 };
/** Beds of stones follow the patch noise, this many times finer. */
const BED_FREQUENCY = 7;

/** Vertices along each side of the square that is folded round a boulder. */
const BOULDER_GRID = 11;
const FACETS = 17;
/** Higher values sharpen the edges between facets. */
const EDGE_HARDNESS = 26;
const SQUASH = 0.78;

/** A ball cut by random planes, with its edges worn round. */
export function buildBoulder(seed: number): Shape {
  const random = createRandom(seed);
  const planes = Array.from({ length: FACETS }, (_, facet) => {
    const y = 1 - (2 * facet + 1) / FACETS;
    const around = facet * 2.4 + 1.2 * random();
    const flat = Math.sqrt(1 - y * y);
    return {
      x: flat * Math.cos(around),
      y,
      z: flat * Math.sin(around),
      distance: BOULDER_RADIUS * (0.7 + 0.32 * random()),
    };
  });

  const vertices = new Float32Array(BOULDER_GRID ** 2 * VERTEX.stride);
  let reach = 0;
  for (let index = 0; index < BOULDER_GRID ** 2; index++) {
    // Rings of the square become latitudes: its centre is the top, and its border is buried.
    const u = (2 * (index % BOULDER_GRID)) / (BOULDER_GRID - 1) - 1;
    const v = (2 * Math.floor(index / BOULDER_GRID)) / (BOULDER_GRID - 1) - 1;
    const fromTop = Math.max(Math.abs(u), Math.abs(v)) * 2.5;
    const flat = Math.sin(fromTop) / (Math.hypot(u, v) || 1);
    const [x, y, z] = [u * flat, Math.cos(fromTop), v * flat];

    const pulls = planes.map(
      (plane) => (Math.max(0, plane.x * x + plane.y * y + plane.z * z) / plane.distance) ** EDGE_HARDNESS,
    );
    const radius = pulls.reduce((sum, pull) => sum + pull) ** (-1 / EDGE_HARDNESS);
    const [normalX, normalY, normalZ] = (['x', 'y', 'z'] as const).map((axis) =>
      planes.reduce((sum, plane, facet) => sum + plane[axis] * pulls[facet], 0),
    );
    const toUnit = 1 / Math.hypot(normalX, normalY / SQUASH, normalZ);
    const at = index * VERTEX.stride;
    reach = Math.max(reach, radius * Math.abs(Math.sin(fromTop)));
    vertices.set(
      [
        x * radius,
        y * radius * SQUASH + 0.15,
        z * radius,
        normalX * toUnit,
        (normalY / SQUASH) * toUnit,
        normalZ * toUnit,
      ],
      at,
    );
    vertices[at + VERTEX.traits] = Math.min(1, 0.7 + 0.5 * y);
  }
  const indices = gridIndices(BOULDER_GRID);
  return {
    vertices,
    indices,
    reducedStart: 0,
    woodEnd: indices.length,
    reducedEnd: indices.length,
    radius: reach,
    height: 1.1 * BOULDER_RADIUS,
  };
}

const pickKind = (candidate: Candidate, firstKind: number): number =>
  firstKind + Math.floor(candidate.random(3) * BOULDER_KINDS);

/** A few lie anywhere, more in patches and along the waterline, and most on rock. */
function placeBoulder({ params }: Terrain, candidate: Candidate, firstKind: number): Placement | undefined {
  if (candidate.roll >= HIGHEST_ROLL.boulder) return undefined;
  const { height, aboveWater, slope, rock } = candidate.ground();
  if (slope > STEEPEST_REST || aboveWater < -DEEPEST.boulder) return undefined;
  const onShore = Math.abs(aboveWater) < 0.8 ? 0.14 : 0;
  const chance = 0.055 + 0.2 * smoothstep(0.15, 0.5, candidate.patch()) + 0.4 * rock + onShore;
  if (candidate.roll >= chance * params['meadow.boulders']) return undefined;
  // A product of random numbers makes large ones rare. They sink deeper on a slope, so that no edge hangs in the air.
  const scale = 0.4 + 2.6 * candidate.random(4) * candidate.random(4) * candidate.random(7);
  return candidate.plant(pickKind(candidate, firstKind), height - scale * (0.08 + 0.4 * slope), scale);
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
    Array.from({ length: BOULDER_KINDS }, (_, variant) => ({
      name: `boulder ${variant + 1}`,
      // Trees count their seeds up from 0.
      build: () => buildBoulder(hash(-1 - variant, 0, seedNumber(params.seed))),
      surface: 'rock',
      colours: { body: params['colour.rock'] },
      collider: { shape: 'upright', radius: 0.85 * BOULDER_RADIUS, height: 0.8 * BOULDER_RADIUS },
      hasImpostor: false,
      range: NEAR_RANGE,
      showsUnderWater: true,
      showsInWaterPasses: true,
    })),
  scatter(terrain, firstKind) {
    if (terrain.params['meadow.boulders'] === 0) return [];
    return [
      { grid: UNDERGROWTH, place: (candidate) => placeBoulder(terrain, candidate, firstKind) },
      { grid: STONES, place: (candidate) => placeStone(terrain, candidate, firstKind) },
    ];
  },
};
