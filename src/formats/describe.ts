import { extentOf } from '../generate/elevation/elevation.ts';
import type { HeightmapInfo } from './heightmap.ts';

const toCentimetre = (metres: number): number => Number(metres.toFixed(2));
export const toMillimetre = (metres: number): number => Number(metres.toFixed(3));

/** What a file holds, in words, for the page and the command line alike. */
export function describeHeightmap(info: HeightmapInfo): [label: string, text: string][] {
  const { format, width, height, missing, cellX, cellZ, min, max, units, corners } = info;
  const extent = extentOf(info);
  const unit = units === 'metres' ? ' m' : ' (raw levels)';
  const cornerTexts = ['NW', 'NE', 'SW', 'SE'].map((name, at) => `${name} ${corners[at] ?? 'no data'}`);
  return [
    ['Format', format],
    ['Samples', `${width} × ${height}${missing > 0 ? `, ${missing} without data` : ''}`],
    [
      'Ground',
      `${Math.round(extent.x)} × ${Math.round(extent.z)} m, in cells of ${toCentimetre(cellX)} × ${toCentimetre(cellZ)} m`,
    ],
    ['Heights', `${min} to ${max}${unit}`],
    ['Corners', cornerTexts.join(', ')],
  ];
}
