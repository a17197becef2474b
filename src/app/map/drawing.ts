import type { Point } from '../../generate/land/noise.ts';
import { STRIP_WIDTH, type MapFeatures } from '../../generate/map-features.ts';
import { COARSEST_WITH_TARNS, paintWater, waterColoursOf } from '../../generate/map.ts';
import { clamp, RADIANS } from '../../generate/scalar.ts';
import type { Params } from '../../params/schema.ts';
import type { Coverage, Sheet } from './chart.ts';
import { COLOURS, stamp, toPixels, type Frame, type Pen } from './pen.ts';

const ARROW = 'M0-12 8 9 0 4-8 9z';
const PIN = 'M0 0C-4-8-9-12-9-19a9 9 0 0 1 18 0C9-12 4-8 0 0z';

/** A tarn that the sheets do not show takes the colour of water this many metres deep. */
const TARN_DEPTH = 5;

/** A colour, a width in pixels, and any dashes. */
type Stroke = [colour: string, width: number, dashes?: number[]];

export function drawSheets(pen: Pen, frame: Frame, sheets: Sheet[]): void {
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, frame.width, frame.height);
  pen.save();
  // A sheet's first row is south.
  pen.scale(1, -1);
  for (const { x, z, width, picture } of sheets) {
    // Edges on whole pixels leave no hairline between two sheets.
    const [left, bottom] = toPixels(frame, { x, z }).map(Math.round);
    const [right, top] = toPixels(frame, { x: x + width, z: z + width }).map(Math.round);
    pen.drawImage(picture, left, -bottom, right - left, bottom - top);
  }
  pen.restore();
}

function drawLines(pen: Pen, frame: Frame, lines: Point[][], ...strokes: Stroke[]): void {
  const path = new Path2D();
  for (const line of lines) line.forEach((point, at) => path[at > 0 ? 'lineTo' : 'moveTo'](...toPixels(frame, point)));
  pen.save();
  pen.lineJoin = 'round';
  for (const [colour, width, dashes] of strokes) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.lineCap = dashes ? 'butt' : 'round';
    pen.setLineDash(dashes ?? []);
    pen.stroke(path);
  }
  pen.restore();
}

/** Streams are drawn wider than life from afar, but in proportion, so that brooks are told from rivers. */
function drawStreams(pen: Pen, frame: Frame, features: MapFeatures[]): void {
  const byWidth = new Map<number, Point[][]>();
  for (const line of features.flatMap(({ streams }) => streams)) {
    const { width } = line[line.length >> 1];
    const pixels = Math.round(2 * Math.max(width / frame.metresPerPixel, clamp(0.6 + 0.4 * width, 1, 3))) / 2;
    byWidth.set(pixels, [...(byWidth.get(pixels) ?? []), line]);
  }
  for (const [pixels, lines] of byWidth) drawLines(pen, frame, lines, [COLOURS.stream, pixels]);
}

function drawTarns(pen: Pen, frame: Frame, features: MapFeatures[], colour: string): void {
  const path = new Path2D();
  const scale = 1 / frame.metresPerPixel;
  for (const [x, z, length] of features.flatMap(({ tarns }) => tarns))
    path.rect(...toPixels(frame, { x, z }), length * scale, -STRIP_WIDTH * scale);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.fill(path);
  // A thin outline closes the hairlines between strips.
  pen.lineWidth = 0.7;
  pen.stroke(path);
}

function drawTrails(pen: Pen, frame: Frame, features: MapFeatures[]): void {
  const weight = clamp(2.6 / Math.sqrt(frame.metresPerPixel), 1.2, 2.2);
  const lines = features.flatMap(({ trails }) => trails);
  drawLines(pen, frame, lines, [`${COLOURS.paper}a6`, weight + 2], [COLOURS.trail, weight, [3.5 * weight, 2 * weight]]);
}

export function drawFeatures(pen: Pen, frame: Frame, { features, spacing }: Coverage, params: Params): void {
  const water = paintWater([0, 0, 0], waterColoursOf(params), TARN_DEPTH);
  drawStreams(pen, frame, features);
  if (spacing > COARSEST_WITH_TARNS) drawTarns(pen, frame, features, `rgb(${water.map((part) => 255 * part)})`);
  drawTrails(pen, frame, features);
}

/** Each leg holds x and z in turn. */
export function drawTrack(pen: Pen, frame: Frame, legs: number[][]): void {
  const lines = legs.map((leg) =>
    Array.from({ length: leg.length / 2 }, (_, at) => ({ x: leg[2 * at], z: leg[2 * at + 1] })),
  );
  drawLines(pen, frame, lines, [COLOURS.paper, 5], [COLOURS.player, 2.2]);
}

export const drawWay = (pen: Pen, frame: Frame, points: Point[]): void =>
  drawLines(pen, frame, [points], [COLOURS.ink, 7], [COLOURS.found, 4]);

function drawMarker(pen: Pen, frame: Frame, position: Point, shape: string, fill: string, yaw = 0): void {
  pen.save();
  pen.translate(...toPixels(frame, position));
  pen.rotate(yaw * RADIANS);
  stamp(pen, shape, fill, '#fff');
  pen.restore();
}

export const drawPlayer = (pen: Pen, frame: Frame, position: Point, yaw: number): void =>
  drawMarker(pen, frame, position, ARROW, COLOURS.player, yaw);

export const drawPin = (pen: Pen, frame: Frame, position: Point): void =>
  drawMarker(pen, frame, position, PIN, COLOURS.ink);
