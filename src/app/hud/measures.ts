import type { KnownPlace } from '../../generate/viewpoints/places.ts';
import { capitalised } from '../ui/dom.ts';

export function formatDistance(metres: number): string {
  return metres < 995 ? `${10 * Math.round(metres / 10)} m` : `${Number((metres / 1000).toFixed(1))} km`;
}

/** The kinds whose size is worth telling: a fall's drop, and the others' altitude. */
const MEASURED: KnownPlace['kind'][] = ['summit', 'waterfall', 'tarn', 'viewpoint'];

export const describePlace = ({ kind, size }: KnownPlace): string =>
  capitalised(kind) + (MEASURED.includes(kind) ? ` · ${size.toLocaleString('en')} m` : '');
