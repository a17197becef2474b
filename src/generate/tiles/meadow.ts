import { solidsOf } from '../catalogue/collider.ts';
import { Scatter } from '../catalogue/scatter.ts';
import type { Grid } from '../grid.ts';
import type { Land } from '../land/land.ts';
import type { Point } from '../land/noise.ts';
import { clamp, lerp } from '../scalar.ts';
import { createPicture, type Picture } from '../textures/picture.ts';
import { surveyLand, type Survey } from './survey.ts';
import { findTracks } from './tracks.ts';

/** The window of fine ground round the viewer, which herbs grow from. */
export interface Meadow extends Survey {
  /** How much of the sky is hidden, over the same ground as the survey's textures; see `SHADE`. */
  shade: Picture;
}

/** The bytes of the shade: what stands right there, and the crowns overhead. */
export const SHADE = { contact: 0, crowns: 1 } as const;
/** Its other two bytes hold the `Tracks`. */
export const TRACK = { distance: 2, wear: 3 } as const;
const TEXELS_PER_METRE = 2;
/** A contact shadow reaches this many metres past a solid, and as far again for each metre of its radius. */
const CONTACT_REACH = 0.7;
/** A crown this many metres wide is low enough to darken the ground as a solid does. */
const LOW_CROWN = 2.2;

/** Lays a soft disc over what a channel holds. It is whole within the first radius, and ends at the second. */
function shadeDisc(shade: Picture, grid: Grid, centre: Point, channel: number, radii: number[], depth: number): void {
  const { width, data } = shade;
  const [inner, outer] = radii.map((metres) => metres * TEXELS_PER_METRE);
  const [u, v] = [centre.x - grid.x, centre.z - grid.z].map((metres) => (metres + 0.5) * TEXELS_PER_METRE - 0.5);
  for (let row = Math.max(0, Math.ceil(v - outer)); row < Math.min(width, v + outer); row++) {
    for (let column = Math.max(0, Math.ceil(u - outer)); column < Math.min(width, u + outer); column++) {
      const inside = Math.min(1, (outer - Math.sqrt((column - u) ** 2 + (row - v) ** 2)) / (outer - inner));
      const at = 4 * (row * width + column) + channel;
      if (inside > 0) data[at] += (255 - data[at]) * depth * inside * inside;
    }
  }
}

/** Writes one value for each sample, from 0 to 1, into a channel of the finer picture. */
function magnify({ width, data }: Picture, { size }: Grid, channel: number, values: Float32Array): void {
  const sampleAt = (texel: number): number => clamp((texel + 0.5) / TEXELS_PER_METRE - 0.5, 0, size - 1.001);
  for (let row = 0; row < width; row++) {
    const v = sampleAt(row);
    for (let column = 0; column < width; column++) {
      const u = sampleAt(column);
      const at = Math.floor(v) * size + Math.floor(u);
      const southern = lerp(values[at], values[at + 1], u - Math.floor(u));
      const northern = lerp(values[at + size], values[at + size + 1], u - Math.floor(u));
      data[4 * (row * width + column) + channel] = 255 * lerp(southern, northern, v - Math.floor(v));
    }
  }
}

/** The grid has a sample every metre. */
export function surveyMeadow(land: Land, grid: Grid): Meadow {
  const area = { x: grid.x, z: grid.z, width: grid.size };
  const scatter = new Scatter(land);
  const shade = createPicture(grid.size * TEXELS_PER_METRE);
  for (const plant of [...scatter.trees(area), ...scatter.undergrowth(area)]) {
    const { collider, species, surface } = land.catalogue.kinds[plant.kind];
    const crown = surface === 'tree' ? plant.scale * Number(land.params[`species.${species}.boughLength`]) : 0;
    if (crown > 0) shadeDisc(shade, grid, plant, SHADE.crowns, [0.3 * crown, 1.8 * crown], 0.55);
    if (crown > 0 && crown < LOW_CROWN) shadeDisc(shade, grid, plant, SHADE.contact, [0.5 * crown, 1.6 * crown], 0.8);
    for (const solid of solidsOf(collider, plant)) {
      const radius = solid.slab ? Math.min(solid.slab.halfLength, solid.slab.halfWidth) : solid.radius;
      shadeDisc(shade, grid, solid, SHADE.contact, [radius, radius + CONTACT_REACH * Math.min(2.2, 1 + radius)], 0.72);
    }
  }
  const survey = surveyLand(land, grid);
  const { distances, wear } = findTracks(land, survey);
  magnify(
    shade,
    grid,
    TRACK.distance,
    distances.map((distance) => 0.5 + 0.5 * distance),
  );
  magnify(shade, grid, TRACK.wear, wear);
  return { ...survey, shade };
}
