import { WORLD_EXTENT } from '../params/link.ts';
import type { Edits } from '../params/schema.ts';
import { SPECIES_NAMES } from '../params/species.ts';
import { extensionOf } from './file-names.ts';
import type { HeightmapSource } from './source.ts';
import { LARGEST_SIDE } from './read/reading.ts';

/** What can be exported, with the extensions of its formats and the most samples along its side. */
export const SUBJECTS = {
  heightmap: { extensions: ['.png', '.r16', '.raw', '.tif', '.tiff'], largest: LARGEST_SIDE },
  terrain: { extensions: ['.glb'], largest: 4097 },
  tree: { extensions: ['.glb'], largest: LARGEST_SIDE },
};
export type Subject = keyof typeof SUBJECTS;

/** How a terrain holds its plants: as lists of instances, as a node for each, or not at all. */
export const PLANT_MODES = ['instances', 'nodes', 'none'] as const;
export type PlantMode = (typeof PLANT_MODES)[number];

/** The widest terrain, in metres, for each way of holding plants. */
export const WIDEST: Record<PlantMode, number> = { instances: 8192, nodes: 2048, none: 1_000_000 };
export const USUAL_SIZE = 1024;
export const USUAL_RESOLUTION = 1025;

/** One export, as the page and the command line both ask for it. */
export interface ExportRequest {
  subject: Subject;
  /** The file's name, whose extension picks the format. */
  name: string;
  edits?: Edits;
  heightmap?: HeightmapSource;
  /** The region's centre, its width in metres, and the samples along its side. */
  at?: { x: number; z: number };
  size?: number;
  resolution?: number;
  plants?: PlantMode;
  species?: string;
}

/** A finished file, in pieces that need not be joined to be saved. */
export interface OutputFile {
  name: string;
  parts: Uint8Array[];
}

/** The answer to a request. */
export interface Exported {
  files: OutputFile[];
  /** What was written, with the figures that another program asks for on import. */
  summary: string;
  /** What was assumed of the imported file, if there was one. */
  assumed: string[];
}

/** What a form, or the command line, calls the parts of a request. Each starts a sentence. */
export type RequestLabels = Record<'x' | 'z' | 'size' | 'resolution', string>;
const PLAIN_LABELS = { x: 'The centre', z: 'The centre', size: 'The size', resolution: 'The resolution' };

/** Throws if the request cannot be met, before any work is done. */
export function checkRequest(request: ExportRequest, labels: RequestLabels = PLAIN_LABELS): void {
  const { subject, name, at, size, resolution, plants, species } = request;
  const not = (value: number): string => (Number.isNaN(value) ? '.' : `, not ${value}.`);
  const { extensions, largest } = SUBJECTS[subject];
  if (!extensions.includes(extensionOf(name))) {
    throw new Error(
      `The name of a ${subject} must end in ${extensions.join(', ').replace(/, (?!.*,)/, ' or ')}, and "${name}" does not.`,
    );
  }
  for (const axis of ['x', 'z'] as const) {
    if (at && !(Math.abs(at[axis]) <= WORLD_EXTENT)) {
      throw new Error(`${labels[axis]} must be a number within ${WORLD_EXTENT} m of the origin${not(at[axis])}`);
    }
  }
  if (size !== undefined && !(size >= 1 && size <= WIDEST.none)) {
    throw new Error(`${labels.size} must be from 1 to ${WIDEST.none} m${not(size)}`);
  }
  if (resolution !== undefined && !(Number.isInteger(resolution) && resolution >= 2 && resolution <= largest)) {
    throw new Error(
      `${labels.resolution} must be a whole number from 2 to ${largest} for a ${subject}${not(resolution)}`,
    );
  }
  if (resolution !== undefined && (size ?? USUAL_SIZE) / (resolution - 1) < 0.01) {
    throw new Error(`${resolution} samples across ${size} m would be under 1 cm apart. Use fewer, or a wider region.`);
  }
  if (subject === 'terrain' && plants && size !== undefined && size > WIDEST[plants]) {
    throw new Error(`${labels.size} must be at most ${WIDEST[plants]} m with plants as ${plants}${not(size)}`);
  }
  if (species !== undefined && !SPECIES_NAMES.includes(species)) {
    throw new Error(`The species must be one of ${SPECIES_NAMES.join(', ')}, not "${species}".`);
  }
}
