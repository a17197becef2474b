import { parseWorldFile } from '../../params/world-file.ts';
import type { Destination, FilesPage } from './page.ts';

interface Opener extends Pick<FilesPage, 'history' | 'notify'> {
  travel(destination: Destination): Promise<void>;
  openElevationFile(file: File): Promise<void>;
}

/** A world that sets every parameter is a fiftieth of this. */
const LARGEST_WORLD_BYTES = 1_000_000;

async function openWorld({ history, travel, notify }: Opener, file: File): Promise<void> {
  if (file.size > LARGEST_WORLD_BYTES) throw new Error('This is not a Vandra world file: it is far too large.');
  const { edits, ...destination } = parseWorldFile(await file.text());
  history.replace(edits, { leaving: true });
  await travel(destination);
  notify(`Opened ${file.name}.`);
}

/** Opens a world or an elevation file. One that cannot be used changes nothing. */
async function openFile(opener: Opener, file: File): Promise<void> {
  try {
    const isWorld = /\.json$/i.test(file.name) || (await file.slice(0, 64).text()).trim().startsWith('{');
    await (isWorld ? openWorld(opener, file) : opener.openElevationFile(file));
  } catch (error) {
    opener.notify(`${file.name}: ${(error as Error).message}`, 'problem');
  }
}

export async function openFiles(opener: Opener, files: File[]): Promise<void> {
  // A world may come with its elevation file, which it then finds already open.
  const world = files.find(({ name }) => /\.json$/i.test(name));
  for (const file of [files.find((other) => other !== world), world]) if (file) await openFile(opener, file);
}
