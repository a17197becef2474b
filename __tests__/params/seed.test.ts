import { landOf } from '../support/lands.ts';

const heightOf = (seed: string): number => landOf({ seed }).bare.heightAt(300, -700);

test.each([
  ['två ord', ['två\u00a0ord', 'tva\u030a\u202ford', 'två\u3000ord', ' två  ord\n', '\ufefftv\u00adå\u200b ord\u200e']],
  ['42', ['42 ', '\uff14\uff12', '\u202a42\u202c']],
  ['Ann\'s "far-off" isle...', ['Ann\u2019s \u201cfar\u2013off\u201d isle\u2026']],
  ['\u26f0', ['\u26f0\ufe0f']],
])('every spelling of the seed %s gives the same land', (plain, spellings) => {
  expect(spellings.map(heightOf)).toEqual(spellings.map(() => heightOf(plain)));
});

test('seeds that read differently give different lands', () => {
  const seeds = ['två ord', 'tvåord', 'tva ord', 'Två ord', 'två-ord'];
  expect(new Set(seeds.map(heightOf)).size).toBe(seeds.length);
});
