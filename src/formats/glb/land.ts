import { TextureInfo } from '@gltf-transform/core';
import { Decimation } from '../../generate/tiles/decimate.ts';
import { gridIndices, type Grid } from '../../generate/grid.ts';
import { RELIEF } from '../../generate/land/channels.ts';
import { blendColour, createGroundPainter } from '../../generate/land/ground-colour.ts';
import type { Land } from '../../generate/land/land.ts';
import { ramp } from '../../generate/scalar.ts';
import { surveyLand } from '../../generate/tiles/survey.ts';
import { shoreBounds } from '../../generate/tiles/tile.ts';
import { rgb } from '../../params/field.ts';
import type { Progress } from '../progress.ts';
import { forEachBlock } from '../region.ts';
import type { GlbBuilder } from './builder.ts';
import { addWaters } from './water.ts';

/** The mesh stays within this share of a sample spacing of the ground. */
const ERROR_SHARE = 0.1;

interface Samples {
  heights: Float32Array;
  levels: Float32Array;
  /** The error that is allowed at each. */
  bounds: Float32Array;
  tilts: Uint8Array;
  colours: Uint8ClampedArray;
}

const stillLevels = (land: Land, { x, z, spacing, size }: Grid): Float32Array =>
  new Float32Array(size * size).map((_, at) =>
    land.stillLevelAt(x + (at % size) * spacing, z + Math.floor(at / size) * spacing),
  );

/** Heights and slopes from the south-west as grids have them, and colours from the north-west as pictures do. */
function surveyRegion(land: Land, grid: Grid, progress: Progress): Samples {
  const { size, spacing } = grid;
  const [heights, levels, bounds] = [0, 1, 2].map(() => new Float32Array(size * size));
  const tilts = new Uint8Array(2 * size * size);
  const colours = new Uint8ClampedArray(3 * size * size);
  const paint = createGroundPainter(land);
  const deep = rgb(land.params['colour.deep']);
  const clarity = land.params['water.clarity'];
  forEachBlock(grid, progress, (block, firstColumn, firstRow) => {
    const survey = surveyLand(land, block);
    const blockLevels = stillLevels(land, block);
    const aboveWater = survey.heights.map((height, at) => height - blockLevels[at]);
    const blockBounds = shoreBounds(aboveWater, ERROR_SHARE * spacing);
    for (let row = firstRow, at = 0; row < firstRow + block.size; row++) {
      for (let column = firstColumn; column < firstColumn + block.size; column++, at++) {
        const sample = row * size + column;
        heights[sample] = survey.heights[at];
        levels[sample] = blockLevels[at];
        bounds[sample] = blockBounds[at];
        tilts[2 * sample] = survey.relief[4 * at + RELIEF.normalX];
        tilts[2 * sample + 1] = survey.relief[4 * at + RELIEF.normalZ];
        const colour = paint(survey, at);
        // A sheet of water is equally clear at any depth, so the bed fades instead.
        blendColour(colour, deep, ramp(0, clarity, -aboveWater[at]));
        const texel = 3 * ((size - 1 - row) * size + column);
        for (let channel = 0; channel < 3; channel++) colours[texel + channel] = 255 * colour[channel];
      }
    }
  });
  return { heights, levels, bounds, tilts, colours };
}

/**
 * Adds the ground over a grid of 2ⁿ + 1 samples a side, centred on the origin, and its water if it has any.
 * It is decimated as one piece, so there is no seam that could crack. Gives the height of the mesh at a place.
 */
export function addLand(
  builder: GlbBuilder,
  land: Land,
  grid: Grid,
  progress: Progress,
): (x: number, z: number) => number {
  const { size, spacing } = grid;
  const { params } = land;
  const half = ((size - 1) * spacing) / 2;
  const { heights, levels, bounds, tilts, colours } = surveyRegion(land, grid, progress);
  const decimation = new Decimation(heights, size, bounds);
  const triangles = params['terrain.decimate'] ? decimation.triangles() : gridIndices(size);

  const [positions, normals, uvs]: number[][] = [[], [], []];
  // A sample's vertex number plus one.
  const numbers = new Uint32Array(size * size);
  const indices = triangles.map((sample) => {
    if (numbers[sample] === 0) {
      const [column, row] = [sample % size, Math.floor(sample / size)];
      const [east, north] = [tilts[2 * sample] / 127.5 - 1, tilts[2 * sample + 1] / 127.5 - 1];
      const up = Math.sqrt(Math.max(0, 1 - east * east - north * north));
      const length = Math.hypot(east, up, north);
      normals.push(east / length, up / length, -north / length);
      uvs.push((column + 0.5) / size, 1 - (row + 0.5) / size);
      numbers[sample] = positions.push(column * spacing - half, heights[sample], half - row * spacing) / 3;
    }
    return numbers[sample] - 1;
  });

  const material = builder.material('land', [1, 1, 1], { width: size, height: size, data: colours, channels: 3 });
  const { CLAMP_TO_EDGE } = TextureInfo.WrapMode;
  material.getBaseColorTextureInfo()!.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
  builder.add('land', [builder.primitive({ positions, normals, uvs, indices }, material)]);
  const heightAt = (x: number, z: number): number =>
    decimation.heightAt((x - grid.x) / spacing, (z - grid.z) / spacing);
  addWaters(builder, land, { grid, heights, levels, triangles, heightAt });
  return heightAt;
}
