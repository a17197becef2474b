import { basename, dirname, join } from 'node:path';
import { runExport } from '../formats/export.ts';
import { checkRequest, type ExportRequest, type Subject } from '../formats/export-request.ts';
import type { Progress } from '../formats/progress.ts';
import { isRawName, sidecarName } from '../formats/file-names.ts';
import { checkNotAmong, checkWritable, saveFiles } from './disk.ts';
import { openWorld, type WorldOptions } from './world.ts';

export interface ExportOptions extends WorldOptions, Pick<ExportRequest, 'size' | 'resolution' | 'plants' | 'species'> {
  out: string;
  at?: number[];
}

const OPTION_NAMES = { x: '--at', z: '--at', size: '--size', resolution: '--resolution' };
const CLEAR_LINE = '\r\x1b[K';
/** A log gets a line of progress only this often, so that short work writes none. */
const LOG_INTERVAL_MS = 3000;

function showProgress(name: string): Progress {
  let loggedAt = performance.now();
  return (share) => {
    const line = `Making ${name}: ${Math.floor(100 * share)}%`;
    if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${line} (Ctrl+C cancels)`);
    else if (performance.now() - loggedAt > LOG_INTERVAL_MS) {
      loggedAt = performance.now();
      console.error(line);
    }
  };
}

/** Nothing touches the disk until the work is done, so Ctrl+C can simply end the process. */
export async function exportCommand(subject: Subject, options: ExportOptions): Promise<void> {
  const { out, size, resolution, plants, species } = options;
  const { edits, pose, heightmap, inputs, assumed: ofWorld } = await openWorld(options);
  for (const path of isRawName(out) ? [out, sidecarName(out)] : [out]) {
    await checkWritable(path);
    await checkNotAmong(path, inputs);
  }
  const at = options.at ? { x: options.at[0], z: options.at[1] } : pose && { x: pose.x, z: pose.z };
  const request = { subject, name: basename(out), edits, heightmap, at, size, resolution, plants, species };
  checkRequest(request, OPTION_NAMES);
  const { files, summary, assumed } = await runExport(request, showProgress(out)).finally(() => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  });
  await saveFiles(dirname(out), files);
  for (const sentence of [...ofWorld, ...assumed]) console.log(`Assumed: ${sentence}`);
  console.log(`Wrote ${files.map(({ name }) => join(dirname(out), name)).join(' and ')}: ${summary}.`);
}
