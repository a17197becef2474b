import { countWork } from '../../world/frame.ts';
import type { World } from '../../world/world.ts';
import { element } from '../ui/dom.ts';

/** Ordinary walking never has this share of the world on order. */
const NOTICEABLE = 0.3;

/** Gives the function that updates a bar, which shows while much of the world has yet to arrive. */
export function showProgress(world: World): () => void {
  const bar = element('progress', { className: 'loading', ariaLabel: 'Building the land', value: 0 });
  document.body.append(bar);
  return () => {
    const { wanted, pending } = countWork(world);
    const hidden = world.placed && pending <= (bar.hidden ? NOTICEABLE * wanted : 0);
    if (bar.hidden !== hidden) bar.hidden = hidden;
    if (!hidden) bar.value = world.placed ? 1 - pending / wanted : 0.03;
  };
}
