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
  grass: { drawing: 'grass', size: 0.86 },
  turf: { drawing: 'tussock', size: 0.78 },
  tussock: { drawing: 'tussock', size: 1.2, leaves: '#5f8a40' },
  hay: { drawing: 'seedGrass', size: 1, leaves: '#a0a850', petals: '#b8ac74' },
  reeds: { drawing: 'reeds', size: 1.5, leaves: '#66904a', petals: '#734d33' },
  sward: { drawing: 'tussock', size: 0.48 },
  sedge: { drawing: 'tussock', size: 1, leaves: '#9c9450' },
  wisp: { drawing: 'tussock', size: 0.48, leaves: '#88884c' },
  rush: { drawing: 'grass', size: 0.95, leaves: '#527644' },
  dock: { drawing: 'rosette', size: 0.85, leaves: '#4c8440' },
  sorrel: { drawing: 'rosette', size: 0.3, leaves: '#64923c' },
  fern: { drawing: 'fern', size: 1.45, leaves: '#4f8a3c' },
  bracken: { drawing: 'bracken', size: 1.3, leaves: '#68963a' },
  bramble: { drawing: 'dwarfShrub', size: 1.5, leaves: '#3f7238', petals: '#f4e4e4' },
  bilberry: { drawing: 'dwarfShrub', size: 0.95, leaves: '#54883a', petals: '#3c4688' },
  bearberry: { drawing: 'dwarfShrub', size: 0.8, leaves: '#6c6438', petals: '#c04030' },
  heather: { drawing: 'heather', size: 1.3, leaves: '#566444', petals: '#9a6c9c', isStiff: true },
  lichen: { drawing: 'heather', size: 0.4, leaves: '#8c9c78', petals: '#a4b090', isStiff: true },
  moss: { drawing: 'heather', size: 0.45, leaves: '#5a8034', petals: '#709038', isStiff: true },
  toadstools: { drawing: 'mushrooms', size: 0.26, leaves: '#e8dcc4', petals: '#d8482c', isStiff: true },
  ceps: { drawing: 'mushrooms', size: 0.22, leaves: '#dccca8', petals: '#c48c48', isStiff: true },
  cone: { drawing: 'cone', size: 0.18, leaves: '#70503c', isStiff: true },
  deadLeaves: { drawing: 'deadLeaves', size: 0.36, leaves: '#a87c44', isStiff: true },
  twig: { drawing: 'twig', size: 0.9, leaves: '#6c5c4c', isStiff: true },
  daisy: flower('daisies', 0.85, '#fffaf0'),
  anemone: flower('daisies', 0.52, '#fff6f4'),
  arnica: flower('daisies', 0.56, '#f4bc30'),
  buttercup: flower('cups', 0.82, '#f8d034'),
  poppy: flower('poppies', 0.95, '#e04830'),
  campion: flower('heather', 0.5, '#cc84a4', '#648844'),
  lupin: flower('spires', 1.15, 'commonest', '#4c8444'),
  fireweed: flower('spires', 1.3, '#c870a8', '#568c44'),
  parsley: flower('umbels', 1.1, '#f4f4e0'),
  bluebell: flower('bells', 0.62, '#7474dc', '#4c8840'),
  harebell: flower('bells', 0.52, 'commonest'),
  cottonGrass: flower('cotton', 0.74, '#ffffff', '#949848'),
} satisfies Record<string, Herb>;

export type HerbName = keyof typeof HERBS;
