import type { Vandra } from '../../index.ts';
import type { Link } from '../../params/link.ts';
import { placePlayer } from '../../world/commands/place-player.ts';
import { seekView } from '../../world/commands/seek-view.ts';
import type { Places } from './places.ts';

/** The ground to stand on, and where on it. A link and a world file both say this. */
export type Destination = Pick<Link, 'elevation' | 'pose' | 'view'>;

/** The page's way to elevation files and exports. What lies behind it is downloaded on first use. */
export interface Files {
  /** Places the player as the page opens, on the file that the command line serves if the address names none. */
  begin(destination: Destination): Promise<void>;
  /** Goes to a saved world's ground and pose. It asks for an elevation file that this browser does not have. */
  travel(destination: Destination): Promise<void>;
  /** Stands on a file that was dropped or chosen. Any problem is shown in its dialog. */
  openElevationFile(file: File): Promise<void>;
  /** Shows the present place and its settings, or offers to choose a file. */
  openPlaceDialog(): Promise<void>;
  openExportDialog(): Promise<void>;
}

/** `resume` puts away whatever else covers the world. */
export function createFiles(vandra: Vandra, resume: () => void): Files {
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

  return {
    begin: async (destination) =>
      served && !destination.elevation ? (await places()).openServed(destination) : travel(destination),
    travel,
    openElevationFile: async (file) => (await places()).openFile(file),
    openPlaceDialog: async () => (await places()).show(),
    openExportDialog: async () => (await import('./export-dialog.ts')).showExportDialog(world, loaded?.source),
  };
}
