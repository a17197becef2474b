import { isRawName } from '../../formats/file-names.ts';
import type { HeightmapInfo } from '../../formats/heightmap.ts';
import { asNamed, type HeightmapSource } from '../../formats/source.ts';
import type { ElevationName } from '../../params/elevation.ts';
import { readInWorker } from '../../workers/files.ts';
import { cacheFile } from './elevation-cache.ts';
import { copyOf, fetchServed, findFile, isSameGround, pickNamed, type Served } from './finding.ts';
import type { Destination, FilesPage } from './page.ts';
import { PlaceDialog } from './place-dialog.ts';

/** Why a file is being opened. */
interface Errand {
  /** Where to stand on it. */
  destination: Destination;
  /** Whether to show what it holds. */
  explains: boolean;
  /** Whether Undo should come back to the present ground. A link, a saved world and Undo itself have seen to that. */
  leaves: boolean;
}

const NEW_PLACE: Errand = { destination: {}, explains: true, leaves: true };

/** Which real place the player stands on, and how they come to another. A file that fails changes nothing. */
export class Places {
  private present?: { source: HeightmapSource; info: HeightmapInfo; isKept: boolean };
  /** What is waiting for its file: a link, a saved world, or the record of an export. */
  private wanted?: { name: ElevationName; errand: Errand; sidecar?: HeightmapSource['sidecar'] };
  private reading = new AbortController();
  private readonly served?: Served;
  private readonly dialog: PlaceDialog;

  constructor(
    private readonly page: FilesPage,
    private readonly actions: { arrive(destination: Destination): void; choose(): void },
    served?: string,
  ) {
    this.served = served && JSON.parse(decodeURIComponent(served));
    this.dialog = new PlaceDialog({
      choose: actions.choose,
      walk: () => {
        this.dialog.close();
        page.resume();
      },
      leave: () => {
        page.history.leave();
        this.forget();
        actions.arrive({});
      },
      cancel: () => this.reading.abort(),
    });
  }

  get source(): HeightmapSource | undefined {
    return this.present?.source;
  }

  show(): void {
    if (!this.present) return this.dialog.showOffer();
    const { source, info, isKept } = this.present;
    this.dialog.showPlace(source, info, isKept, (changed) => void this.open(changed, NEW_PLACE));
  }

  forget(): void {
    this.reading.abort();
    this.dialog.close();
    this.present = this.wanted = undefined;
    this.page.vandra.setHeightmap();
  }

  /** Opens one of the user's files: the one that is wanted, if it is among them. */
  async offer(sources: HeightmapSource[]): Promise<void> {
    const { wanted } = this;
    const { isAsking } = this.dialog;
    const [first] = sources;
    if (wanted?.sidecar && isAsking) {
      const sidecar = isRawName(first.name) ? (first.sidecar ?? wanted.sidecar) : undefined;
      return this.open({ ...first, sidecar }, NEW_PLACE);
    }
    if (wanted && !wanted.sidecar) {
      // Whoever went on without the file has since been somewhere worth coming back to.
      const errand = { ...wanted.errand, leaves: !isAsking };
      if (await this.answer(wanted.name, sources, errand, isAsking)) return;
    }
    if (sources.length > 1) this.page.notify(`One elevation file opens at a time, so this is ${first.name}.`);
    return this.open(first, NEW_PLACE);
  }

  /** Goes to a saved world's ground, with the files that came with it. */
  async enter(destination: Destination, sources: HeightmapSource[]): Promise<void> {
    const { elevation } = destination;
    const errand = { destination, explains: false, leaves: false };
    if (!elevation) return this.open(sources[0], { ...NEW_PLACE, leaves: false });
    if (sources.length === 0) return this.seek(elevation, destination);
    this.wanted = { name: elevation, errand };
    await this.answer(elevation, sources, errand, true);
  }

