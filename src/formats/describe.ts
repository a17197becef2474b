import { extentOf } from '../generate/elevation';
import type { HeightmapInfo } from './heightmap';

const short = (value: number): number => Number(value.toFixed(2));

/** What a file holds, in words, for the page and the command line alike. */
export function describeHeightmap(info: HeightmapInfo): [label: string, text: string][] {
  const { format, width, height, missing, cellX, cellZ, min, max, units, corners } = info;
  const extent = extentOf(info);
  const unit = units === 'metres' ? ' m' : ' (raw levels)';
  const cornerTexts = ['NW', 'NE', 'SW', 'SE'].map((name, at) => `${name} ${corners[at] ?? 'no data'}`);
  return [
    ['Format', format],
    ['Samples', `${width} × ${height}${missing > 0 ? `, ${missing} without data` : ''}`],
    ['Ground', `${Math.round(extent.x)} × ${Math.round(extent.z)} m, in cells of ${short(cellX)} × ${short(cellZ)} m`],
    ['Heights', `${min} to ${max}${unit}`],
    ['Corners', cornerTexts.join(', ')],
  ];
}
