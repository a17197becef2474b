import { solidsOf, type Solid } from '../../catalogue/collider.ts';
import type { Placement } from '../../catalogue/placement.ts';
import type { Area } from '../../grid.ts';
import { CHANNELS } from '../../land/channels.ts';
import type { Land } from '../../land/land.ts';
import { isIn } from '../../regions/bounds.ts';
import { STREAM_STEP } from '../../regions/drainage/stream-line.ts';
import type { Stream, StreamPoint } from '../../regions/plan.ts';
import { lengthOf, wave } from '../../regions/polyline.ts';
import { clamp, lerp, smoothstep } from '../../scalar.ts';
import type { Survey } from '../survey.ts';
import { presenceBeside, presenceOverStillWater, receiverOf } from './mouths.ts';
import { levelAt, sectionAt, sectionsOf, type Section } from './stream-sections.ts';
import { rocksNear, wakeAt } from './wakes.ts';
import { WaterMeshBuilder, type WaterMesh } from './water-mesh.ts';

/** What each attribute holds is named in shaders/stream.glsl. */
export const STREAM_LAYOUT = [
  ['position', 3],
  ['current', 4],
  ['course', 4],
  ['body', 4],
] as const;

/** Where a ribbon has vertices, in half widths from its middle, by the tile's spacing. The finest reach into the banks. */
const COLUMNS: Record<number, number[]> = {
  1: [-1.3, -0.98, -0.74, -0.5, -0.25, 0, 0.25, 0.5, 0.74, 0.98, 1.3],
  2: [-1, -0.6, 0.6, 1],
};
const EDGES = [-1, 1];
/** A rounded bed's mean depth, as a share of its middle's. */
const MEAN_FULLNESS = 2 / 3;
/** The finest tiles have this many rows from one point to the next: on the level, and by a drop of over `step` metres. */
const ROWS = { level: 3, stepped: 7, step: 0.25 };
/** Water overshoots a drop by this many points, and not at all this many half widths from its middle. */
const THROW = { points: 0.75, across: 1.6, taps: 5 };
/** A lip is uneven, so the throw varies by this share, in tongues this many metres wide that shift every so many points. */
const TONGUES = { share: 0.75, width: 0.8, points: 6 };
/** A tall fall spreads into a veil, this much wider on each side, between these drops. All in metres. */
const VEIL = { halfWidth: 2.6, from: 8, to: 70 };
/** The middle of a stream is never drawn shallower than this, in metres, however the ground's lattice cuts its bed. */
const FILM = 0.1;
/** A stream fades in and out over this many points at its ends. */
const END_POINTS = 2;
/** The trees that a stream mirrors stand this many metres from its middle. */
const WOOD_DISTANCE = 6;

/** The ground of one tile, as it is drawn. */
export interface DrawnGround {
  land: Land;
  area: Area;
  survey: Survey;
  plants: Placement[];
  /** Takes metres in the world. Beyond the tile, it gives the height of the border. */
  heightAt(x: number, z: number): number;
}

/**
 * The mean level over the `reach` points just upstream. That is never below the level here, so it rounds the lip of a
 * drop and carries the water clear of the rock.
 */
function thrownLevel(sections: Section[], along: number, reach = THROW.points): number {
  let sum = 0;
  for (let tap = 0.5; tap < THROW.taps; tap++) sum += levelAt(sections, along - (reach * tap) / THROW.taps);
  return sum / THROW.taps;
}

/** The sine of the surface's slope. */
function steepnessAt(sections: Section[], along: number): number {
  const drop = thrownLevel(sections, along - 0.25) - thrownLevel(sections, along + 0.25);
  return drop / lengthOf(drop, 0.5 * STREAM_STEP);
}

/** How much forest stands on both banks, from 0 to 1. */
function forestBeside({ grid, cover }: Survey, { x, z, headingX, headingZ }: Section): number {
  const sampleAt = (metres: number): number => clamp(Math.round(metres / grid.spacing), 0, grid.size - 1);
  const forestAt = (aside: number): number => {
    const sample = sampleAt(z + headingX * aside - grid.z) * grid.size + sampleAt(x - headingZ * aside - grid.x);
    return cover[4 * sample + CHANNELS.forest.component] / 255;
  };
  return (forestAt(WOOD_DISTANCE) + forestAt(-WOOD_DISTANCE)) / 2;
}

