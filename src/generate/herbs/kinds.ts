import type { DrawingName } from './drawings.ts';

export interface Herb {
  drawing: DrawingName;
  /** The side of its drawing, in metres. */
  size: number;
  /** Without a colour of their own, its leaves have that of the meadow. */
  leaves?: string;
  /** Of its petals, berries or seed heads. `commonest` is the parameter `colour.flowers`. */
  petals?: string;
  /** Whether `meadow.flowers` decides how much of it there is. */
  blooms?: boolean;
  /** Whether it is dead or woody, and so ignores the wind and the meadow's colour. */
  isStiff?: boolean;
}

const flower = (drawing: DrawingName, size: number, petals: string, leaves?: string): Herb => ({
  drawing,
  size,
  petals,
  leaves,
  blooms: true,
});

/** Everything in the herb layer. Shaders fall back on the first. */
export const HERBS = {
  grass: { drawing: 'grass', size: 0.72 },
  turf: { drawing: 'tussock', size: 0.56 },
  tussock: { drawing: 'tussock', size: 1.05 },
  hay: { drawing: 'seedGrass', size: 1.02, petals: '#dcc47e' },
  reeds: { drawing: 'reeds', size: 1.5, leaves: '#6c9c4c', petals: '#734d33' },
  sedge: { drawing: 'tussock', size: 0.95, leaves: '#c2a94e' },
  rush: { drawing: 'grass', size: 0.85, leaves: '#56804a' },
  dock: { drawing: 'rosette', size: 0.8, leaves: '#4f9448' },
  sorrel: { drawing: 'rosette', size: 0.34, leaves: '#74ac48' },
  fern: { drawing: 'fern', size: 1.3, leaves: '#559c48' },
  bracken: { drawing: 'bracken', size: 1.3, leaves: '#76aa3e' },
  bramble: { drawing: 'dwarfShrub', size: 1.3, leaves: '#41803f', petals: '#f4e4e4' },
  bilberry: { drawing: 'dwarfShrub', size: 0.72, leaves: '#62a040', petals: '#3c4688' },
  bearberry: { drawing: 'dwarfShrub', size: 0.55, leaves: '#a8683c', petals: '#d83c30' },
  heather: { drawing: 'heather', size: 1.05, leaves: '#5c7044', petals: '#b877b4', isStiff: true },
  lichen: { drawing: 'heather', size: 0.36, leaves: '#98a888', petals: '#ccd4b4', isStiff: true },
  moss: { drawing: 'heather', size: 0.42, leaves: '#5c8c34', petals: '#9cbc44', isStiff: true },
  toadstools: { drawing: 'mushrooms', size: 0.24, leaves: '#e8dcc4', petals: '#d8482c', isStiff: true },
  ceps: { drawing: 'mushrooms', size: 0.2, leaves: '#dccca8', petals: '#c48c48', isStiff: true },
  cone: { drawing: 'cone', size: 0.17, leaves: '#8c6444', isStiff: true },
  twig: { drawing: 'twig', size: 0.8, leaves: '#7c6854', isStiff: true },
  daisy: flower('daisies', 0.78, '#fffaf0'),
  anemone: flower('daisies', 0.46, '#fff6f4'),
  arnica: flower('daisies', 0.5, '#ffc030'),
  buttercup: flower('cups', 0.76, '#ffd633'),
  poppy: flower('cups', 0.92, '#f04c30'),
  campion: flower('heather', 0.42, '#f08cb4', '#6c9448'),
  lupin: flower('spires', 1.2, 'commonest', '#56984c'),
  fireweed: flower('spires', 1.4, '#ec74ac', '#629c48'),
  parsley: flower('umbels', 1.15, '#fffcec'),
  bluebell: flower('bells', 0.52, '#7878ec', '#589c48'),
  harebell: flower('bells', 0.48, 'commonest'),
  cottonGrass: flower('cotton', 0.68, '#ffffff', '#a4a44c'),
} satisfies Record<string, Herb>;

export type HerbName = keyof typeof HERBS;
