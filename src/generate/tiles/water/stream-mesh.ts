import { CHANNELS } from '../../land/channels.ts';
import type { Land } from '../../land/land.ts';
import { isIn } from '../../regions/bounds.ts';
import { STREAM_STEP } from '../../regions/drainage/stream-line.ts';
import type { Stream, StreamPoint } from '../../regions/plan.ts';
import { distanceBetween, lengthOf } from '../../regions/polyline.ts';
import { clamp, lerp, smoothstep } from '../../scalar.ts';
import type { Survey } from '../survey.ts';
import { sectionAt, sectionsOf, valueAt, type Section } from './stream-sections.ts';
import { tarnPresence } from './tarn-mesh.ts';
import { WaterMeshBuilder, type WaterMesh } from './water-mesh.ts';

/** What each attribute holds is named in shaders/stream.glsl. */
export const STREAM_LAYOUT = [
  ['position', 3],
  ['current', 4],
  ['course', 4],
  ['body', 4],
] as const;
const STRIDE = 15;

/** Where a ribbon has vertices, in half widths from its middle. On the finest tiles it reaches into both banks. */
const FINE_COLUMNS = [-1.3, -0.95, -0.65, -0.3, 0.3, 0.65, 0.95, 1.3];
const COARSE_COLUMNS = [-1, -0.6, 0.6, 1];
/** The finest tiles have this many rows from one point to the next: on the level, and where it drops over `STEP` metres. */
const ROWS = { level: 2, stepped: 6 };
const STEP = 0.25;
/** Water overshoots a drop by up to this many points, which rounds its lip and carries it clear of the rock. */
const THROW = 0.75;
const THROW_TAPS = 5;
/** The middle of a stream is never drawn shallower than this, in metres, however the ground's lattice cuts its bed. */
const FILM = 0.1;
/** A stream fades into still water over its last so many metres of descent, and its foam over its last points. */
const MOUTH = { descent: 0.14, points: 2 };
/** A spring wells up over this many points. */
const SPRING_POINTS = 2;
/** Only the last so many points of a tributary can lie in the stream that it joins. */
const JOINING_POINTS = 14;
/** It has faded out this far inside that stream's edge, in metres. */
const JOINING_BLEND = 0.9;

/** The ground of one tile, as it is drawn. */
export interface DrawnGround {
  land: Land;
  survey: Survey;
  /** Takes metres in the world. Beyond the tile, it gives the height of the border. */
  heightAt(x: number, z: number): number;
}

/** The points near a stream's end that belong to a stream which runs on from there. */
function receivingPoints(stream: Stream, all: Stream[]): StreamPoint[] {
  const end = stream.points.at(-1)!;
  const isNear = (point: StreamPoint): boolean => distanceBetween(point, end) < JOINING_POINTS * STREAM_STEP;
  const runsOn = ({ points }: Stream): boolean =>
    points.some((point, at) => at < points.length - 1 && distanceBetween(point, end) < STREAM_STEP / 2);
  return all.filter((other) => other !== stream && runsOn(other)).flatMap(({ points }) => points.filter(isNear));
}

/** How far a spot lies inside the water that runs through `points`, in metres. */
function insideBy(points: StreamPoint[], x: number, z: number): number {
  let inside = -Infinity;
  for (let at = 1; at < points.length; at++) {
    const [from, to] = [points[at - 1], points[at]];
    const [east, north] = [to.x - from.x, to.z - from.z];
    const share = clamp(((x - from.x) * east + (z - from.z) * north) / (east * east + north * north), 0, 1);
    inside = Math.max(inside, from.width / 2 - lengthOf(from.x + share * east - x, from.z + share * north - z));
  }
  return inside;
}

/** The mean level over the stretch just upstream, which is never below the level here. */
function thrownLevel(sections: Section[], along: number, reach: number): number {
  let sum = 0;
  for (let tap = 0; tap < THROW_TAPS; tap++) sum += valueAt(sections, along - (reach * (tap + 0.5)) / THROW_TAPS, 'y');
  return sum / THROW_TAPS;
}

/** How much of a stream shows over the still water that it enters or leaves. */
function presenceOverStillWater({ regions, seaLevel }: Land, level: number, x: number, z: number): number {
  const tarn = regions!.at(x, z).tarnAt(x, z);
  const above = smoothstep(0, MOUTH.descent, level - (tarn?.level ?? seaLevel));
  return tarn ? Math.max(above, 1 - tarnPresence(tarn, x, z)) : above;
}

function forestAt({ grid, cover }: Survey, x: number, z: number): number {
  const [column, row] = [x - grid.x, z - grid.z].map((metres) =>
    clamp(Math.round(metres / grid.spacing), 0, grid.size - 1),
  );
  return cover[4 * (row * grid.size + column) + CHANNELS.forest.component] / 255;
}

