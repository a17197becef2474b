import type { Land } from '../../land/land.ts';
import { RIM, rimShare } from '../../regions/basin.ts';
import type { Tarn } from '../../regions/plan.ts';
import { smoothstep } from '../../scalar.ts';
import { BOX } from '../chunks.ts';
import type { Survey } from '../survey.ts';
import { WATERLINE_OVERLAP } from '../tile-mesh.ts';
import { WaterMeshBuilder, type WaterMesh } from './water-mesh.ts';

/** A vertex is a point of the bed, and then the water's level and how much of the water shows. */
export const TARN_LAYOUT = [
  ['position', 3],
  ['basin', 2],
] as const;
const LEVEL = 3;
/** Only an outflow is wet beyond this share of the way to the rim. There the tarn hands over to its stream. */
const OUTFLOW = 0.84;

export interface TarnMesh extends WaterMesh {
  /** The water's level in each chunk, which is also the top of its box. */
  levels: Float32Array;
}

/** 1 in a tarn, and falling to 0 along its outflow. */
export const tarnPresence = ({ basin }: Tarn, x: number, z: number): number =>
  1 - smoothstep(OUTFLOW, RIM, rimShare(basin, x, z));

/**
 * The tile's own triangles that lie in a tarn. They are its bed as they are, and its surface once a shader has raised
 * them, so the water always ends exactly where the drawn ground comes out of it.
 */
export function buildTarnMesh(
  { regions }: Land,
  { grid, heights }: Survey,
  triangles: Uint32Array,
  aboveWater: Float32Array,
): TarnMesh | undefined {
  if (!regions) return undefined;
  const { size, spacing } = grid;
  const builder = new WaterMeshBuilder(TARN_LAYOUT);
  const numbers = new Map<string, number>();
  const eastOf = (sample: number): number => (sample % size) * spacing;
  const northOf = (sample: number): number => Math.floor(sample / size) * spacing;

  function tarnOver(sample: number): Tarn | undefined {
    if (aboveWater[sample] >= WATERLINE_OVERLAP) return undefined;
    const [x, z] = [grid.x + eastOf(sample), grid.z + northOf(sample)];
    return regions!.at(x, z).tarnAt(x, z);
  }

  function vertex(sample: number, tarn: Tarn): number {
    const key = `${sample} ${tarn.level}`;
    if (!numbers.has(key)) {
      const [east, north, height] = [eastOf(sample), northOf(sample), heights[sample]];
      numbers.set(key, builder.vertexCount);
      const presence = height < tarn.level ? tarnPresence(tarn, grid.x + east, grid.z + north) : 1;
      builder.vertices.push(east, height, north, tarn.level, presence);
    }
    return numbers.get(key)!;
  }

  for (let at = 0; at < triangles.length; at += 3) {
    const tarn = tarnOver(triangles[at]) ?? tarnOver(triangles[at + 1]) ?? tarnOver(triangles[at + 2]);
    for (let corner = 0; tarn && corner < 3; corner++) builder.indices.push(vertex(triangles[at + corner], tarn));
  }
  const mesh = builder.finish((size - 1) * spacing);
  return mesh && { ...mesh, levels: raiseBoxes(mesh, builder.stride) };
}

/** Makes each box reach up to the surface, and gives those levels. */
function raiseBoxes({ vertices, chunks: { indices, starts, boxes, whole } }: WaterMesh, stride: number): Float32Array {
  const levels = new Float32Array(starts.length - 1).fill(-Infinity);
  for (let chunk = 0; chunk < levels.length; chunk++) {
    for (let at = starts[chunk]; at < starts[chunk + 1]; at++)
      levels[chunk] = Math.max(levels[chunk], vertices[indices[at] * stride + LEVEL]);
    boxes[chunk * BOX + 4] = levels[chunk] + WATERLINE_OVERLAP;
  }
  whole[4] = Math.max(...levels) + WATERLINE_OVERLAP;
  return levels;
}
