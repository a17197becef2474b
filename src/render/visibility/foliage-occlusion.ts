import type { Flora } from '../../generate/catalogue/flora.ts';
import type { Placement } from '../../generate/catalogue/placement.ts';
import { BANDS, OPACITY_COLUMNS, OPACITY_ROWS } from '../../generate/textures/silhouette.ts';
import type { Vector } from '../../generate/tree/transform-stack.ts';
import { RAYS, RAYS_PER_RADIAN, type Box, type Skyline } from './skyline.ts';

/** Above each of the skyline's rays stands a column of sight lines, evenly spaced in rise over run. */
const LINES = 128;
const LOWEST = -0.7;
const LINES_PER_TANGENT = 72;
/** A band of a tree is left out if less than this share of it would show between the leaves in front. */
const GLIMPSE = 0.05;
/** Far trees stand behind all the nearby ones, and the forest's floor shows in their place, so they may go sooner. */
const FAR_GLIMPSE = 0.2;
/** Land and water are left out only where no sight line has more chance than this of reaching them. */
const CLOSED = 0.12;
/** An impostor seen from more steeply above than this opens its bands to its full width; see `unpackImpostor`. */
export const FROM_ABOVE = 0.2;

export const ALL_BANDS = 2 ** BANDS - 1;

/** What the trees round the eye hide. It is filled afresh for each picture, with the nearest tree first. */
export class FoliageOcclusion {
  /** The chance that each sight line has missed every leaf so far, and the distance at which it closed. */
  private readonly chances = new Float32Array(RAYS * LINES);
  private readonly closedAt = new Float32Array(RAYS * LINES);
  private eye: Vector = { x: 0, y: 0, z: 0 };

  constructor(private readonly skyline: Skyline) {}

  clear(eye: Vector): void {
    this.eye = eye;
    this.chances.fill(1);
    this.closedAt.fill(Infinity);
  }

  /** Gives one bit for each band of a tree that can be seen, and lets those bands hide what comes after them. */
  add({ x, y, z, kind, scale }: Placement, { shapes, silhouettes }: Flora): number {
    const { eye, chances, closedAt, skyline } = this;
    const { heights, halfWidths, opacity } = silhouettes[kind];
    const distance = Math.sqrt((x - eye.x) ** 2 + (z - eye.z) ** 2);
    const radius = shapes[kind].radius * scale;
    if (distance <= radius) return ALL_BANDS;
    // From here on, places and sizes are counted in rays and lines.
    const bearing = RAYS + Math.atan2(x - eye.x, z - eye.z) * RAYS_PER_RADIAN;
    const reach = Math.atan(radius / distance) * RAYS_PER_RADIAN;
    // From above, a crown's depth adds to its height.
    const steepness = Math.max(0, eye.y - y) / distance;
    const foot = ((y - radius * steepness - eye.y) / distance - LOWEST) * LINES_PER_TANGENT;
    const height = ((shapes[kind].height * scale + 2 * radius * steepness) / distance) * LINES_PER_TANGENT;
    const step = skyline.stepAt(distance - radius);

    let seen = 0;
    for (let band = 0; band < BANDS; band++) {
      const low = foot + height * heights[band];
      const high = foot + height * heights[band + 1];
      const wide = steepness > FROM_ABOVE ? reach : 0.5 * reach * (halfWidths[band] + halfWidths[band + 1]);
      if (low < 0 || high > LINES - 1) {
        seen |= 1 << band;
        continue;
      }
      const firstRay = Math.round(bearing - wide);
      const lastRay = Math.round(bearing + wide);
      const firstLine = Math.round(low);
      const lastLine = Math.round(high);
      let allowance = GLIMPSE * (lastRay - firstRay + 1) * (lastLine - firstLine + 1);
      for (let turn = firstRay; turn <= lastRay && allowance >= 0; turn++) {
        const ray = turn % RAYS;
        const ground = Math.floor((skyline.groundLine(ray, step) - LOWEST) * LINES_PER_TANGENT);
        for (let line = ground > firstLine ? ground : firstLine; line <= lastLine; line++)
          allowance -= chances[ray * LINES + line];
      }
      if (allowance < 0) seen |= 1 << band;
    }

    // That depth says where a crown may show. Only its side view is sure to hide anything.
    const sureFoot = ((y - eye.y) / distance - LOWEST) * LINES_PER_TANGENT;
    const sureHeight = ((shapes[kind].height * scale) / distance) * LINES_PER_TANGENT;
    for (let band = 0; band < BANDS; band++) {
      if ((seen & (1 << band)) === 0) continue;
      const firstLine = Math.max(0, Math.ceil(sureFoot + sureHeight * heights[band]));
      const endLine = Math.min(LINES, Math.ceil(sureFoot + sureHeight * heights[band + 1]));
      for (let turn = Math.floor(bearing - reach) + 1; turn < bearing + reach; turn++) {
        const column = Math.floor((OPACITY_COLUMNS * Math.abs(turn - bearing)) / reach);
        for (let line = firstLine, at = (turn % RAYS) * LINES + line; line < endLine; line++, at++) {
          chances[at] *=
            1 - opacity[Math.floor((OPACITY_ROWS * (line - sureFoot)) / sureHeight) * OPACITY_COLUMNS + column];
          if (chances[at] < CLOSED && closedAt[at] > distance) closedAt[at] = distance;
        }
      }
    }
    return seen;
  }

  /** Whether every sight line in and round a box ends before it. The skyline must have been asked about it just before. */
  hides({ y, halfY }: Box, isFarTrees: boolean): boolean {
    const { skyline, chances, closedAt, eye } = this;
    const { firstRay, lastRay, nearest, furthest } = skyline;
    if (nearest <= 0) return false;
    const low = (y - halfY - eye.y) / (y - halfY > eye.y ? furthest : nearest);
    const high = (y + halfY - eye.y) / (y + halfY > eye.y ? nearest : furthest);
    const lastLine = Math.ceil((high - LOWEST) * LINES_PER_TANGENT);
    const step = skyline.stepAt(nearest);
    for (let turn = firstRay; turn <= lastRay; turn++) {
      const ray = turn % RAYS;
      const ground = skyline.groundLine(ray, step);
      if (ground >= high) continue;
      const firstLine = Math.floor((Math.max(low, ground) - LOWEST) * LINES_PER_TANGENT);
      if (firstLine < 0 || lastLine >= LINES) return false;
      for (let at = ray * LINES + lastLine; at >= ray * LINES + firstLine; at--) {
        if (isFarTrees ? chances[at] > FAR_GLIMPSE : closedAt[at] > nearest) return false;
      }
    }
    return true;
  }
}
