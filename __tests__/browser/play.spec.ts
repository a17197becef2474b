import { ACTIONS, play } from '../../tools/play/play.ts';
import { test } from './support.ts';

test.use({ sharingSites: [] });

test('random play, with every kind of action, breaks no invariant', { tag: '@sweep' }, async ({ page, baseURL }) => {
  test.slow();
  await play(page, baseURL!, 1, (step) => step < Object.keys(ACTIONS).length + 6);
});
