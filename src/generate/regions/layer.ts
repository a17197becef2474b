import type { HeightLayer } from '../land/layer.ts';
import type { RegionCache } from './region-cache.ts';

/** Carves streams and grades trails into the bare land. A sample in a region that is not yet planned plans it. */
export const plannedLayer = (regions: RegionCache): HeightLayer => ({
  apply(samples) {
    while (samples.next())
      samples.height = regions.at(samples.x, samples.z).shape(samples.x, samples.z, samples.height);
  },
});
