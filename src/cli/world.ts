import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { HeightmapSource } from '../formats/source.ts';
import { mergeSettings } from '../params/elevation.ts';
import { parseLink } from '../params/link.ts';
import { parseEdits } from '../params/validate.ts';
import { parseWorldFile, type WorldFile } from '../params/world-file.ts';
import { parseFile } from './disk.ts';
import { settingsOf, type ReadingOptions } from './heightmap.ts';
import { findPlace } from './place.ts';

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

interface OpenedWorld extends Omit<WorldFile, 'elevation'> {
  heightmap?: HeightmapSource;
  /** The paths of the files that it is read from. */
  inputs: string[];
  assumed: string[];
}

/** The world that the options describe: a file or link first, and the other options over it. */
export async function openWorld(options: WorldOptions): Promise<OpenedWorld> {
  const { world, seed, preset, set = [] } = options;
  const saved: WorldFile = world === undefined ? { edits: {} } : await readFileOrLink(world);
  const changes = [['seed', seed], ['preset', preset], ...set.map(parseAssignment)].filter(
    ([, value]) => value !== undefined,
  );
  const edits = { ...saved.edits, ...parseEdits(Object.fromEntries(changes), saved.edits) };

  const inputs = world !== undefined && existsSync(world) ? [world] : [];
  const [origin = { folder: '.' }] = inputs.map((path) => ({ folder: dirname(path), name: basename(path) }));
  const settings = settingsOf(options);
  const place = await findPlace(saved, origin, options.heightmap);
  if (!place && Object.keys(settings).length > 0)
    throw new Error('The options for reading an elevation file need --heightmap.');
  return {
    edits,
    pose: saved.pose,
    heightmap: place && { ...place.source, settings: mergeSettings(place.source.settings, settings) },
    inputs: [...inputs, ...(place?.paths ?? [])],
    assumed: place?.doubt ? [place.doubt] : [],
  };
}
