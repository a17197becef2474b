import type { Bed } from './outcrops.ts';

interface Form {
  name: string;
  beds: Bed[];
  /** The z where it ends, within the hill. */
  back: number;
}

/** A rib is a low scarp that breaks through turf, and a buttress stands out of a cliff. */
export const FORMS: Form[] = [
  {
    name: 'rib 1',
    back: 0.9,
    beds: [
      { ys: [-0.37, 0.03], front: -0.68, halfWidth: 1, blocks: 3 },
      { ys: [-0.02, 0.42], front: -0.42, halfWidth: 0.72, blocks: 2 },
    ],
  },
  {
    name: 'rib 2',
    back: 0.9,
    beds: [
      { ys: [-0.42, -0.08], front: -0.72, halfWidth: 0.8, blocks: 2 },
      { ys: [-0.14, 0.22], front: -0.5, halfWidth: 1, blocks: 3 },
      { ys: [0.16, 0.54], front: -0.2, halfWidth: 0.5, blocks: 1 },
    ],
  },
  {
    name: 'buttress 1',
    back: 1,
    beds: [
      { ys: [-1.1, -0.35], front: -0.85, halfWidth: 0.85, blocks: 2 },
      { ys: [-0.42, 0.3], front: -0.62, halfWidth: 0.95, blocks: 3 },
      { ys: [0.22, 0.55], front: -0.55, halfWidth: 0.8, blocks: 2 },
      { ys: [0.5, 1], front: -0.1, halfWidth: 0.55, blocks: 1 },
    ],
  },
  {
    name: 'buttress 2',
    back: 1,
    beds: [
      { ys: [-1.15, -0.6], front: -0.9, halfWidth: 0.6, blocks: 1 },
      { ys: [-0.66, -0.3], front: -0.78, halfWidth: 1, blocks: 3 },
      { ys: [-0.36, 0.75], front: -0.45, halfWidth: 0.85, blocks: 3 },
    ],
  },
];
