import type { Area } from '../../generate/grid.ts';
import type { JobInput, JobOutput } from '../../generate/jobs.ts';
import type { MapFeatures } from '../../generate/map-features.ts';
import { REGION_WIDTH } from '../../generate/regions/plan.ts';
import { landmarkGrid, type Landmark } from '../../generate/viewpoints/landmarks.ts';
import type { Ticket } from '../../world/streaming/work.ts';
import type { World } from '../../world/world.ts';
import type { Frame } from './pen.ts';

/** A painted square, from its south-west corner, in metres. */
export interface Sheet {
  x: number;
  z: number;
  width: number;
  picture: OffscreenCanvas;
}

const SHEET_SAMPLES = 128;
/** A sample covers at most this many pixels. */
const COARSEST = 1.8;
/** A few sheets this much coarser come first, so the map is whole at once. */
const SKETCH = 4;
const LANDMARKS_WIDTH = 8192;
/** Streams, trails and their places are ordered in squares this wide, and up to this many metres to a pixel. */
const FEATURES = { width: 2 * REGION_WIDTH, furthest: 7 };
const MOST_KEPT = 500;

interface Order<Result> {
  ticket: Ticket;
  result?: Result;
}

export interface Coverage {
  /** Coarsest first. The finest have samples `spacing` metres apart. */
  sheets: Sheet[];
  spacing: number;
  landmarks: Landmark[];
  features: MapFeatures[];
  complete: boolean;
}

/** What the workers have drawn of one land. */
export interface Chart {
  /** Orders what a frame lacks, and drops the orders that it no longer needs. */
  cover(frame: Frame): Coverage;
  dispose(): void;
}

/** The squares of a lattice that a frame touches. */
function squaresIn(frame: Frame, width: number): Area[] {
  const span = (middle: number, pixels: number): number[] => {
    const [first, last] = [-1, 1].map((side) =>
      Math.floor((middle + (side * pixels * frame.metresPerPixel) / 2) / width),
    );
    return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * width);
  };
  return span(frame.z, frame.height).flatMap((z) => span(frame.x, frame.width).map((x) => ({ x, z, width })));
}

/** In widths of the square. */
const fromMiddle = (frame: Frame, { x, z, width }: Area): number =>
  Math.hypot(x + width / 2 - frame.x, z + width / 2 - frame.z) / width;

export function createChart(world: World, onArrival: () => void): Chart {
  const sheets = new Map<string, Order<Sheet>>();
  const surveys = new Map<string, Order<Landmark[]>>();
  const plans = new Map<string, Order<MapFeatures>>();
  let wanted = new Set<Order<unknown>>();

  function order<Name extends 'map' | 'landmarks' | 'mapFeatures', Result>(
    orders: Map<string, Order<Result>>,
    name: Name,
    grid: JobInput<Name>,
    priority: number,
    keep: (output: JobOutput<Name>) => Result,
  ): Result[] {
    const key = Object.values(grid).join();
    const known = orders.get(key);
    const entry = known ?? { ticket: { priority, cancelled: false } };
    orders.set(key, entry);
    wanted.add(entry);
    if (!known) {
      world.jobs.run(name, grid, world.params, entry.ticket, world.elevation).then(
        (output) => {
          if (output) entry.result = keep(output);
          onArrival();
        },
        (error: Error) => (world.failure ??= error),
      );
    }
    return entry.result ? [entry.result] : [];
  }

  function sweep(): void {
    for (const orders of [sheets, surveys, plans]) {
      for (const [key, entry] of orders) {
        if (wanted.has(entry) || (entry.result && orders.size <= MOST_KEPT)) continue;
        entry.ticket.cancelled = true;
        orders.delete(key);
      }
    }
  }

  function orderSheets(frame: Frame, spacing: number, priority: number): Sheet[] {
    return squaresIn(frame, spacing * SHEET_SAMPLES).flatMap((square) => {
      const { x, z } = square;
      const grid = { x: x + spacing / 2, z: z + spacing / 2, spacing, size: SHEET_SAMPLES };
      return order(sheets, 'map', grid, priority + fromMiddle(frame, square), ({ data }) => {
        const picture = new OffscreenCanvas(SHEET_SAMPLES, SHEET_SAMPLES);
        picture.getContext('2d')!.putImageData(new ImageData(data as ImageDataArray, SHEET_SAMPLES), 0, 0);
        return { ...square, picture };
      });
    });
  }

  /** After the sheets, and from the middle outward. */
  function orderFeatures(frame: Frame): MapFeatures[] {
    if (!world.land.regions || frame.metresPerPixel > FEATURES.furthest) return [];
    return squaresIn(frame, FEATURES.width).flatMap((square) =>
      order(plans, 'mapFeatures', square, -30 + fromMiddle(frame, square), (features) => features),
    );
  }

  return {
    cover(frame) {
      wanted = new Set();
      const spacing = 2 ** Math.max(0, Math.floor(Math.log2(COARSEST * frame.metresPerPixel)));
      const shown = [...orderSheets(frame, SKETCH * spacing, -90), ...orderSheets(frame, spacing, -50)];
      const landmarks = squaresIn(frame, LANDMARKS_WIDTH).flatMap(({ x, z, width }) =>
        order(surveys, 'landmarks', landmarkGrid(x, z, width), -60, ({ all }) => all).flat(),
      );
      const features = orderFeatures(frame);
      sweep();
      const complete = [...wanted].every(({ result }) => result);
      // Until then, what was drawn at the last zoom stands in.
      const standIns = [...sheets.values()].flatMap(({ result }) =>
        !complete && result && result.width >= (spacing * SHEET_SAMPLES) / 2 && !shown.includes(result) ? [result] : [],
      );
      const all = [...standIns, ...shown].sort((a, b) => b.width - a.width);
      return { sheets: all, spacing, landmarks, features, complete };
    },
    dispose() {
      wanted = new Set();
      sweep();
    },
  };
}
