import type { JobInput, JobOutput } from '../../generate/jobs.ts';
import { landmarkGrid, type Landmark } from '../../generate/viewpoints/landmarks.ts';
import type { Ticket } from '../../world/streaming/work.ts';
import type { World } from '../../world/world.ts';

/** The part of the land that the map shows. `x` and `z` are its middle; `width` and `height` are in CSS pixels. */
export interface Frame {
  x: number;
  z: number;
  metresPerPixel: number;
  width: number;
  height: number;
}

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
const REGION_WIDTH = 8192;
const MOST_KEPT = 500;

interface Order<Result> {
  ticket: Ticket;
  result?: Result;
}

/** What the workers have drawn of one land. */
export interface Chart {
  /** Orders what a frame lacks, and drops the orders that it no longer needs. Sheets come coarsest first. */
  cover(frame: Frame): { sheets: Sheet[]; landmarks: Landmark[]; complete: boolean };
  dispose(): void;
}

/** The squares of a lattice that a frame touches. */
function squaresIn(frame: Frame, width: number): { x: number; z: number; width: number }[] {
  const span = (middle: number, pixels: number): number[] => {
    const [first, last] = [-1, 1].map((side) =>
      Math.floor((middle + (side * pixels * frame.metresPerPixel) / 2) / width),
    );
    return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * width);
  };
  return span(frame.z, frame.height).flatMap((z) => span(frame.x, frame.width).map((x) => ({ x, z, width })));
}

export function createChart(world: World, onArrival: () => void): Chart {
  const sheets = new Map<string, Order<Sheet>>();
  const regions = new Map<string, Order<Landmark[]>>();
  let wanted = new Set<Order<unknown>>();

  function order<Name extends 'map' | 'landmarks', Result>(
    orders: Map<string, Order<Result>>,
    name: Name,
    grid: JobInput<Name>,
    priority: number,
    keep: (output: JobOutput<Name>) => Result,
  ): Result[] {
    const key = `${grid.x} ${grid.z} ${grid.spacing}`;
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
    for (const orders of [sheets, regions]) {
      for (const [key, entry] of orders) {
        if (wanted.has(entry) || (entry.result && orders.size <= MOST_KEPT)) continue;
        entry.ticket.cancelled = true;
        orders.delete(key);
      }
    }
  }

  function orderSheets(frame: Frame, spacing: number, priority: number): Sheet[] {
    return squaresIn(frame, spacing * SHEET_SAMPLES).flatMap((square) => {
      const { x, z, width } = square;
      const grid = { x: x + spacing / 2, z: z + spacing / 2, spacing, size: SHEET_SAMPLES };
      const away = Math.hypot(x + width / 2 - frame.x, z + width / 2 - frame.z) / width;
      return order(sheets, 'map', grid, priority + away, ({ data }) => {
        const picture = new OffscreenCanvas(SHEET_SAMPLES, SHEET_SAMPLES);
        picture.getContext('2d')!.putImageData(new ImageData(data as ImageDataArray, SHEET_SAMPLES), 0, 0);
        return { ...square, picture };
      });
    });
  }

  return {
    cover(frame) {
      wanted = new Set();
      const spacing = 2 ** Math.max(0, Math.floor(Math.log2(COARSEST * frame.metresPerPixel)));
      const shown = [...orderSheets(frame, SKETCH * spacing, -90), ...orderSheets(frame, spacing, -50)];
      const landmarks = squaresIn(frame, REGION_WIDTH).flatMap(({ x, z, width }) =>
        order(regions, 'landmarks', landmarkGrid(x, z, width), -60, ({ all }) => all).flat(),
      );
      sweep();
      const complete = [...wanted].every(({ result }) => result);
      // Until then, what was drawn at the last zoom stands in.
      const standIns = [...sheets.values()].flatMap(({ result }) =>
        !complete && result && result.width >= (spacing * SHEET_SAMPLES) / 2 && !shown.includes(result) ? [result] : [],
      );
      return { sheets: [...standIns, ...shown].sort((a, b) => b.width - a.width), landmarks, complete };
    },
    dispose() {
      wanted = new Set();
      sweep();
    },
  };
}
