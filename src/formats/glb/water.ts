import type { Material } from '@gltf-transform/core';
import { gridIndices, type Area, type Grid } from '../../generate/grid.ts';
import type { Land } from '../../generate/land/land.ts';
import { isIn } from '../../generate/regions/bounds.ts';
import type { StreamPoint } from '../../generate/regions/plan.ts';
import { distanceBetween, leftOf } from '../../generate/regions/polyline.ts';
import { clamp, lerp } from '../../generate/scalar.ts';
import { rgb, type Rgb } from '../../params/field.ts';
import type { Params } from '../../params/schema.ts';
import { toLinear, type GlbBuilder } from './builder.ts';

const OPACITY = 0.72;
/** Samples must be this many metres apart or closer to hold a stream's bed. On a coarser mesh it is draped. */
const FINEST_BED = 1;
/** Where a ribbon has vertices, in half widths to the left. In a bed it reaches into both banks. */
const COLUMNS = { inBed: [1.3, 0, -1.3], draped: [1, 0, -1] };
/** Running water lies at least this many metres above the mesh. */
const FILM = 0.08;

/** The exported ground: its samples, and the triangles that were kept of them. */
export interface GroundMesh {
  grid: Grid;
  heights: Float32Array;
  /** The level of the still water at each sample, wet or not. */
  levels: Float32Array;
  triangles: ArrayLike<number>;
  /** Takes metres in the world. */
  heightAt(x: number, z: number): number;
}

const halfOf = ({ size, spacing }: Grid): number => ((size - 1) * spacing) / 2;

function colourOf(params: Params): Rgb {
  const deep = rgb(params['colour.deep']);
  return rgb(params['colour.shallows']).map((value, channel) => lerp(value, deep[channel], 0.5)) as Rgb;
}

const waterMaterial = (builder: GlbBuilder, name: string, colour: Rgb): Material =>
  builder.material(name, colour, undefined, OPACITY).setAlphaMode('BLEND').setRoughnessFactor(0.15);

function addSheet(
  builder: GlbBuilder,
  name: string,
  land: Land,
  positions: number[],
  indices: ArrayLike<number>,
): void {
  const normals = positions.map((_, at) => (at % 3 === 1 ? 1 : 0));
  const material = waterMaterial(builder, name, colourOf(land.params));
  builder.add(name, [builder.primitive({ positions, normals, indices }, material)]);
}

function addSea(builder: GlbBuilder, land: Land, { grid, heights }: GroundMesh): void {
  const [half, y] = [halfOf(grid), land.seaLevel];
  if (heights.some((height) => height < y))
    addSheet(builder, 'water', land, [-half, y, half, half, y, half, -half, y, -half, half, y, -half], gridIndices(2));
}

/** A level copy of each triangle of the ground that reaches under a tarn. */
function addTarns(builder: GlbBuilder, land: Land, { grid, heights, levels, triangles }: GroundMesh): void {
  const { size, spacing } = grid;
  const [half, sea] = [halfOf(grid), Math.fround(land.seaLevel)];
  const [positions, indices]: number[][] = [[], []];
  const numbers = new Map<string, number>();
  const levelOver = (sample: number): number => (heights[sample] < levels[sample] ? levels[sample] : sea);

  function vertex(sample: number, level: number): number {
    const key = `${sample} ${level}`;
    if (!numbers.has(key)) {
      // Past the rim the land may fall away, and the sheet must not hang over it.
      const y = levels[sample] === level ? level : Math.min(level, heights[sample]);
      numbers.set(key, positions.length / 3);
      positions.push((sample % size) * spacing - half, y, half - Math.floor(sample / size) * spacing);
    }
    return numbers.get(key)!;
  }

  for (let at = 0; at < triangles.length; at += 3) {
    const level = Math.max(levelOver(triangles[at]), levelOver(triangles[at + 1]), levelOver(triangles[at + 2]));
    for (let corner = 0; level > sea && corner < 3; corner++) indices.push(vertex(triangles[at + corner], level));
  }
  if (indices.length > 0) addSheet(builder, 'tarns', land, positions, indices);
}

/** A ribbon along each stream, which is white where the water is. */
function addStreams(builder: GlbBuilder, land: Land, ground: GroundMesh): void {
  const { grid } = ground;
  const half = halfOf(grid);
  const area: Area = { x: grid.x, z: grid.z, width: 2 * half };
  const hasBeds = grid.spacing <= FINEST_BED;
  const columns = hasBeds ? COLUMNS.inBed : COLUMNS.draped;
  const clear = colourOf(land.params);
  const [positions, normals, colours, indices]: number[][] = [[], [], [], []];

  function addRow(points: StreamPoint[], at: number): void {
    const point = points[at];
    const left = leftOf(points, at);
    const [above, below] = [points[at - 1] ?? point, points[at + 1] ?? point];
    const slope = (above.y - below.y) / (distanceBetween(above, below) || 1);
    const length = Math.hypot(1, slope);
    for (const across of columns) {
      const east = clamp(point.x + (across * left.x * point.width) / 2 - grid.x, 0, area.width);
      const north = clamp(point.z + (across * left.z * point.width) / 2 - grid.z, 0, area.width);
      const bed = ground.heightAt(grid.x + east, grid.z + north) + FILM;
      const inBed = across === 0 ? Math.max(point.y, bed) : point.y;
      positions.push(east - half, hasBeds ? inBed : clamp(point.y, bed, bed + point.depth), half - north);
      normals.push((slope * left.z) / length, 1 / length, (slope * left.x) / length);
      colours.push(...clear.map((value) => toLinear(lerp(value, 1, point.froth))));
    }
  }

  function joinLastRows(): void {
    const next = positions.length / 3 - columns.length;
    for (let at = next; at < next + columns.length - 1; at++)
      indices.push(at - columns.length, at + 1 - columns.length, at, at, at + 1 - columns.length, at + 1);
  }

  for (const { points } of land.streams(area)) {
    const isOwn = (at: number): boolean => at > 0 && (isIn(points[at - 1], area) || isIn(points[at], area));
    for (let at = 1; at < points.length; at++) {
      if (!isOwn(at)) continue;
      if (!isOwn(at - 1)) addRow(points, at - 1);
      addRow(points, at);
      joinLastRows();
    }
  }
  if (indices.length === 0) return;
  const material = waterMaterial(builder, 'streams', [1, 1, 1]);
  builder.add('streams', [builder.primitive({ positions, normals, colours, indices }, material)]);
}

/** Adds the sea, the tarns and the streams, each as one mesh if the ground has any. */
export function addWaters(builder: GlbBuilder, land: Land, ground: GroundMesh): void {
  for (const add of [addSea, addTarns, addStreams]) add(builder, land, ground);
}
