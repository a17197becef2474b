import { randomUUID } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { constants as system } from 'node:os';
import { dirname, join } from 'node:path';
import type { OutputFile } from '../formats/write-heightmap';
import { explain } from './system-errors';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Finds out before the long work what would otherwise fail after it. */
export async function checkWritable(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch(explain(`Cannot write in ${dirname(path)}`));
  const present = await stat(path).catch(() => undefined);
  if (present?.isDirectory()) throw new Error(`Cannot write ${path}: it is a folder.`);
}

/** Writes every file under a passing name, and only then gives them their own. A failure or a signal leaves nothing. */
export async function saveFiles(folder: string, files: OutputFile[]): Promise<void> {
  const drafts = files.map(({ name, parts }) => ({
    parts,
    path: join(folder, name),
    draft: join(folder, `.vandra-${randomUUID()}`),
  }));
  const discard = (): void => drafts.forEach(({ draft }) => rmSync(draft, { force: true }));
  function interrupt(signal: NodeJS.Signals): void {
    discard();
    process.exit(128 + system.signals[signal]);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    for (const { path, draft, parts } of drafts) {
      await checkWritable(path);
      await writeFile(draft, parts).catch(explain(`Cannot write ${path}`));
    }
    for (const { path, draft } of drafts) renameSync(draft, path);
  } finally {
    discard();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
