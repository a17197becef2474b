// A whole scattered kind. In src/generate/catalogue/families/, it would need only its name in `FAMILIES`.
import type { ScatterGrid } from '../../../src/generate/catalogue/candidate.ts';
import { NEAR_RANGE, type Family } from '../../../src/generate/catalogue/family.ts';
import { speciesOf } from '../../../src/params/species.ts';
import { buildTree } from '../../../src/generate/tree/mesh.ts';

const GRID: ScatterGrid = { tier: 'undergrowth', cell: 16, gap: 3, salt: 0x4000 };

export const posts: Family = {
  kinds: (params) => [
    {
      name: 'post',
      build: () =>
        buildTree({ ...speciesOf(params, 'snag'), height: 1, thickness: 0.4, boughLength: 0.3, roots: 0 }, 1),
      surface: 'wood',
      species: 'pine',
      colours: { body: '#ff8000' },
      collider: { shape: 'upright', radius: 0.5, height: 1 },
      hasImpostor: true,
      range: NEAR_RANGE,
      showsUnderWater: false,
      showsInWaterPasses: false,
    },
  ],
  scatter: (_, post) => [
    {
      grid: GRID,
      place(candidate) {
        if (candidate.roll > 0.4 || candidate.ground().forest < 0.5) return undefined;
        return candidate.plant(post, candidate.ground().height, 1);
      },
    },
  ],
};
