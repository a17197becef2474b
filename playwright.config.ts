import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './__tests__/browser/chromium.ts';

export default defineConfig({
  testDir: '__tests__/browser',
  testMatch: '*.spec.ts',
  // The longest tests, like jest's long sweeps, run only with SWEEP=full.
  grepInvert: process.env.SWEEP === 'full' ? undefined : /@sweep/,
  // Without a GPU, one page keeps every core busy.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    viewport: { width: 640, height: 360 },
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
