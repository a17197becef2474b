import * as v from 'valibot';
import { downloaded } from '../../formats/failures.ts';
import { placePlayer } from '../../world/commands/place-player.ts';
import { seekView } from '../../world/commands/seek-view.ts';
import { navigationType } from '../saving/address.ts';
import { recall, remember } from '../saving/storage.ts';
import type { ExportDialog } from './export-dialog.ts';
import type { Destination, FilesPage } from './page.ts';
import { chooseFiles, listenToDrops } from './picking.ts';
import type { Places } from './places.ts';

/** The page's way to elevation files and exports. What lies behind it is downloaded on first use. */
export interface Files {
  /** Places the player as the page opens, on the file that the command line serves if the address names none. */
  begin(destination: Destination): Promise<void>;
  /** Goes to a saved world's ground and pose. It asks for an elevation file that this browser does not have. */
  travel(destination: Destination): Promise<void>;
  /** Lets the user choose files, and opens them as a drop would. */
  choose(): void;
  /** Shows the present place and its settings, or offers to choose a file. */
  openPlaceDialog(): Promise<void>;
  openExportDialog(): Promise<void>;
}

/** From now on, files that are dropped on the page are opened. */
export function createFiles(page: FilesPage): Files {
  const world = page.vandra.state;
  const served = document.querySelector<HTMLMetaElement>('meta[name="vandra-heightmap"]')?.content;
  let loaded: Places | undefined;
  let exporting: ExportDialog | undefined;

  function arrive({ pose, view }: Destination): void {
    // Its fields describe the ground and the spot that are being left.
    exporting?.closeWhenIdle();
    if (pose) placePlayer(world, pose);
    else seekView(world, view ?? 'start');
  }

  async function places(): Promise<Places> {
    const { Places } = await downloaded(import('./places.ts'));
    return (loaded ??= new Places(page, { arrive, choose }, served));
  }

  async function travel(destination: Destination): Promise<void> {
    if (destination.elevation) return (await places()).seek(destination.elevation, destination);
    loaded?.forget();
    if (served) remember('leftPlace', served, 'sessionStorage');
    arrive(destination);
  }

  async function open(files: File[]): Promise<void> {
    const { sortFiles } = await downloaded(import('./sorting.ts'));
    const { world: saved, sources, companion } = await sortFiles(files);
    if (companion) return (await places()).complete(companion);
    if (!saved) return (await places()).offer(sources);

    const { edits, ...destination } = saved.contents;
    if (destination.elevation || sources.length > 0)
      return (await places()).enter({ name: saved.name, edits }, destination, sources);
    page.history.replace(edits, { leaving: true });
    await travel(destination);
    page.notify(`Opened ${saved.name}.`);
  }
  /** Files that cannot be used change nothing. */
  const tryToOpen = (files: File[]): Promise<void> =>
    open(files).catch((error: Error) => page.notify(error.message, 'problem'));
  const choose = (): void => chooseFiles(tryToOpen);
  listenToDrops(tryToOpen);

  return {
    async begin(destination) {
      // An address without a file means the served one, unless the page wrote it after the player had left that.
      const hasLeft = navigationType() !== 'navigate' && recall('leftPlace', v.string(), 'sessionStorage') === served;
      if (!hasLeft) remember('leftPlace', null, 'sessionStorage');
      return served && !hasLeft && !destination.elevation
        ? (await places()).openServed(destination)
        : travel(destination);
    },
    travel,
    choose,
    openPlaceDialog: async () => (await places()).show(),
    async openExportDialog() {
      const { showExportDialog } = await downloaded(import('./export-dialog.ts'));
      if (!exporting?.isOpen()) exporting = showExportDialog(world, () => loaded?.source);
    },
  };
}
