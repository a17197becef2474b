import type { HerbName } from './kinds.ts';

/** Plants for each square metre. They add up to at most `HERB_SPOTS` over the area of a patch, which is 12. */
export type Community = Partial<Record<HerbName, number>>;

/** What grows in a habitat: in most of it, in patches of a few metres, and in wide drifts of three sorts. */
export type Habitat = [usual: Community, patch: Community, ...drifts: [Community, Community, Community]];

/** The four floors come first, in the order of their bytes in a survey. */
export const HABITATS = {
  leaves: [
    { dock: 0.12, turf: 0.1, fern: 0.14, anemone: 0.15, twig: 0.4, sorrel: 0.9, ceps: 0.08, deadLeaves: 9 },
    { bramble: 0.3, turf: 1.6, fern: 0.12, dock: 0.2, anemone: 0.3, sorrel: 2.5, sward: 4 },
    { bracken: 2.4, fireweed: 0.04, turf: 0.8, sward: 3 },
    { bluebell: 6, fern: 0.1, turf: 0.6, sward: 3 },
    { bracken: 1, bramble: 0.8, turf: 0.6, sorrel: 3 },
  ],
  needles: [
    { fern: 0.1, bilberry: 0.12, twig: 0.4, cone: 1.6, sorrel: 0.6, moss: 0.5, toadstools: 0.08 },
    { fern: 0.35, bilberry: 1.1, turf: 1.4, anemone: 0.2, moss: 4, sorrel: 1.5, sward: 3, ceps: 0.05 },
    { fern: 1.7, turf: 0.4, sorrel: 2, moss: 4 },
    { bilberry: 3, fern: 0.15, moss: 4 },
    { fern: 1, fireweed: 0.15, turf: 1.8, dock: 0.2, sward: 4 },
  ],
  heath: [
    { heather: 0.2, sedge: 0.6, turf: 2.6, bearberry: 0.5, harebell: 0.08, wisp: 7 },
    { sedge: 0.4, turf: 0.8, bearberry: 0.4, campion: 0.05, lichen: 4, wisp: 4 },
    { heather: 2.6, sedge: 0.3, turf: 0.6, wisp: 4 },
    { heather: 1.6, bilberry: 1.3, turf: 0.6, wisp: 4 },
    { heather: 2.2, bearberry: 0.8, arnica: 0.2, wisp: 4 },
  ],
  bog: [
    { sedge: 2.6, rush: 0.4, cottonGrass: 0.5, turf: 1, wisp: 6 },
    { sedge: 0.15, cottonGrass: 0.15, bearberry: 0.2, moss: 1.5, wisp: 1.5 },
    { cottonGrass: 4, sedge: 1.4, wisp: 5 },
    { rush: 3, reeds: 0.15, sedge: 1, buttercup: 0.2, wisp: 4 },
    { cottonGrass: 2.4, sedge: 1.6, heather: 0.2, wisp: 5 },
  ],
  meadow: [
    { grass: 5.8, turf: 5, tussock: 0.25, dock: 0.12, daisy: 0.3, buttercup: 0.25, poppy: 0.15, harebell: 0.1 },
    { grass: 5, turf: 2.6, hay: 2.4, tussock: 0.6, parsley: 0.15, poppy: 0.6, lupin: 0.05 },
    { grass: 5, turf: 2.6, buttercup: 3.2, hay: 0.5, daisy: 0.5, dock: 0.1 },
    { grass: 5, turf: 2.6, daisy: 2.6, parsley: 0.5, poppy: 1.2 },
    { grass: 6, turf: 3, lupin: 2, daisy: 0.3, dock: 0.25 },
  ],
  glade: [
    { turf: 6, grass: 4, tussock: 0.3, anemone: 0.7, harebell: 0.2, fern: 0.12, dock: 0.2, fireweed: 0.04 },
    { grass: 4.4, turf: 4, tussock: 1, hay: 0.4, dock: 0.3, bramble: 0.08 },
    { anemone: 4.6, turf: 5.6, grass: 1, fern: 0.08 },
    { fern: 1.5, turf: 5, grass: 1, parsley: 0.12 },
    { fireweed: 1.2, grass: 5, turf: 3, bracken: 0.5 },
  ],
  upland: [
    { turf: 7, tussock: 0.15, grass: 0.8, arnica: 0.1, harebell: 0.1, campion: 0.04, sward: 3.8 },
    { turf: 5.4, sedge: 1.4, hay: 0.5, bilberry: 0.25, sward: 3.6 },
    { turf: 6, arnica: 2.8, anemone: 0.5, sward: 2.6 },
    { turf: 6, campion: 1, anemone: 1.8, sward: 3 },
    { turf: 6, harebell: 2.6, lupin: 0.1, sward: 3 },
  ],
  stony: [{}, { sedge: 0.1, campion: 0.04, wisp: 0.8 }, { wisp: 0.1 }, { wisp: 0.2 }, { campion: 0.03 }],
} satisfies Record<string, Habitat>;
