import { clamp, RADIANS } from '../scalar.ts';
import { VERTEX, type Shape } from '../tree/shape.ts';
import { createPicture, type Picture } from './picture.ts';

/** Along each side of one view. */
export const IMPOSTOR_TEXELS = 128;
/** Azimuth and elevation of each view, in degrees. The four other sides are these mirrored. */
const VIEWS = [
  [0, 0],
  [45, 0],
  [90, 0],
  [135, 0],
  [0, 40],
  [0, 80],
];
export const IMPOSTOR_VIEWS = VIEWS.length;
export const SIDE_VIEWS = 4;
const STRIP_WIDTH = IMPOSTOR_TEXELS * IMPOSTOR_VIEWS;

/** How far a card's normal bends toward its corners, and how far single leaves turn. The mesh's shader uses both. */
export const CARD_ROUNDNESS = 0.35;
export const LEAF_TILT = 0.9;
/** How much more of the sky the top of a card sees than its middle. */
export const CARD_SHADING = 0.17;

/** One cell of the atlas, with a depth buffer. Points are projected to texels, and depth grows toward the eye. */
class View {
  private readonly depths = new Float32Array(IMPOSTOR_TEXELS * IMPOSTOR_TEXELS).fill(-Infinity);
  private readonly axes: number[][];
  readonly scaleX: number;
  readonly scaleY: number;

  constructor(
    private readonly strip: Picture,
    private readonly cell: number,
    private readonly shape: Shape,
  ) {
    const [[sin, cos], [rise, level]] = VIEWS[cell].map((degrees) => [
      Math.sin(degrees * RADIANS),
      Math.cos(degrees * RADIANS),
    ]);
    this.axes = [
      [-cos, 0, sin],
      [-sin * rise, level, -cos * rise],
      [sin * level, rise, cos * level],
    ];
    this.scaleX = IMPOSTOR_TEXELS / 2 / shape.radius;
    this.scaleY = IMPOSTOR_TEXELS / 2 / ((shape.height / 2) * level + shape.radius * rise);
  }

  /** Three numbers of a vertex, as right, up and toward the eye. */
  turn(at: number, drop = 0): number[] {
    const { vertices } = this.shape;
    const turned = [0.5, 0.5, 0.5];
    for (let index = 0; index < 3; index++) {
      const axis = this.axes[index];
      turned[index] = axis[0] * vertices[at] + axis[1] * (vertices[at + 1] - drop) + axis[2] * vertices[at + 2];
    }
    return turned;
  }

  project(at: number): number[] {
    const point = this.turn(at, this.shape.height / 2);
    point[0] = IMPOSTOR_TEXELS / 2 - 0.5 + point[0] * this.scaleX;
    point[1] = IMPOSTOR_TEXELS / 2 - 0.5 + point[1] * this.scaleY;
    return point;
  }

  hides(x: number, y: number, depth: number): boolean {
    return depth <= this.depths[y * IMPOSTOR_TEXELS + x];
  }

  /** `shade` is positive for leaves and negative for wood. */
  plot(x: number, y: number, depth: number, normalX: number, normalY: number, shade: number): void {
    if (this.hides(x, y, depth)) return;
    this.depths[y * IMPOSTOR_TEXELS + x] = depth;
    const at = (y * this.strip.width + this.cell * IMPOSTOR_TEXELS + x) * 4;
    this.strip.data[at] = 127.5 + 100 * normalX;
    this.strip.data[at + 1] = 127.5 + 100 * normalY;
    this.strip.data[at + 2] = 127.5 + 127.5 * shade;
    this.strip.data[at + 3] = 255;
  }
}

const first = (low: number): number => Math.max(0, Math.ceil(low));
const last = (high: number): number => Math.min(IMPOSTOR_TEXELS - 2, high);

function drawWood(view: View, { vertices, indices }: Shape, index: number): void {
  const at = indices[index] * VERTEX.stride;
  const [ax, ay, depth] = view.project(at);
  const [bx, by] = view.project(indices[index + 1] * VERTEX.stride);
  const [cx, cy] = view.project(indices[index + 2] * VERTEX.stride);
  const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
  if (area <= 0) return;
  const [normalX, normalY] = view.turn(at + VERTEX.normal);
  for (let y = first(Math.min(ay, by, cy)); y <= last(Math.max(ay, by, cy)); y++) {
    for (let x = first(Math.min(ax, bx, cx)); x <= last(Math.max(ax, bx, cx)); x++) {
      const towardB = (x - ax) * (cy - ay) - (cx - ax) * (y - ay);
      const towardC = (bx - ax) * (y - ay) - (x - ax) * (by - ay);
      if (towardB >= 0 && towardC >= 0 && towardB + towardC <= area)
        view.plot(x, y, depth, normalX, normalY, -vertices[at + VERTEX.traits]);
    }
  }
}

