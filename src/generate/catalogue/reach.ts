import type { Point } from '../land/noise.ts';
import { hashUnit } from '../random.ts';
import type { Stream, StreamPoint } from '../regions/plan.ts';
import { leftOf } from '../regions/polyline.ts';
import { offsetFrom, turnToward } from './bearing.ts';
import type { Furnisher, Plot } from './family.ts';
import type { Placement } from './placement.ts';

/** One point of a stream, with its own random numbers and its own directions. */
export class Reach {
  readonly point: StreamPoint;
  /** It points a placement's x axis across the stream, to the left. */
  readonly across: number;
  private rolls: number;

  constructor(
    readonly stream: Stream,
    readonly at: number,
    salt: number,
  ) {
    this.point = stream.points[at];
    this.across = turnToward({ x: 0, z: 0 }, leftOf(stream.points, at));
    this.rolls = salt;
  }

  random(): number {
    return hashUnit(Math.floor(8 * this.point.x), Math.floor(8 * this.point.z), ++this.rolls * 0x9e37);
  }

  /** A spot `left` metres from the middle, anywhere between this point's neighbours. */
  spot(left: number): Point {
    return offsetFrom(this.point, this.across, left, 2 * this.random() - 1);
  }
}

/** Runs `lay` for each point of a stream whose edge is within `furthest` metres of the plot. */
export function alongStreams(
  salt: number,
  furthest: number,
  lay: (plot: Plot, reach: Reach, firstKind: number) => Placement[],
): Furnisher {
  return (plot, firstKind) => {
    const placed: Placement[] = [];
    if (plot.terrain.params['meadow.boulders'] === 0) return placed;
    for (const stream of plot.region.plan.streams) {
      stream.points.forEach((point, at) => {
        if (plot.isNear(point, point.width / 2 + furthest))
          placed.push(...lay(plot, new Reach(stream, at, salt), firstKind));
      });
    }
    return placed;
  };
}
