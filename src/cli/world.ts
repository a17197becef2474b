import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { HeightmapSource } from '../formats/heightmap.ts';
import { parseLink } from '../params/link.ts';
import { parseEdits } from '../params/validate.ts';
import { parseWorldFile, type WorldFile } from '../params/world-file.ts';
import { parseFile } from './disk.ts';
import { openHeightmap, settingsOf, type ReadingOptions } from './heightmap.ts';

export interface WorldOptions extends ReadingOptions {
  world?: string;
  heightmap?: string;
  seed?: string;
  preset?: string;
  set?: string[];
}

async function readFileOrLink(world: string): Promise<WorldFile> {
  if (existsSync(world) || !/^https?:|[?=]/.test(world)) return parseFile(world, parseWorldFile);
  const query = world.replace(/#.*/, '').replace(/^https?:[^?]*|^[^?]*\?/, '');
  const { problems, edits, pose, elevation } = parseLink(query);
  if (problems.length > 0) throw new Error(problems.join(' '));
  return { edits, pose, elevation };
}

function parseAssignment(assignment: string): [name: string, value: string] {
  const at = assignment.indexOf('=');
  if (at < 0) throw new Error(`--set takes name=value, such as terrain.amplitude=140, not "${assignment}".`);
  return [assignment.slice(0, at).trim(), assignment.slice(at + 1)];
}

/** The world that the options describe: a file or link first, and the other options over it. */
export async function openWorld(
  options: WorldOptions,
): Promise<Omit<WorldFile, 'elevation'> & { heightmap?: HeightmapSource }> {
  const { world, seed, preset, set = [] } = options;
  const saved: WorldFile = world === undefined ? { edits: {} } : await readFileOrLink(world);
  const changes = [['seed', seed], ['preset', preset], ...set.map(parseAssignment)].filter(
    ([, value]) => value !== undefined,
  );
  const edits = { ...saved.edits, ...parseEdits(Object.fromEntries(changes), saved.edits) };

  const folder = world !== undefined && existsSync(world) ? dirname(world) : '.';
  const { file, ...settings } = saved.elevation ?? {};
  const path = options.heightmap ?? (file === undefined ? undefined : join(folder, basename(file)));
  if (path === undefined) {
    if (Object.keys(settingsOf(options)).length > 0)
      throw new Error('The options for reading an elevation file need --heightmap.');
    return { edits, pose: saved.pose };
  }
  if (options.heightmap === undefined && !existsSync(path)) {
    throw new Error(
      `This world stands on the elevation file ${file}, which is not at ${path}. Give it with --heightmap.`,
    );
  }
  return { edits, pose: saved.pose, heightmap: await openHeightmap(path, options, settings) };
}
