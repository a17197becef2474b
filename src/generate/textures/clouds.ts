import { createRandom, type Random } from '../random.ts';
import { clamp } from '../scalar.ts';
import { createPicture, type Picture } from './picture.ts';
import { TILING_SIZE, tilingNoise } from './tiling.ts';

const CLOUD_COLUMNS = 2;
const CLOUD_ROWS = 4;
const WIDTH = 512;
const HEIGHT = 256;
/** Height of a cloud's flat base in its cell, in texels. */
const BASE = 40;

/** For each cloud, the radii in texels of its row of puffs, from left to right. 0 leaves a gap. */
const PROFILES = [
  [0, 18, 34, 58, 76, 66, 44, 40, 30, 18, 0],
  [20, 38, 48, 36, 22, 20, 40, 56, 46, 26, 0],
  [14, 24, 18, 0, 0, 24, 36, 30, 34, 20, 13],
  [0, 0, 30, 50, 52, 44, 60, 48, 24, 0, 0],
  [24, 50, 72, 54, 34, 36, 26, 20, 22, 15, 11],
  [12, 17, 22, 19, 26, 30, 24, 27, 18, 20, 12],
  [0, 22, 36, 30, 0, 0, 20, 42, 64, 46, 22],
  [12, 17, 26, 40, 38, 56, 50, 74, 52, 28, 0],
];

/** A ball of vapour, in texels, and the direction in which it bulges from the balls that it grew on. */
interface Puff {
  x: number;
  y: number;
  z: number;
  radius: number;
  outX: number;
  outY: number;
}

/** A row of large puffs, each budding smaller ones like a cauliflower. */
function growPuffs(random: Random, profile: number[]): Puff[] {
  const puffs: Puff[] = [];
  function addPuff(puff: Puff, generations: number): void {
    if (puff.y + puff.radius > HEIGHT - 4 || Math.abs(puff.x - WIDTH / 2) + puff.radius > WIDTH / 2 - 8) return;
    puffs.push(puff);
    for (let child = 0; generations > 0 && child < 7; child++) {
      const around = (random() - 0.5) * 3.9;
      const z = random() * 0.85;
      const [x, y] = [Math.sin(around), Math.cos(around)].map((value) => value * Math.sqrt(1 - z * z));
      const reach = 0.82 * puff.radius;
      const radius = puff.radius * (0.32 + 0.26 * random());
      const weight = 0.17 * generations;
      addPuff(
        {
          x: puff.x + x * reach * 1.15,
          y: puff.y + y * reach,
          z: puff.z + z * reach,
          radius,
          outX: puff.outX + weight * x,
          outY: puff.outY + weight * y,
        },
        generations - 1,
      );
    }
  }
  for (const [index, radius] of profile.entries()) {
    if (radius === 0) continue;
    const across = index / 5 - 1;
    addPuff(
      {
        x: WIDTH / 2 + 172 * across,
        y: BASE + radius * (0.25 + 0.5 * random()),
        z: 30 * random() - radius * 0.6,
        radius,
        outX: 0.3 * across,
        outY: -0.05,
      },
      3,
    );
  }
  return puffs;
}

/** Cumulus clouds seen from the side: the normal's x and y, height above the base, and density. */
export function paintClouds(): Picture {
  const picture = createPicture(WIDTH * CLOUD_COLUMNS, HEIGHT * CLOUD_ROWS);
  const random = createRandom(12);
  const wisps = tilingNoise(91, 8, 5);
  for (let cloud = 0; cloud < CLOUD_COLUMNS * CLOUD_ROWS; cloud++) {
    // Puffs are blended by weights that grow steeply toward the eye: a depth buffer with soft creases.
    const [weights, normalX, normalY, density] = Array.from({ length: 4 }, () => new Float32Array(WIDTH * HEIGHT));
    for (const puff of growPuffs(random, PROFILES[cloud])) {
      for (let y = Math.max(0, Math.ceil(puff.y - puff.radius)); y < puff.y + puff.radius; y++) {
        for (let x = Math.ceil(puff.x - puff.radius); x < puff.x + puff.radius; x++) {
          const [u, v] = [(x - puff.x) / puff.radius, (y - puff.y) / puff.radius];
          const inside = 1 - u * u - v * v;
          if (inside <= 0) continue;
          const at = y * WIDTH + x;
          const weight = inside * Math.exp(0.3 * (puff.z - 30 + puff.radius * Math.sqrt(inside)));
          const own = Math.min(0.6, 0.14 + puff.radius / 70);
          weights[at] += weight;
          normalX[at] += weight * (puff.outX + own * u);
          normalY[at] += weight * (puff.outY + own * v);
          density[at] += (inside * puff.radius) / 30;
        }
      }
    }
    const corner = Math.floor(cloud / CLOUD_COLUMNS) * HEIGHT * picture.width + (cloud % CLOUD_COLUMNS) * WIDTH;
    for (let at = 0; at < weights.length; at++) {
      const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
      const wisp = wisps[((y + cloud * 31) % TILING_SIZE) * TILING_SIZE + (x % TILING_SIZE)];
      const aboveBase = y - BASE + 9 * wisp + 14;
      const texel = (corner + y * picture.width + x) * 4;
      picture.data[texel] = 128 + (127 * normalX[at]) / (weights[at] || 1);
      picture.data[texel + 1] = 128 + (127 * normalY[at]) / (weights[at] || 1);
      picture.data[texel + 2] = 255 * (aboveBase / 90);
      picture.data[texel + 3] =
        255 * Math.min((1 - Math.exp(-density[at])) * (1 + 0.7 * wisp), clamp(aboveBase / 34, 0, 1));
    }
  }
  return picture;
}
