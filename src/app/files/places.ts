import type { HeightmapInfo, HeightmapSource } from '../../formats/heightmap.ts';
import type { ElevationName, ElevationSettings } from '../../params/elevation.ts';
import { readInWorker } from '../../workers/files.ts';
import type { Destination, FilesPage } from './page.ts';
import { PlaceDialog } from './place-dialog.ts';
import { shelve, takeFromShelf } from './shelf.ts';

/** Which real place the player stands on, and how they come to another. A file that fails changes nothing. */
export class Places {
  private present?: { source: HeightmapSource; info: HeightmapInfo; isKept: boolean };
  /** A link or a saved world that is waiting for its file. */
  private wanted?: { file: string; settings: ElevationSettings; destination: Destination };
  private reading = new AbortController();
  private readonly served?: Omit<HeightmapSource, 'bytes'>;
  private readonly dialog = new PlaceDialog({
    choose: (file) => void this.openFile(file),
    reread: (source) => void this.open(source, this.wanted?.destination ?? {}, true),
    walk: () => {
      this.dialog.close();
      this.resume();
    },
    leave: () => {
      this.forget();
      this.arrive({});
    },
    cancel: () => this.reading.abort(),
  });

  /** `served` is what the command line wrote into the page about its `--heightmap`. */
  constructor(
    private readonly vandra: FilesPage['vandra'],
    private readonly arrive: (destination: Destination) => void,
    private readonly resume: () => void,
    served?: string,
  ) {
    this.served = served && JSON.parse(decodeURIComponent(served));
  }

  get source(): HeightmapSource | undefined {
    return this.present?.source;
  }

  show(): void {
    if (this.present) this.dialog.showPlace(this.present.source, this.present.info, this.present.isKept);
    else this.dialog.showOffer();
  }

  forget(): void {
    this.reading.abort();
    this.dialog.close();
    this.present = this.wanted = undefined;
    this.vandra.setHeightmap();
  }

  openFile(file: File): Promise<void> {
    // A file that was renamed on its way here still answers the dialog that asks for it.
    const wanted = this.wanted?.file === file.name || this.dialog.isAsking ? this.wanted : undefined;
    return this.open({ name: file.name, bytes: file, settings: wanted?.settings }, wanted?.destination ?? {}, !wanted);
  }

  openServed(destination: Destination): Promise<void> {
    return this.seek({ ...this.served!.settings, file: this.served!.name }, destination);
  }

  /** Finds a named file on the server or in this browser, or else asks for it. */
  async seek(name: ElevationName, destination: Destination): Promise<void> {
    const signal = this.startReading();
    const { file, ...settings } = name;
    const served = this.served?.name === file ? this.served : undefined;
    const fetched =
      served &&
      (await fetch('heightmap')
        .then((reply) => (reply.ok ? reply.blob() : undefined))
        .catch(() => undefined));
    const bytes = fetched ?? (this.source?.name === file ? this.source.bytes : await takeFromShelf(file));
    if (signal.aborted) return this.standSomewhere();
    if (bytes) return this.open({ name: file, bytes, settings, sidecar: served?.sidecar }, destination, false);
    this.wanted = { file, settings, destination };
    this.dialog.showAsking(file);
    this.standSomewhere();
  }

  /** Only the latest wish counts, so this ends any search or reading that is under way. */
  private startReading(): AbortSignal {
    this.reading.abort();
    this.reading = new AbortController();
    return this.reading.signal;
  }

  private async open(source: HeightmapSource, destination: Destination, explain: boolean): Promise<void> {
    const signal = this.startReading();
    if (explain) this.dialog.showReading(source.name);
    try {
      const place = await readInWorker(source, signal);
      const isKept = await shelve(source.name, source.bytes);
      signal.throwIfAborted();
      this.present = { source, info: place.info, isKept };
      this.wanted = undefined;
      this.vandra.setHeightmap(place);
      this.arrive(destination);
      if (explain) this.show();
      else this.dialog.close();
    } catch (error) {
      if (!signal.aborted) this.dialog.showRefusal(source, (error as Error).message);
      this.standSomewhere();
    }
  }

  /** A page that opened on a file that it cannot have still needs a world behind the dialog. */
  private standSomewhere(): void {
    if (!this.vandra.state.nodes.viewer.walker) this.arrive({});
  }
}
