import { isRawName, isSameName } from '../../formats/file-names.ts';
import type { HeightmapInfo } from '../../formats/heightmap.ts';
import { asNamed, hasScaleOf, isOtherExport, type HeightmapSource } from '../../formats/source.ts';
import type { ElevationName } from '../../params/elevation.ts';
import type { WorldFile } from '../../params/world-file.ts';
import { readInWorker } from '../../workers/files.ts';
import { poseInThisWorld } from '../world-state.ts';
import { cacheFile } from './elevation-cache.ts';
import { copyOf, fetchServed, findFile, isSameGround, pickNamed, type Served } from './finding.ts';
import type { Destination, FilesPage, SavedWorld } from './page.ts';
import { PlaceDialog } from './place-dialog.ts';

/** Why a file is being opened. */
interface Errand {
  /** Where to stand on it. */
  destination: Destination;
  /** Whether to show what it holds. */
  explains: boolean;
  /** Whether Undo should come back to the present ground. A link and Undo itself have seen to that. */
  leaves: boolean;
  /** The world that stands on it, whose edits wait until it has opened. */
  saved?: SavedWorld;
}

const NEW_PLACE: Errand = { destination: {}, explains: true, leaves: true };

/** Which real place the player stands on, and how they come to another. A file that fails changes nothing. */
export class Places {
  private present?: { source: HeightmapSource; info: HeightmapInfo; isKept: boolean; destination: Destination };
  /** What is waiting for its file: a link or a saved world, which has a name for it, the record of an export, or both. */
  private wanted?: { name?: ElevationName; errand: Errand; sidecar?: WorldFile };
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
      leave: () => page.history.leaveFor({}),
      goOnWithout: () => {
        const { errand } = this.wanted ?? {};
        if (errand?.saved) page.history.replace(errand.saved.edits, { leaving: true });
        if (errand) errand.saved = undefined;
        this.dialog.close();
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
  async offer(files: HeightmapSource[]): Promise<void> {
    const { name, errand, sidecar } = this.wanted ?? {};
    const { isAsking } = this.dialog;
    const sources = files.map((file) =>
      isAsking && isRawName(file.name) ? { ...file, sidecar: file.sidecar ?? sidecar } : file,
    );
    const [first] = sources;
    // Whoever went on without the file has since been somewhere worth coming back to.
    if (name && (await this.answer(name, sources, { ...errand!, leaves: errand!.leaves || !isAsking }, isAsking)))
      return;
    if (sources.length > 1) this.page.notify(`One elevation file opens at a time, so this is ${first.name}.`);
    return this.open(first, NEW_PLACE);
  }

  /** Goes to a saved world's ground, with the files that came with it. */
  async enter(saved: SavedWorld, destination: Destination, sources: HeightmapSource[]): Promise<void> {
    const { elevation } = destination;
    const errand = { destination, explains: false, leaves: true, saved };
    if (!elevation) return this.open(sources[0], { ...NEW_PLACE, saved });
    if (sources.length === 0) return this.seek(elevation, destination, saved);
    this.wanted = { name: elevation, errand };
    await this.answer(elevation, sources, errand, true);
  }

  /** Takes a record or a `.prj` that came without its elevation file. */
  async complete({ sidecar, prj }: Pick<HeightmapSource, 'sidecar' | 'prj'>): Promise<void> {
    const { source, info } = this.present ?? {};
    if (sidecar?.elevation) return this.takeRecord(sidecar, sidecar.elevation);
    if (!source || info?.format !== 'ESRI ASCII')
      throw new Error('A .prj file holds no heights. Choose it together with its .asc file.');
    return this.open({ ...source, settings: {}, prj }, NEW_PLACE);
  }

  async openServed(destination: Destination): Promise<void> {
    const source = await fetchServed(this.served!);
    if (source) return this.open(source, { destination, explains: false, leaves: false });
    const { name, hash, settings } = this.served!;
    return this.seek({ file: name, hash, ...settings }, destination);
  }

  /** Finds the file that a link or a saved world refers to, or else asks for it. */
  async seek(name: ElevationName, destination: Destination, saved?: SavedWorld): Promise<void> {
    const signal = this.startReading();
    const errand = { destination, explains: false, leaves: false, saved };
    const standing = this.page.vandra.state.elevation?.name;
    if (standing && isSameGround(name, standing)) {
      this.depart(errand);
      return this.settle(errand);
    }
    const found = await findFile(name, { present: this.source, served: this.served }, signal);
    if (signal.aborted) return this.standSomewhere();
    this.wanted = { name, errand };
    if (!found) this.dialog.showAsking(name.file, 'world');
    else if (isOtherExport(name, found)) this.object(name, found, errand);
    else return this.open(asNamed(name, found), errand);
    this.standSomewhere();
  }

  private async takeRecord(sidecar: WorldFile, name: ElevationName): Promise<void> {
    const signal = this.startReading();
    const { wanted, source } = this;
    const { isAsking } = this.dialog;
    if (wanted?.name && isRawName(wanted.name.file) && (isAsking || isSameName(wanted.name.file, name.file))) {
      wanted.sidecar = sidecar;
      wanted.errand.leaves ||= !isAsking;
      return this.dialog.showAsking(wanted.name.file, 'world');
    }
    const world = this.page.vandra.state;
    const isScaled = source && hasScaleOf(world.elevation!.name!, sidecar);
    // A record without a hash names every export of its seed alike, so it fits only a file that has its scale or none.
    const isBare = source && !source.sidecar && !source.settings?.rows;
    const fits = (isScaled || isBare) && isRawName(source.name) && source.bytes.size === 2 * name.columns! * name.rows!;
    const file = name.hash ? await findFile(name, { present: source }, signal) : fits && source;
    if (signal.aborted) return;
    if (!file) {
      this.wanted = { errand: NEW_PLACE, sidecar };
      return this.dialog.showAsking(name.file, 'record');
    }
    // On ground that keeps its scale the player stays. On any other, the way that they came is taken again.
    const underfoot = isScaled ? { pose: poseInThisWorld(world) } : this.present?.destination;
    const destination = file === source ? underfoot! : {};
    return this.open({ ...file, settings: {}, sidecar }, { ...NEW_PLACE, destination });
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
    if (found) await this.open(asNamed(name, found), errand);
    else if (insists) this.object(name, first, errand);
    return found !== undefined || insists;
  }

  /** Says that a file does not seem to be the named one, and lets the user insist. */
  private object(name: ElevationName, source: HeightmapSource, errand: Errand): void {
    const use = (chosen: HeightmapSource) => (): void => void this.open(chosen, { ...errand, explains: true });
    const [own, named] = [{ ...source, settings: {} }, asNamed(name, source)].map(use);
    if (isOtherExport(name, source)) this.dialog.showOtherScale(name.file, source.name, { own, named });
    // A link without a hash knows only the name, so its settings may still suit. A hash says that they are another file's.
    else this.dialog.showMismatch(name, source.name, name.hash ? own : named);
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
      this.depart(errand);
      const isReread = source.bytes === this.source?.bytes;
      this.present = { source: own, info: place.info, isKept, destination: errand.destination };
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

  /** Gives up the present world, once nothing can fail. */
  private depart({ saved, leaves }: Errand): void {
    if (saved) this.page.history.replace(saved.edits, { leaving: true });
    else if (leaves) this.page.history.leave();
  }

  private settle({ destination, explains, saved }: Errand): void {
    if (saved) this.page.notify(`Opened ${saved.name}.`);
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
