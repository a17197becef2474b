import { randomUUID } from 'node:crypto';
import { openAsBlob, renameSync, rmSync } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { constants as system } from 'node:os';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { OutputFile } from '../formats/export-request.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LARGEST_TEXT = 1 << 20;

/** A handler for a failed file operation, which says what was being done and why it failed, without the jargon. */
function explain(attempt: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new Error(`${attempt}: ${cause}.`, { cause: error });
  };
}

/** A blob reads only the parts that are asked of it. */
export async function openFile(path: string): Promise<Blob> {
  await access(path, constants.R_OK).catch(explain(`Cannot read ${path}`));
  if (!(await stat(path)).isFile()) throw new Error(`Cannot read ${path}: it is not a file.`);
  return openAsBlob(path);
}

/** Parses a small text file, and names it in any complaint. A huge file given by mistake is not read whole. */
export async function parseFile<Parsed>(path: string, parse: (text: string) => Parsed): Promise<Parsed> {
  const file = await openFile(path);
  try {
    return parse(await file.slice(0, LARGEST_TEXT).text());
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Finds out before the long work what would otherwise fail after it. */
export async function checkWritable(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch(explain(`Cannot write in ${dirname(path)}`));
  const present = await stat(path).catch(() => undefined);
  if (present?.isDirectory()) throw new Error(`Cannot write ${path}: it is a folder.`);
}

/** Refuses to write over an input, by whatever path, link or letter case it is reached. */
export async function checkNotAmong(path: string, inputs: string[]): Promise<void> {
  const present = await stat(path, { bigint: true }).catch(() => undefined);
  for (const input of present ? inputs : []) {
    const { dev, ino } = await stat(input, { bigint: true });
    if (dev === present?.dev && ino === present.ino) {
      throw new Error(`Cannot write ${path}: this export is read from it. Give --out another name.`);
    }
  }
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
