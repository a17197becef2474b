import { CHANNELS } from '../land/channels.ts';
import type { Terrain } from '../land/ground.ts';
import { NoiseLayer } from '../land/noise.ts';
import { clamp, ramp } from '../scalar.ts';
import type { Survey } from './survey.ts';

/** Distances from a track are known for this many metres each way. */
export const TRACK_RANGE = 3;
/** On a hillside, tracks lie this many metres of height apart. */
const RISE_BETWEEN = 12;
/** On the level they meander: the size of the bends in metres, how many tracks those cross, and the noise's variant. */
const BENDS = { width: 70, tracks: 3, variant: 62 };
/** They come and go over this many metres. */
const USE = { width: 110, variant: 63 };
/** They fade out between these slopes, as rise over run. */
const STEEPEST = { from: 0.65, to: 0.9 };

/** For each sample of a survey: the signed distance to the nearest track, from -1 to 1, and how worn that is. */
export interface Tracks {
  distances: Float32Array;
  wear: Float32Array;
}

/**
 * The narrow tracks that animals wear. They are the contours of height plus a noise, so they wind along hillsides and
 * wander over flats, and need no plan. The survey has a sample every metre.
 */
export function findTracks({ lattice }: Terrain, { grid, heights, cover }: Survey): Tracks {
  const { x, z, size } = grid;
  const [bends, use] = [BENDS, USE].map(({ width, variant }) => new NoiseLayer(lattice, width, variant));
  const field = Float64Array.from(
    heights,
    (height, at) => height / RISE_BETWEEN + BENDS.tracks * bends.at(x + (at % size), z + Math.floor(at / size)),
  );
  const slopeOf = (values: ArrayLike<number>, at: number): number =>
    Math.sqrt((values[at + 1] - values[at - 1]) ** 2 + (values[at + size] - values[at - size]) ** 2) / 2;
  const tracks = { distances: new Float32Array(size * size).fill(1), wear: new Float32Array(size * size) };
  for (let row = 1; row < size - 1; row++) {
    for (let column = 1, at = row * size + 1; column < size - 1; column++, at++) {
      // The sine changes sign on every track and nowhere else, so the distance is still right between two samples.
      const metres = Math.sin(Math.PI * field[at]) / (Math.PI * slopeOf(field, at) + 1e-6);
      tracks.distances[at] = clamp(metres / TRACK_RANGE, -1, 1);
      if (Math.abs(metres) > TRACK_RANGE) continue;
      const walkable = 1 - ramp(STEEPEST.from, STEEPEST.to, slopeOf(heights, at));
      const firm = 1 - cover[4 * at + CHANNELS.sand.component] / 255;
      tracks.wear[at] = walkable * firm * ramp(-0.6, -0.3, use.at(x + column, z + row));
    }
  }
  return tracks;
}