  /** Takes a record or a `.prj` that came without its elevation file. */
  async complete({ sidecar, prj }: Pick<HeightmapSource, 'sidecar' | 'prj'>): Promise<void> {
    const { source, info } = this.present ?? {};
    const name = sidecar?.elevation;
    if (!name) {
      if (!source || info?.format !== 'ESRI ASCII')
        throw new Error('A .prj file holds no heights. Choose it together with its .asc file.');
      return this.open({ ...source, settings: {}, prj }, NEW_PLACE);
    }
    const signal = this.startReading();
    // A record without a hash names every export of its seed alike, so it fits only a file that has just been opened bare.
    const isBare = source && isRawName(source.name) && !source.sidecar && !source.settings?.rows;
    const found = name.hash ? await findFile(name, { present: source }, signal) : undefined;
    const file = found ?? (isBare && source.bytes.size === 2 * name.columns! * name.rows! ? source : undefined);
    if (signal.aborted) return;
    if (file) return this.open({ ...file, settings: {}, sidecar }, NEW_PLACE);
    this.wanted = { name, errand: NEW_PLACE, sidecar };
    this.dialog.showAsking(name.file, 'record');
  }

  async openServed(destination: Destination): Promise<void> {
    const source = await fetchServed(this.served!);
    if (source) return this.open(source, { destination, explains: false, leaves: false });
    const { name, hash, settings } = this.served!;
    return this.seek({ file: name, hash, ...settings }, destination);
  }

  /** Finds the file that a link or a saved world refers to, or else asks for it. */
  async seek(name: ElevationName, destination: Destination): Promise<void> {
    const signal = this.startReading();
    const errand = { destination, explains: false, leaves: false };
    const standing = this.page.vandra.state.elevation?.name;
    if (standing && isSameGround(name, standing)) return this.settle(errand);
    const found = await findFile(name, { present: this.source, served: this.served }, signal);
    if (signal.aborted) return this.standSomewhere();
    this.wanted = { name, errand };
    if (found) return this.open(asNamed(name, found), errand);
    this.dialog.showAsking(name.file, 'world');
    this.standSomewhere();
  }

  /** Opens the named file if it is among `sources`. If it is not and it `insists`, says so. Gives whether that settles it. */
  private async answer(
    name: ElevationName,
    sources: HeightmapSource[],
    errand: Errand,
    insists: boolean,
  ): Promise<boolean> {
    const signal = this.startReading();
    const [first] = sources;
    this.dialog.showReading(first.name);
    // A file that cannot be read is not the one, and opening it gives the cause.
    const found = await pickNamed(name, sources, signal).catch(() => undefined);
    if (signal.aborted) return true;
    if (found) await this.open(found, errand);
    else if (insists) {
      // A link without a hash knows only the name, so its settings may still suit. A hash says that they are another file's.
      const source = name.hash ? first : asNamed(name, first);
      this.dialog.showMismatch(name, first.name, () => void this.open(source, { ...errand, explains: true }));
    }
    return found !== undefined || insists;
  }

  /** Only the latest wish counts, so this ends any search or reading that is under way. */
  private startReading(): AbortSignal {
    this.reading.abort();
    this.reading = new AbortController();
    return this.reading.signal;
  }

  private async open(source: HeightmapSource, errand: Errand): Promise<void> {
    const signal = this.startReading();
    if (errand.explains) this.dialog.showReading(source.name);
    try {
      const place = await readInWorker(source, signal, (share) => this.dialog.showProgress(share));
      const own = { ...source, bytes: await copyOf(source.bytes), hash: place.elevation.name!.hash };
      const isKept = await cacheFile(own, signal);
      signal.throwIfAborted();
      if (errand.leaves) this.page.history.leave();
      const isReread = source.bytes === this.source?.bytes;
      this.present = { source: own, info: place.info, isKept };
      this.page.vandra.setHeightmap(place);
      // An export that comes with its record leaves nothing to ask about.
      const isPlain = source.sidecar !== undefined && place.info.assumed.length === 0 && !isReread;
      this.settle({ ...errand, explains: errand.explains && !isPlain });
      if (errand.explains && isPlain) this.page.notify(`Opened ${source.name}.`);
    } catch (error) {
      const retry = (changed: HeightmapSource): void => void this.open(changed, { ...errand, explains: true });
      if (!signal.aborted) this.dialog.showRefusal(source, (error as Error).message, retry);
      this.standSomewhere();
    }
  }

  private settle({ destination, explains }: Errand): void {
    this.wanted = undefined;
    this.actions.arrive(destination);
    if (explains) this.show();
    else this.dialog.close();
  }

  /** A page that opened on a file that it cannot have still needs a world behind the dialog. */
  private standSomewhere(): void {
    if (!this.page.vandra.state.nodes.viewer.walker) this.actions.arrive({});
  }
}
