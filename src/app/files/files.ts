import { placePlayer } from '../../world/commands/place-player.ts';
import { seekView } from '../../world/commands/seek-view.ts';
import { openFiles } from './opening.ts';
import type { Destination, FilesPage } from './page.ts';
import { chooseFiles, listenToDrops } from './picking.ts';
import type { Places } from './places.ts';

export type { Destination } from './page.ts';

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
  const { vandra, resume } = page;
  const world = vandra.state;
  const served = document.querySelector<HTMLMetaElement>('meta[name="vandra-heightmap"]')?.content;

  function arrive({ pose, view }: Destination): void {
    if (pose) placePlayer(world, pose);
    else seekView(world, view ?? 'start');
  }

  let loaded: Places | undefined;
  async function places(): Promise<Places> {
    const { Places } = await import('./places.ts');
    return (loaded ??= new Places(vandra, arrive, resume, served));
  }

  async function travel(destination: Destination): Promise<void> {
    if (destination.elevation) return (await places()).seek(destination.elevation, destination);
    loaded?.forget();
    arrive(destination);
  }

  const openElevationFile = async (file: File): Promise<void> => (await places()).openFile(file);
  const open = (files: File[]): Promise<void> => openFiles({ ...page, travel, openElevationFile }, files);
  listenToDrops(open);

  return {
    begin: async (destination) =>
      served && !destination.elevation ? (await places()).openServed(destination) : travel(destination),
    travel,
    choose: () => chooseFiles(open),
    openPlaceDialog: async () => (await places()).show(),
    openExportDialog: async () => (await import('./export-dialog.ts')).showExportDialog(world, loaded?.source),
  };
}
