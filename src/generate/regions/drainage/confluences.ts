import type { Point } from '../../land/noise.ts';
import { distanceBetween, resample, type Station } from '../polyline.ts';
import { nodeAt } from './flow-grid.ts';
import { STREAM_STEP } from './stream-line.ts';

/** Streams that come within this many metres of each other's water join. */
const GAP = 3.5;
/** Points are filed in squares this wide, which is more than any gap and two half widths. */
const SQUARE = 20;
/** A tributary that has met nothing by its end looks this many metres further. */
const LAST_REACH = 120;

/** A point of one of a catchment's streams, at which another may join it. */
export interface Confluence extends Point {
  width: number;
  stream: number;
  at: number;
}

/** The streams that are drawn so far, for later ones to run into. */
export class Confluences {
  private readonly squares = new Map<number, Confluence[]>();

  add(stream: number, line: Station[], widthAt: (station: Station) => number): void {
    line.forEach((station, at) => {
      const { x, z } = station;
      const square = nodeAt(Math.floor(x / SQUARE), Math.floor(z / SQUARE));
      if (!this.squares.has(square)) this.squares.set(square, []);
      this.squares.get(square)!.push({ x, z, width: widthAt(station), stream, at });
    });
  }

  /** Ends a line in the first stream that it comes near. One that `mustJoin` is led on from its end if need be. */
  join(line: Station[], width: number, mustJoin: boolean): { line: Station[]; confluence: Confluence } | undefined {
    for (let at = 1; at < line.length; at++) {
      const isLastChance = mustJoin && at === line.length - 1;
      const confluence = this.nearest(line[at], isLastChance ? LAST_REACH : SQUARE / 2 + width / 2);
      if (!confluence) continue;
      const away = distanceBetween(confluence, line[at]);
      if (!isLastChance && away > (width + confluence.width) / 2 + GAP) continue;
      const tail = resample([line[at], { x: confluence.x, z: confluence.z, along: line[at].along }], STREAM_STEP);
      return { line: [...line.slice(0, at), ...tail.slice(away === 0 ? 1 : 0)], confluence };
    }
    return undefined;
  }

  private nearest(point: Point, reach: number): Confluence | undefined {
    let [nearest, least]: [Confluence | undefined, number] = [undefined, reach];
    for (let row = Math.floor((point.z - reach) / SQUARE); row * SQUARE <= point.z + reach; row++) {
      for (let column = Math.floor((point.x - reach) / SQUARE); column * SQUARE <= point.x + reach; column++) {
        for (const other of this.squares.get(nodeAt(column, row)) ?? []) {
          const away = distanceBetween(point, other);
          if (away < least) [nearest, least] = [other, away];
        }
      }
    }
    return nearest;
  }
}
