import type { Browser, Page } from '@playwright/test';
import type { SkipDraws } from '../../__tests__/browser/probe.ts';
import { newProbedPage } from '../../__tests__/browser/standalone.ts';

/** Frames are timed at this size, the yardstick's too. */
const VIEWPORT = { width: 640, height: 360 };

/** All animation callbacks that share a timestamp. Times are in milliseconds. */
export interface Frame {
  stamp: number;
  end: number;
  script: number;
  draws: number;
  triangles: number;
}

declare global {
  interface Window {
    timedFrames: Frame[];
  }
}

/** Runs in the page. */
function installStopwatch(): void {
  const frames: Frame[] = (window.timedFrames = []);
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((stamp) => {
      const { counts, finish } = window.probe;
      if (frames.at(-1)?.stamp !== stamp) frames.push({ stamp, end: 0, script: 0, draws: 0, triangles: 0 });
      const frame = frames.at(-1)!;
      const { draws, triangles } = counts;
      const start = performance.now();
      callback(stamp);
      frame.script += performance.now() - start;
      frame.draws += counts.draws - draws;
      frame.triangles += counts.triangles - triangles;
      // A draw call only queues work, and a frame has not been paid for until its picture exists.
      if (counts.draws > draws && !window.skipDraws) finish();
      frame.end = performance.now();
    });
}

export async function withTimedPage<Result>(
  browser: Browser,
  skip: SkipDraws,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await newProbedPage(browser, VIEWPORT, skip);
  await page.addInitScript(installStopwatch);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** The next frames that draw, and the mean time from one to the next. */
export async function timeFrames(page: Page, count: number): Promise<{ frames: Frame[]; frameMs: number }> {
  await page.evaluate(() => (window.timedFrames.length = 0));
  await page.waitForFunction((least) => window.timedFrames.filter(({ draws }) => draws).length > least, count, {
    polling: 200,
  });
  const frames = await page.evaluate(() => window.timedFrames.filter(({ draws }) => draws));
  return { frames, frameMs: (frames.at(-1)!.end - frames[0].end) / (frames.length - 1) };
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}
