import type { HeightLayer } from '../land/layer.ts';
import type { RegionCache } from './region-cache.ts';

/** Carves streams and grades trails into the bare land. A sample in a region that is not yet planned plans it. */
export const plannedLayer = (regions: RegionCache): HeightLayer => ({
  apply(samples) {
    let bareUntil = -Infinity;
    while (samples.next()) {
      const { x, z } = samples;
      if (x < bareUntil) continue;
      const region = regions.at(x, z);
      bareUntil = region.bareUntil(x, z);
      if (x >= bareUntil) samples.height = region.shape(x, z, samples.height);
    }
  },
});
