import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import type { Point } from '../../generate/land/noise.ts';
import { RADIANS } from '../../generate/scalar.ts';
import { ICONS } from '../ui/icons.ts';
import type { Frame, Sheet } from './chart.ts';

type Pen = CanvasRenderingContext2D;

const COLOURS = { paper: '#f6f0dd', ink: '#22303c', water: '#0f4266', found: '#f2c66d', player: '#d8482f' };
const ARROW = 'M0-12 8 9 0 4-8 9z';
const PIN = 'M0 0C-4-8-9-12-9-19a9 9 0 0 1 18 0C9-12 4-8 0 0z';
/** In pixels: how far a landmark's sign and name reach above and below its place. */
const LABEL = { above: 16, below: 44 };

/** The pixels that a landmark's sign and name take up. */
export interface Label {
  landmark: Landmark;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function toPixels(frame: Frame, { x, z }: Point): [left: number, top: number] {
  return [
    frame.width / 2 + (x - frame.x) / frame.metresPerPixel,
    frame.height / 2 - (z - frame.z) / frame.metresPerPixel,
  ];
}

export function toGround(frame: Frame, left: number, top: number): Point {
  return {
    x: frame.x + (left - frame.width / 2) * frame.metresPerPixel,
    z: frame.z - (top - frame.height / 2) * frame.metresPerPixel,
  };
}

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

export function drawTrail(pen: Pen, frame: Frame, legs: number[][]): void {
  const path = new Path2D();
  for (const points of legs) {
    for (let at = 0; at < points.length; at += 2)
      path[at > 0 ? 'lineTo' : 'moveTo'](...toPixels(frame, { x: points[at], z: points[at + 1] }));
  }
  pen.lineCap = pen.lineJoin = 'round';
  for (const [colour, width] of [
    [COLOURS.paper, 5],
    [COLOURS.player, 2.2],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  }
}

function stamp(pen: Pen, shape: string, fill: string, outline: string): void {
  const path = new Path2D(shape);
  pen.fillStyle = fill;
  pen.strokeStyle = outline;
  pen.lineWidth = 2;
  pen.fill(path);
  pen.stroke(path);
}

/** Found landmarks come first, then the greatest, and one whose name would run into another's is left out. */
export function drawLandmarks(
  pen: Pen,
  frame: Frame,
  landmarks: Landmark[],
  hasFound: (landmark: Landmark) => boolean,
  typeface: string,
): Label[] {
  const labels: Label[] = [];
  const ranked = landmarks
    .map((landmark) => ({ ...landmark, found: hasFound(landmark) }))
    .sort((a, b) => Number(b.found) - Number(a.found) || b.size - a.size);
  pen.textAlign = 'center';
  for (const landmark of ranked) {
    const { kind, name, size, found } = landmark;
    const [left, top] = toPixels(frame, landmark);
    const font = `${kind === 'lake' ? 'italic ' : ''}600 16px ${typeface}`;
    pen.font = font;
    const reach = pen.measureText(name).width / 2 + 15;
    const label = {
      landmark,
      left: left - reach,
      right: left + reach,
      top: top - LABEL.above,
      bottom: top + LABEL.below,
    };
    const isCrowded = labels.some(
      (other) =>
        other.left < label.right && label.left < other.right && other.top < label.bottom && label.top < other.bottom,
    );
    if (isCrowded) continue;
    labels.push(label);

    const write = (text: string, below: number): void => {
      pen.lineWidth = 3.5;
      pen.strokeStyle = `${COLOURS.paper}d9`;
      pen.fillStyle = kind === 'lake' ? COLOURS.water : COLOURS.ink;
      pen.strokeText(text, left, top + below);
      pen.fillText(text, left, top + below);
    };
    write(name, 25);
    pen.font = font.replace('16px', '12px');
    if (kind === 'summit') write(`${size.toLocaleString('en')} m`, 40);
    pen.save();
    pen.translate(left - 9.6, top - 10);
    pen.scale(0.8, 0.8);
    stamp(pen, ICONS[kind], found ? COLOURS.found : COLOURS.paper, COLOURS.ink);
    pen.restore();
  }
  return labels;
}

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
