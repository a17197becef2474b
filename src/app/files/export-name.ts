import type { ExportRequest } from '../../formats/export-request.ts';
import { hashOf } from '../../formats/hash.ts';
import type { Params } from '../../params/schema.ts';
import { fileNameFor } from '../ui/download.ts';

const TAG_DIGITS = 6;

const along = (metres: number, [ahead, behind]: string): string =>
  `${Math.abs(Math.round(metres))}${metres < 0 ? behind : ahead}`;

/** Like `vandra-7-heightmap-500E-300S-1024m-3fa9c1.r16`. The tag is of all that was asked for, so different exports differ in name. */
export async function nameExport(request: ExportRequest, params: Params): Promise<string> {
  const { name, subject, species, at, size } = request;
  const tag = (await hashOf(new Blob([JSON.stringify(request)]))).slice(0, TAG_DIGITS);
  const region = at ? `${along(at.x, 'EW')}-${along(at.z, 'NS')}-${Math.round(size!)}m` : 'whole';
  return fileNameFor(params, `-${name.replace('.', `-${subject === 'tree' ? species : region}-${tag}.`)}`);
}
