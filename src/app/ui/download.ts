import type { Params } from '../../params/schema.ts';
import { element } from './dom.ts';

/** A file name that starts with what is harmless of the seed. */
export const fileNameFor = ({ seed }: Params, ending: string): string =>
  `vandra-${seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40)}${ending}`;

export function download(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  element('a', { href, download: name }).click();
  // Some browsers read the address only after the user has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