/** Where a stretch has its rows, counted in points. */
function rowsBetween(sections: Section[], first: number, last: number, spacing: number): number[] {
  const rows = [];
  for (let at = first; at < last; at++) {
    const isStepped = levelAt(sections, at - 1) - levelAt(sections, at + 1) > ROWS.step;
    const count = isStepped ? ROWS.stepped : ROWS.level;
    if (spacing === 1) for (let row = 0; row < count; row++) rows.push(at + row / count);
    else if ((at - first) % Math.ceil(spacing / 2 / STREAM_STEP) === 0) rows.push(at);
  }
  return [...rows, last];
}

/** One stream's surface on one tile. */
class Ribbon {
  private readonly isFine: boolean;
  private readonly columns: number[];

  constructor(
    private readonly ground: DrawnGround,
    private readonly builder: WaterMeshBuilder,
    private readonly sections: Section[],
    private readonly receiver: StreamPoint[],
    private readonly solids: Solid[],
  ) {
    this.isFine = ground.survey.grid.spacing === 1;
    this.columns = COLUMNS[ground.survey.grid.spacing] ?? EDGES;
  }

  /** Adds the stretch between two points. */
  add(first: number, last: number): void {
    const rows = rowsBetween(this.sections, first, last, this.ground.survey.grid.spacing);
    for (const along of rows) this.addRow(along);
    this.builder.joinRows(rows.length, this.columns.length);
  }

  private addRow(along: number): void {
    const { sections, ground } = this;
    const { land, area, survey } = ground;
    const section = sectionAt(sections, along);
    const { headingX, headingZ, speed, travel } = section;
    const halfWidth = section.width / 2 + VEIL.halfWidth * smoothstep(VEIL.from, VEIL.to, section.fallen);
    const steepness = steepnessAt(sections, along);
    const wooded = forestBeside(survey, section);
    const rocks = rocksNear(this.solids, section);
    const ends = smoothstep(0, END_POINTS, Math.min(along, sections.length - 1 - along));

    for (const across of this.columns) {
      const x = section.x - headingZ * across * halfWidth;
      const z = section.z + headingX * across * halfWidth;
      const fullness = this.columns === EDGES ? MEAN_FULLNESS : 1 - across * across;
      let depth = section.depth * fullness + FILM;
      let y: number;
      if (this.isFine) {
        // The true ground is the same for both tiles at a border, and near the eye it is the drawn ground too.
        const bed = land.heightAt(x, z);
        const tongue = 1 + TONGUES.share * wave((across * halfWidth) / TONGUES.width + along / TONGUES.points, 0);
        y = thrownLevel(sections, along, THROW.points * tongue * Math.min(1, THROW.across - Math.abs(across)));
        if (fullness > 0.5) y = Math.max(y, bed + FILM * fullness);
        depth = Math.min(y - bed, depth + FILM * steepness);
      } else {
        // A coarse tile may have lost the bed, so the water lies on whatever ground it draws.
        const bed = ground.heightAt(x, z);
        y = clamp(section.y, bed, bed + section.depth);
      }
      const froth = Math.max(section.froth, wakeAt(rocks, section, area, x, z));
      const own = ends * presenceBeside(this.receiver, x, z);
      const presence = own * presenceOverStillWater(land, section.y, x, z);
      // Foam runs on over still water.
      const foamPresence = lerp(presence, own, Math.sqrt(froth));
      const { vertices } = this.builder;
      vertices.push(x - area.x, y, z - area.z, headingX, headingZ, speed, steepness);
      vertices.push(across, halfWidth, travel, wooded, depth, froth, presence, foamPresence);
    }
  }
}

/** A ribbon for each stretch of stream in a tile. What lies between two points belongs to the tile that has its middle. */
export function buildStreamMesh(ground: DrawnGround, streams: Stream[]): WaterMesh | undefined {
  const { land, area, plants } = ground;
  const { spacing } = ground.survey.grid;
  const { kinds } = land.catalogue;
  const rocks = spacing === 1 && streams.length > 0 ? plants.filter(({ kind }) => kinds[kind].surface === 'rock') : [];
  const solids = rocks.flatMap((rock) => solidsOf(kinds[rock.kind].collider, rock));
  const builder = new WaterMeshBuilder(STREAM_LAYOUT);
  for (const stream of streams) {
    const { points } = stream;
    const ribbon = new Ribbon(ground, builder, sectionsOf(stream), receiverOf(stream, streams), solids);
    const isOwn = (at: number): boolean =>
      at + 1 < points.length &&
      isIn({ x: (points[at].x + points[at + 1].x) / 2, z: (points[at].z + points[at + 1].z) / 2 }, area);
    for (let first = 0, last = 0; first < points.length; first = ++last) {
      while (isOwn(last)) last++;
      if (last > first) ribbon.add(first, last);
    }
  }
  // The shader widens a far stream by less than this.
  return builder.finish(area.width, spacing);
}
