import type { HerbName } from './kinds.ts';

/** Plants for each square metre. They add up to at most `HERB_SPOTS` over the area of a patch, which is 6. */
export type Community = Partial<Record<HerbName, number>>;

/** What grows in a habitat: in most of it, in patches of a few metres, and in wide drifts of three sorts. */
export type Habitat = [usual: Community, patch: Community, ...drifts: [Community, Community, Community]];

const NEEDLE_FALL = { cone: 0.7, twig: 0.25 };

/** The four floors come first, in the order of their bytes in a survey. */
export const HABITATS = {
  leaves: [
    { dock: 0.05, turf: 0.14, fern: 0.04, sorrel: 0.25, twig: 0.3, ceps: 0.04 },
    { bramble: 0.22, turf: 1, dock: 0.15, sorrel: 0.9, anemone: 0.25 },
    { bracken: 1.5, fireweed: 0.03, turf: 0.5 },
    { bluebell: 4.2, fern: 0.06, turf: 0.6 },
    { bracken: 0.7, bramble: 0.5, turf: 0.4 },
  ],
  needles: [
    { fern: 0.03, sorrel: 0.12, moss: 0.15, ...NEEDLE_FALL, toadstools: 0.03 },
    { fern: 0.07, bilberry: 0.25, moss: 1.5, sorrel: 0.6, anemone: 0.08, ceps: 0.04 },
    { fern: 1.1, sorrel: 0.8, moss: 0.5 },
    { bilberry: 2, fern: 0.08, moss: 0.6 },
    { fern: 0.6, fireweed: 0.12, turf: 1, dock: 0.15 },
  ],
  heath: [
    { heather: 0.22, sedge: 0.16, turf: 1.3, bearberry: 0.4, harebell: 0.06, lichen: 0.3 },
    { heather: 0.06, turf: 0.3, bearberry: 0.15, lichen: 1.8, campion: 0.06 },
    { heather: 2, sedge: 0.15, turf: 0.4 },
    { heather: 1.2, bilberry: 0.9, turf: 0.4 },
    { heather: 1.6, bearberry: 0.7, arnica: 0.2 },
  ],
  bog: [
    { sedge: 1.7, rush: 0.3, cottonGrass: 0.35, turf: 0.6 },
    { sedge: 0.12, cottonGrass: 0.12, moss: 0.9, bearberry: 0.3 },
    { cottonGrass: 3, sedge: 0.8 },
    { rush: 2, reeds: 0.15, sedge: 0.6, buttercup: 0.2 },
    { cottonGrass: 1.8, sedge: 0.8, heather: 0.3 },
  ],
  meadow: [
    { grass: 4.2, turf: 1.4, tussock: 0.22, dock: 0.04, daisy: 0.04, buttercup: 0.05, poppy: 0.012 },
    { grass: 2.4, hay: 2.4, tussock: 0.6, parsley: 0.05, poppy: 0.04 },
    { grass: 3, buttercup: 2, hay: 0.5, daisy: 0.3, dock: 0.06 },
    { grass: 3, daisy: 1.5, parsley: 0.45, poppy: 0.4, hay: 0.4 },
    { grass: 3.4, lupin: 1.1, fireweed: 0.16, daisy: 0.2, dock: 0.12 },
  ],
  glade: [
    { turf: 3.4, grass: 0.7, tussock: 0.12, anemone: 0.25, fern: 0.03, dock: 0.05 },
    { grass: 2, tussock: 0.7, hay: 0.3, dock: 0.2, bramble: 0.05 },
    { anemone: 2.6, turf: 2.4, fern: 0.04 },
    { fern: 0.9, turf: 2, parsley: 0.1 },
    { fireweed: 0.8, grass: 2.4, bracken: 0.3 },
  ],
  upland: [
    { turf: 5, tussock: 0.1, grass: 0.4, arnica: 0.05, harebell: 0.05, campion: 0.03 },
    { turf: 2.6, sedge: 0.9, hay: 0.3, bilberry: 0.2 },
    { turf: 3.6, arnica: 1.7, anemone: 0.3 },
    { turf: 3.6, campion: 0.8, anemone: 0.9 },
    { turf: 3.6, harebell: 1.6, lupin: 0.06 },
  ],
  stony: [{}, { sedge: 0.1, turf: 0.3, campion: 0.05 }, { turf: 0.05 }, { turf: 0.1 }, { campion: 0.03 }],
} satisfies Record<string, Habitat>;
