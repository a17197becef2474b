import { boulders } from './families/boulders.ts';
import { crags } from './families/crags.ts';
import { crossings } from './families/crossings.ts';
import { logs } from './families/logs.ts';
import { places } from './families/places.ts';
import { streamRocks } from './families/stream-rocks.ts';
import { stumps } from './families/stumps.ts';
import { trees } from './families/trees.ts';
import { understorey } from './families/understorey.ts';
import { waymarks } from './families/waymarks.ts';
import type { Family } from './family.ts';

/** Kinds are numbered in this order, so a new family goes last. Where two want the same cell, the later takes it. */
export const FAMILIES: readonly Family[] = [
  trees,
  boulders,
  logs,
  crossings,
  places,
  waymarks,
  streamRocks,
  crags,
  understorey,
  stumps,
];
