import { element } from './dom.ts';

/** Strokes on a square of 24. The map draws the same paths on its canvas. */
export const ICONS = {
  menu: 'M5 7h14M5 12h14M5 17h14',
  close: 'M6 6l12 12M18 6 6 18',
  map: 'M4 6.5 9 4.5l6 2 5-2v13l-5 2-6-2-5 2zM9 4.5v13M15 6.5v13',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  fly: 'M3 9c4-1.5 7 0 9 5 2-5 5-6.5 9-5',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  here: 'M12 3v4M12 17v4M3 12h4M17 12h4M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10',
  summit: 'M3 19 10 6l4 7 2-3 5 9z',
  lake: 'M12 4c4 5 6 7.5 6 10.5a6 6 0 0 1-12 0C6 11.5 8 9 12 4z',
  waterfall: 'M4 5h9a4 4 0 0 1 4 4v6M7.5 9v6M12.3 9v6M4 19.5q2-2.5 4 0t4 0 4 0 4 0',
  tarn: 'M4 10.5 8.5 4.5l3.5 4.5 2.5-2.5 5 4M3 16.5a9 3.5 0 1 0 18 0 9 3.5 0 1 0-18 0',
  viewpoint: 'M2.5 12q9.5-12 19 0-9.5 12-19 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  'ancient tree': 'M12 21v-9M8.5 21h7M7.5 15.5a4 4 0 0 1-.5-8 5 5 0 0 1 10 0 4 4 0 0 1-.5 8z',
  'stone circle': 'M4 5h16v4H4zM6 9v11h3.5V9M14.5 9v11H18V9',
  hut: 'M3 12 12 4l9 8M6 10v10h4.5v-6h3v6H18V10',
  pointer: 'M12 3 19 20l-7-4-7 4z',
} as const;
export type IconName = keyof typeof ICONS;

const SVG = 'http://www.w3.org/2000/svg';

export function icon(name: IconName): SVGElement {
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.ariaHidden = 'true';
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[name]);
  return picture;
}

export function iconButton(name: IconName, label: string, onclick?: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className: 'round', ariaLabel: label, title: label, onclick }, icon(name));
}
