import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import type { Point } from '../../generate/land/noise.ts';
import { RADIANS } from '../../generate/scalar.ts';
import { ICONS } from '../ui/icons.ts';
import type { Journal } from '../travel/journal.ts';
import type { Frame, Sheet } from './chart.ts';

type Pen = CanvasRenderingContext2D;

const COLOURS = { paper: '#f6f0dd', ink: '#22303c', water: '#0f4266', found: '#f2c66d', player: '#d8482f' };
const ARROW = 'M0-12 8 9 0 4-8 9z';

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

export function drawTrail(pen: Pen, frame: Frame, trail: Journal['trail']): void {
  const path = new Path2D();
  for (const point of trail) path[point.joined ? 'lineTo' : 'moveTo'](...toPixels(frame, point));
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
export function drawLandmarks(pen: Pen, frame: Frame, landmarks: Landmark[], journal: Journal, typeface: string): void {
  const taken: { left: number; top: number; width: number }[] = [];
  const ranked = landmarks
    .map((landmark) => ({ ...landmark, found: journal.hasFound(landmark) }))
    .sort((a, b) => Number(b.found) - Number(a.found) || b.size - a.size);
  pen.textAlign = 'center';
  for (const landmark of ranked) {
    const { kind, name, size, found } = landmark;
    const [left, top] = toPixels(frame, landmark);
    const font = `${kind === 'lake' ? 'italic ' : ''}600 16px ${typeface}`;
    pen.font = font;
    const width = pen.measureText(name).width + 30;
    const isCrowded = taken.some(
      (other) => Math.abs(other.left - left) < (other.width + width) / 2 && Math.abs(other.top - top) < 64,
    );
    if (isCrowded) continue;
    taken.push({ left, top, width });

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
}

export function drawPlayer(pen: Pen, frame: Frame, position: Point, yaw: number): void {
  pen.save();
  pen.translate(...toPixels(frame, position));
  pen.rotate(yaw * RADIANS);
  stamp(pen, ARROW, COLOURS.player, '#fff');
  pen.restore();
}
