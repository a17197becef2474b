import {
  checkRequest,
  USUAL_RESOLUTION,
  USUAL_SIZE,
  type ExportRequest,
  type PlantMode,
  type Subject,
} from '../../formats/export-request.ts';
import type { HeightmapSource } from '../../formats/source.ts';
import { SPECIES_NAMES } from '../../params/species.ts';
import { exportInWorker } from '../../workers/files.ts';
import type { World } from '../../world/world.ts';
import { box, button, element, labelled, select } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import { nameExport } from './export-name.ts';
import { createDialog, numberInput, present } from './form.ts';

const PRODUCTS = {
  'terrain.glb': 'Land and trees (GLB)',
  'heightmap.png': 'Heightmap (16-bit PNG)',
  'heightmap.r16': 'Heightmap (R16)',
  'heightmap.tif': 'Heightmap (GeoTIFF)',
  'tree.glb': 'One tree (GLB)',
};
const LABELS = { x: 'Centre, m east', z: 'Centre, m north', size: 'Width, m', resolution: 'Samples along a side' };
const QUOTED_LABELS = Object.fromEntries(
  Object.entries(LABELS).map(([name, label]) => [name, `"${label}"`]),
) as typeof LABELS;
const PLANTS = { '': 'Instanced', nodes: 'A node for each', none: 'None' };

/** The file of the real place that the player stands on now. */
type PresentPlace = () => HeightmapSource | undefined;

/** The fields of an export, showing only those that matter to it. */
function createFields(world: World, place: PresentPlace): { fields: HTMLElement[]; read(): ExportRequest } {
  const heightmap = place();
  const { x, z } = world.nodes.viewer.transform.position;
  const product = select(PRODUCTS);
  const extent = select({ square: 'A square', whole: `All of ${heightmap?.name ?? 'the place'}` });
  const [east, north, size, resolution] = [Math.round(x), Math.round(z), USUAL_SIZE, USUAL_RESOLUTION].map(numberInput);
  const plants = select(PLANTS);
  const species = select(Object.fromEntries(SPECIES_NAMES.map((name) => [name, name])));

  const subject = (): Subject => product.value.split('.')[0] as Subject;
  const isSquare = (): boolean => subject() !== 'tree' && extent.value === 'square';
  const rows: [HTMLElement, () => boolean][] = [
    [labelled('What', product), () => true],
    [labelled('Region', extent), () => subject() !== 'tree' && heightmap !== undefined],
    [labelled(LABELS.x, east), isSquare],
    [labelled(LABELS.z, north), isSquare],
    [labelled(LABELS.size, size), isSquare],
    [labelled(LABELS.resolution, resolution), isSquare],
    [labelled('Plants', plants), () => subject() === 'terrain'],
    [labelled('Species', species), () => subject() === 'tree'],
  ];
  const refresh = (): void => rows.forEach(([row, matters]) => (row.hidden = !matters()));
  product.onchange = extent.onchange = refresh;
  refresh();

  return {
    fields: rows.map(([row]) => row),
    read: () => ({
      subject: subject(),
      name: product.value,
      edits: world.edits,
      heightmap: place(),
      plants: (plants.value || undefined) as PlantMode | undefined,
      species: species.value,
      ...(isSquare() && {
        at: { x: east.valueAsNumber, z: north.valueAsNumber },
        size: size.valueAsNumber,
        resolution: resolution.valueAsNumber,
      }),
    }),
  };
}

export interface ExportDialog {
  isOpen(): boolean;
  /** Closes it now, or else once the export that it is making has been saved. */
  closeWhenIdle(): void;
}

/** Exports the world round the player, in a worker that Cancel and closing both end. */
export function showExportDialog(world: World, place: PresentPlace): ExportDialog {
  let isOutdated = false;
  let running: AbortController | undefined;
  const dialog = createDialog(() => running?.abort());
  const { fields, read } = createFields(world, place);
  const progress = element('progress', { hidden: true, ariaLabel: 'Exporting' });
  const outcome = element('p', { role: 'status' });
  const start = element('button', { className: 'primary' }, 'Export');
  const stop = button('Close', () => (running ? running.abort() : dialog.close()));

  function setRunning(controller?: AbortController): void {
    running = controller;
    start.disabled = controller !== undefined;
    progress.hidden = !controller;
    stop.textContent = controller ? 'Cancel' : 'Close';
    if (controller) stop.focus();
  }

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const controller = new AbortController();
    setRunning(controller);
    progress.removeAttribute('value');
    outcome.textContent = outcome.className = '';
    try {
      const request = read();
      checkRequest(request, QUOTED_LABELS);
      const { files, summary } = await exportInWorker(
        { ...request, name: await nameExport(request, world.params) },
        (share) => void (progress.value = share),
        controller.signal,
      );
      for (const { name, parts } of files) download(new Blob(parts as BlobPart[]), name);
      outcome.textContent = `Saved ${files.map(({ name }) => name).join(' and ')}: ${summary}.`;
      if (isOutdated) dialog.close();
    } catch (error) {
      outcome.textContent = controller.signal.aborted ? 'Cancelled. Nothing was saved.' : (error as Error).message;
      outcome.className = controller.signal.aborted ? '' : 'problem';
    }
    setRunning();
  }

  present(dialog, 'Export', element('form', { onsubmit }, ...fields, progress, outcome, box('buttons', stop, start)));
  return {
    isOpen: () => dialog.open,
    closeWhenIdle() {
      isOutdated = true;
      if (!running) dialog.close();
    },
  };
}
