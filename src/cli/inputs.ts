import { existsSync, openAsBlob } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { HeightmapSource } from '../formats/heightmap';
import { sidecarName } from '../formats/read/reading';
import { parseLink } from '../params/link';
import { parseEdits } from '../params/validate';
import type { ElevationSettings } from '../params/elevation';
import { parseWorldFile, type WorldFile } from '../params/world-file';
import { explain } from './system-errors';

/** The options that say how to read an elevation file. */
export interface ReadingOptions extends Pick<ElevationSettings, 'encoding' | 'columns' | 'bits'> {
  cellSize?: number[];
  range?: number[];
  byteOrder?: 'little' | 'big';
}

export interface WorldOptions extends ReadingOptions {
  world?: string;
  heightmap?: string;
  seed?: string;
  preset?: string;
  set?: string[];
}

const LARGEST_WORLD_FILE = 1 << 20;

/** A blob reads only the parts that are asked of it. */
async function openFile(path: string): Promise<Blob> {
  await access(path, constants.R_OK).catch(explain(`Cannot read ${path}`));
  if (!(await stat(path)).isFile()) throw new Error(`Cannot read ${path}: it is not a file.`);
  return openAsBlob(path);
}

async function readWorldFile(path: string): Promise<WorldFile> {
  const file = await openFile(path);
  try {
    return parseWorldFile(await file.slice(0, LARGEST_WORLD_FILE).text());
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

function settingsOf({ encoding, columns, bits, cellSize, range, byteOrder }: ReadingOptions): ElevationSettings {
  const settings = {
    ...{ encoding, columns, bits, bigEndian: byteOrder && byteOrder === 'big' },
    ...{ cellSize: cellSize?.[0], cellSizeNorth: cellSize?.[1], low: range?.[0], high: range?.[1] },
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

export async function openHeightmap(
  path: string,
  options: ReadingOptions,
  saved: ElevationSettings = {},
): Promise<HeightmapSource> {
  const bytes = await openFile(path);
  // Other tools keep their own notes under the same name, so only a record of ours counts.
  const beside = sidecarName(path);
  const isRecord =
    /\.(r16|raw)$/i.test(path) &&
    existsSync(beside) &&
    (await (await openFile(beside)).text()).includes('"vandra-world"');
  const sidecar = isRecord ? await readWorldFile(beside) : undefined;
  return { name: basename(path), bytes, settings: { ...saved, ...settingsOf(options) }, sidecar };
}

async function readWorld(world: string): Promise<WorldFile> {
  if (existsSync(world) || !/^https?:|[?=]/.test(world)) return readWorldFile(world);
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
  const saved: WorldFile = world === undefined ? { edits: {} } : await readWorld(world);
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
