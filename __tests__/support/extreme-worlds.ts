import { createRandom } from '../../src/generate/random.ts';
import { FIELDS, type Edits } from '../../src/params/schema.ts';
import { isAllowed, rangeOf } from './extremes.ts';

/** Every parameter at the end that `choose` gives, 0 or 1, as far as the limit on a tree's size allows. */
function allAt(choose: () => number): Edits {
  const edits: Record<string, unknown> = {};
  for (const [name, field] of FIELDS) {
    const value = rangeOf(field)[choose()];
    const mayOversize = name.startsWith('species.') && field.type === 'number' && field.whole;
    if (value !== undefined && (!mayOversize || isAllowed({ ...edits, [name]: value }))) edits[name] = value;
  }
  return edits as Edits;
}

function mix(seed: number): Edits {
  const random = createRandom(seed);
  // Either end of the water's range would leave every mix all sea or all rock.
  return { ...allAt(() => Math.round(random())), 'water.level': 0 };
}

export const EXTREME_WORLDS: Record<string, Edits> = {
  'all lowest': allAt(() => 0),
  'all highest': allAt(() => 1),
  'all highest but the water': { ...allAt(() => 1), 'water.level': 0, 'land.sea': 0 },
  ...Object.fromEntries([1, 2, 3, 4, 5].map((seed) => [`mix ${seed}`, mix(seed)])),
};
