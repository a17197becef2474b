import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Software rendering gives the same picture on every machine. The rest keep the browser itself off the network. */
export const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MACOS = ['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const WINDOWS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) => {
  const folder = process.env[variable];
  return folder ? ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application/chrome.exe')) : [];
});

/** The browser named by `CHROMIUM`, or else the first on the PATH or in its usual place. */
export function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => COMMANDS.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM || [...onPath, ...MACOS, ...WINDOWS].find(existsSync);
  if (!found) throw new Error('The browser tests need Chrome or Chromium: install one, or set CHROMIUM to its path.');
  return found;
}