function drawCard(view: View, { vertices }: Shape, at: number, leaves: Picture): void {
  const [centreX, centreY, depth] = view.project(at);
  const [normalX, normalY] = view.turn(at + VERTEX.normal);
  const [axisX, axisY] = view.turn(at + VERTEX.card);
  const across = Math.hypot(axisX, axisY) + 1e-6;
  const half = vertices[at + VERTEX.card + 3] * vertices[at + VERTEX.traits + 2] * Math.min(1, 3 * across);
  const [reachX, reachY] = [half * view.scaleX, half * view.scaleY];
  for (let y = first(centreY - reachY); y <= last(centreY + reachY); y++) {
    for (let x = first(centreX - reachX); x <= last(centreX + reachX); x++) {
      if (view.hides(x, y, depth)) continue;
      const right = (x - centreX) / reachX;
      const up = (y - centreY) / reachY;
      const u = 0.5 + (right * axisY - up * axisX) / across / 2;
      const v = 0.5 + (right * axisX + up * axisY) / across / 2;
      if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) continue;
      const texel = (Math.floor(v * leaves.height) * leaves.width + Math.floor(u * leaves.width)) * 4;
      const coverage = leaves.data[texel + 3];
      if (coverage < 128) continue;
      const tilt = 0.5 * LEAF_TILT * (leaves.data[texel + 1] / coverage - 0.5);
      view.plot(
        x,
        y,
        depth,
        normalX + CARD_ROUNDNESS * right,
        normalY + CARD_ROUNDNESS * up + tilt,
        clamp(vertices[at + VERTEX.traits] + CARD_SHADING * up, 0.1, 1),
      );
    }
  }
}

/**
 * Draws a tree's reduced mesh from each view, into one strip. It holds normals and openness rather than colours,
 * so an impostor is lit as its mesh is at every hour.
 */
export function paintImpostors(shape: Shape, leaves: Picture): Picture {
  const strip = createPicture(STRIP_WIDTH, IMPOSTOR_TEXELS);
  for (let cell = 0; cell < IMPOSTOR_VIEWS; cell++) {
    const view = new View(strip, cell, shape);
    for (let index = shape.reducedStart; index < shape.woodEnd; index += 3) drawWood(view, shape, index);
    const cards = [];
    for (let index = shape.woodEnd; index < shape.reducedEnd; index += 6) {
      const at = shape.indices[index] * VERTEX.stride;
      cards.push({ at, depth: view.project(at)[2] });
    }
    // Nearest first, so that most texels of the others are hidden before any work is done on them.
    for (const { at } of cards.sort((a, b) => b.depth - a.depth)) drawCard(view, shape, at, leaves);
  }
  return strip;
}

/** The atlas stays within this many texels each way, which phones take too. */
const ATLAS_TEXELS = 4096;
const MOST_ROWS = ATLAS_TEXELS / IMPOSTOR_TEXELS;
/** 160, which is 53 species. */
export const MOST_IMPOSTORS = MOST_ROWS * Math.floor(ATLAS_TEXELS / STRIP_WIDTH);

/** The atlas is a grid of strips, each `IMPOSTOR_VIEWS` views wide and one high. */
export interface AtlasLayout {
  columns: number;
  rows: number;
}

/** One strip's place in that grid, counted from u = 0 and v = 0. */
export interface AtlasCell {
  column: number;
  row: number;
}

/** As few columns as will hold `count` strips, filled one after the other. */
export function layOutAtlas(count: number): AtlasLayout & { cells: AtlasCell[] } {
  if (count > MOST_IMPOSTORS)
    throw new RangeError(`${count} kinds have an impostor, and the atlas holds ${MOST_IMPOSTORS} at most.`);
  const columns = Math.ceil(count / MOST_ROWS);
  const rows = Math.ceil(count / columns);
  const cells = Array.from({ length: count }, (_, strip) => ({ column: Math.floor(strip / rows), row: strip % rows }));
  return { columns, rows, cells };
}

export const createAtlas = ({ columns, rows }: AtlasLayout): Picture =>
  createPicture(columns * STRIP_WIDTH, rows * IMPOSTOR_TEXELS);

export function pasteStrip(atlas: Picture, { width, height, data }: Picture, { column, row }: AtlasCell): void {
  for (let line = 0; line < height; line++) {
    const first = (row * height + line) * atlas.width + column * width;
    atlas.data.set(data.subarray(4 * line * width, 4 * (line + 1) * width), 4 * first);
  }
}
