import type { QualityName } from '../../params/quality.ts';

/** One setting of the picture. `scale` is the most pixels for each CSS pixel; below 1, it applies only in motion. */
export interface Rung {
  quality: QualityName;
  scale: number;
}

export const RUNGS: readonly Rung[] = [
  { quality: 'low', scale: 0.4 },
  { quality: 'low', scale: 0.55 },
  { quality: 'low', scale: 0.75 },
  { quality: 'low', scale: 1 },
  { quality: 'medium', scale: 1 },
  { quality: 'high', scale: 1 },
  { quality: 'high', scale: 1.5 },
];

const TARGET_MS = 1000 / 60;
/** Frames are judged by their median over this long, so one hitch changes nothing. */
const WINDOW_MS = 1200;
/** A frame this much longer than the target is slow. */
const SLACK = 1.2;
/** A display or a power saver may hold frames to 30 a second. */
const SLOWEST_CAP_MS = 1000 / 30;
/** Good windows before a higher rung is tried. Each failure there makes the wait this many times longer. */
const PATIENCE = 3;
const BACK_OFF = 10;

/** Climbs and descends the rungs toward 60 frames a second, from measured frame times alone. */
export class Governor {
  private frames: number[] = [];
  private elapsedMs = 0;
  private goodWindows = 0;
  private targetMs = TARGET_MS;
  private readonly patience = RUNGS.map(() => PATIENCE);
  /** Where the present descent began, while it has gained nothing. */
  private descent?: { rung: number; frameMs: number };

  constructor(public rung: number) {}

  record(frameMs: number): void {
    this.frames.push(frameMs);
    this.elapsedMs += frameMs;
    if (this.elapsedMs < WINDOW_MS || this.frames.length < 3) return;
    const median = this.frames.sort((a, b) => a - b)[this.frames.length >> 1];
    this.frames = [];
    this.elapsedMs = 0;
    if (median > SLACK * this.targetMs) this.descend(median);
    else this.climb(median);
  }

  private descend(frameMs: number): void {
    this.goodWindows = 0;
    if (!this.descent || frameMs < 0.85 * this.descent.frameMs) this.descent = { rung: this.rung, frameMs };
    // If far less work is no faster, the rate is capped, and a worse picture buys nothing.
    const fruitless = this.descent.rung - this.rung >= 3 || (this.rung === 0 && this.descent.rung > 0);
    if (fruitless && frameMs < SLACK * SLOWEST_CAP_MS) {
      this.targetMs = frameMs;
      this.rung = this.descent.rung;
      this.patience.fill(PATIENCE);
    } else if (this.rung > 0) {
      this.patience[this.rung--] *= BACK_OFF;
    }
  }

  private climb(frameMs: number): void {
    this.descent = undefined;
    // The cap has been lifted.
    if (frameMs < SLACK * TARGET_MS) this.targetMs = TARGET_MS;
    if (this.rung + 1 === RUNGS.length || ++this.goodWindows < this.patience[this.rung + 1]) return;
    this.goodWindows = 0;
    this.rung++;
  }
}
