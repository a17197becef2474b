import { hashUnit } from '../random.ts';

// prettier-ignore
const STEMS = [
  'Alder', 'Amber', 'Ash', 'Badger', 'Birch', 'Bracken', 'Cinder', 'Cloud', 'Copper', 'Crane', 'Curlew', 'Dawn', 'Dusk',
  'Eagle', 'Elder', 'Elk', 'Ember', 'Falcon', 'Fern', 'Flint', 'Fox', 'Frost', 'Grey', 'Hare', 'Hazel', 'Heather',
  'Heron', 'Juniper', 'Lark', 'Linden', 'Lynx', 'Marten', 'Mist', 'Moon', 'Moss', 'Otter', 'Owl', 'Plover', 'Raven',
  'Rowan', 'Sedge', 'Silver', 'Sorrel', 'Star', 'Storm', 'Swan', 'Thistle', 'Thorn', 'Willow', 'Winter', 'Wolf', 'Wren',
];
// prettier-ignore
const ONSETS = ['Ar', 'Bre', 'Dal', 'Es', 'Fal', 'Gal', 'Hel', 'Is', 'Jor', 'Kal', 'Lo', 'Myr', 'Nor', 'Or', 'Sa', 'Tor'];
const ENDINGS = ['da', 'dis', 'ga', 'la', 'lin', 'ma', 'mund', 'na', 'ne', 'ri', 'run', 'sa', 'ska', 'va', 've', 'vin'];

/** A star stands for a word from the landscape, and a hash for an invented one. */
const FORMS = {
  summit: ['*horn', '* Peak', '* Crag', '*crest', 'Mount #', '# Pike', '#tind'],
  hill: ['* Hill', '* Fell', '* Knoll', '* Top', '# Rise', '# Tor'],
  lake: ['*mere', '* Water', '* Lake', 'Lake #', '#vatn'],
  sound: ['* Sound', '* Deep', '# Bay', 'Great * Water', '# Sound'],
  waterfall: ['* Falls', '* Force', '*foss', '# Falls', '#foss', '* Linn'],
  tarn: ['* Tarn', '* Pool', '# Tarn', '#tjern', '* Eye'],
  viewpoint: ['* Lookout', '* View', '* Seat', '* Brow', '# Ledge'],
  'ancient tree': ['The * Oak', 'Old #', '* Oak', 'The Oak of #'],
  'stone circle': ['The * Stones', '* Ring', 'The Ring of #', '# Stones'],
  hut: ['* Hut', '* Lodge', '* Bothy', '#bu', '* Cabin'],
};

/** A name that depends only on the seed and on a point of a lattice. */
export function nameAt(form: keyof typeof FORMS, column: number, row: number, seed: number): string {
  const pick = (words: string[], salt: number): string =>
    words[Math.floor(words.length * hashUnit(column, row, Math.imul(seed + salt, 0x9e3779b1)))];
  return pick(FORMS[form], 1)
    .replace('*', pick(STEMS, 2))
    .replace('#', pick(ONSETS, 3) + pick(ENDINGS, 4));
}
