import { parseWorldFile } from '../../params/world-file.ts';
import type { Game } from '../game.ts';

/** A world that sets every parameter is a fiftieth of this. */
const LARGEST_WORLD_BYTES = 1_000_000;

async function openWorld({ history, files, notify }: Game, file: File): Promise<void> {
  if (file.size > LARGEST_WORLD_BYTES) throw new Error('This is not a Vandra world file: it is far too large.');
  const { edits, ...destination } = parseWorldFile(await file.text());
  history.replace(edits, { leaving: true });
  await files.travel(destination);
  notify(`Opened ${file.name}.`);
}

/** Opens a world or an elevation file. One that cannot be used changes nothing. */
export async function openFile(game: Game, file: File): Promise<void> {
  try {
    const isWorld = /\.json$/i.test(file.name) || (await file.slice(0, 64).text()).trim().startsWith('{');
    await (isWorld ? openWorld(game, file) : game.files.openElevationFile(file));
  } catch (error) {
    game.notify(`${file.name}: ${(error as Error).message}`, 'problem');
  }
}

export function listenToDrops(game: Game): void {
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    // A world may come with its elevation file, which it then finds already open.
    const world = files.find(({ name }) => /\.json$/i.test(name));
    for (const file of [files.find((other) => other !== world), world]) if (file) await openFile(game, file);
  });
}