class Ribbon {
  readonly columns: number[];
  private readonly sections: Section[];
  private readonly receiver: StreamPoint[];
  private readonly isFine: boolean;

  constructor(
    private readonly ground: DrawnGround,
    private readonly builder: WaterMeshBuilder,
    stream: Stream,
    all: Stream[],
  ) {
    this.sections = sectionsOf(stream);
    this.receiver = receivingPoints(stream, all);
    this.isFine = ground.survey.grid.spacing === 1;
    this.columns = this.isFine ? FINE_COLUMNS : COARSE_COLUMNS;
  }

  /** Adds the stretch between two points. */
  add(first: number, last: number): void {
    const { sections, isFine } = this;
    const stride = Math.max(1, Math.floor(this.ground.survey.grid.spacing / (2 * STREAM_STEP)));
    const rows = [];
    for (let at = first; at < last; at++) {
      const isStepped = sections[Math.max(0, at - 1)].y - sections[at + 1].y > STEP;
      const count = isStepped ? ROWS.stepped : ROWS.level;
      if (isFine) for (let row = 0; row < count; row++) rows.push(at + row / count);
      else if ((at - first) % stride === 0) rows.push(at);
    }
    rows.push(last);
    for (const along of rows) this.addRow(along);
    this.builder.joinRows(rows.length, this.columns.length);
  }

  private addRow(along: number): void {
    const { sections, isFine, ground } = this;
    const { land, survey } = ground;
    const section = sectionAt(sections, along);
    const { headingX, headingZ, speed, travel } = section;
    const halfWidth = section.width / 2;
    const toEnd = sections.length - 1 - along;
    const slope =
      (thrownLevel(sections, along - 0.25, THROW) - thrownLevel(sections, along + 0.25, THROW)) / (STREAM_STEP / 2);
    const steepness = slope / lengthOf(1, slope);
    const wooded =
      (forestAt(survey, section.x - 6 * headingZ, section.z + 6 * headingX) +
        forestAt(survey, section.x + 6 * headingZ, section.z - 6 * headingX)) /
      2;
    const ends = smoothstep(0, SPRING_POINTS, along) * smoothstep(0, MOUTH.points, toEnd);

    for (const across of this.columns) {
      const x = section.x - headingZ * across * halfWidth;
      const z = section.z + headingX * across * halfWidth;
      const fullness = 1 - across * across;
      let [y, depth] = [section.y, section.depth * fullness];
      if (isFine) {
        // The true ground is the same for both tiles at a border, and near the eye it is the drawn ground too.
        const bed = land.heightAt(x, z);
        y = thrownLevel(sections, along, THROW * clamp(1.6 - Math.abs(across), 0, 1));
        if (fullness > 0.5) y = Math.max(y, bed + FILM * fullness);
        depth = Math.min(y - bed, depth + FILM * (1 + steepness));
      } else {
        const bed = ground.heightAt(x, z);
        y = clamp(y, bed, bed + section.depth);
        depth += FILM;
      }
      const inside = toEnd < JOINING_POINTS ? insideBy(this.receiver, x, z) : -Infinity;
      const own = ends * (1 - smoothstep(0, JOINING_BLEND, inside));
      const presence = own * presenceOverStillWater(land, section.y, x, z);
      const { vertices } = this.builder;
      vertices.push(x - survey.grid.x, y, z - survey.grid.z, headingX, headingZ, speed, steepness);
      vertices.push(
        across,
        halfWidth,
        travel,
        wooded,
        depth,
        section.froth,
        presence,
        lerp(presence, own, section.froth),
      );
    }
  }
}

/** A ribbon for each stretch of stream in a tile. A stretch between two points belongs to the tile that has its middle. */
export function buildStreamMesh(ground: DrawnGround, streams: Stream[]): WaterMesh | undefined {
  const { x, z, spacing, size } = ground.survey.grid;
  const area = { x, z, width: (size - 1) * spacing };
  const builder = new WaterMeshBuilder(STRIDE);
  for (const stream of streams) {
    const { points } = stream;
    const ribbon = new Ribbon(ground, builder, stream, streams);
    const isOwn = (at: number): boolean =>
      at + 1 < points.length &&
      isIn({ x: (points[at].x + points[at + 1].x) / 2, z: (points[at].z + points[at + 1].z) / 2 }, area);
    for (let first = 0, last = 0; first < points.length; first = ++last) {
      while (isOwn(last)) last++;
      if (last > first) ribbon.add(first, last);
    }
  }
  return builder.finish(area.width, spacing);
}
