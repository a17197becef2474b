import type { Point } from '../../generate/land/noise.ts';

export type Pen = CanvasRenderingContext2D;

/** The part of the land that the map shows. `x` and `z` are its middle; `width` and `height` are in CSS pixels. */
export interface Frame {
  x: number;
  z: number;
  metresPerPixel: number;
  width: number;
  height: number;
}

export const COLOURS = {
  paper: '#f6f0dd',
  ink: '#22303c',
  water: '#0f4266',
  stream: '#2c7fb8',
  trail: '#5a3a1e',
  found: '#f2c66d',
  player: '#d8482f',
};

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

export function stamp(pen: Pen, shape: string, fill: string, outline: string): void {
  const path = new Path2D(shape);
  pen.fillStyle = fill;
  pen.strokeStyle = outline;
  pen.lineWidth = 2;
  pen.fill(path);
  pen.stroke(path);
}
