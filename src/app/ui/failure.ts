import { box, button, element, mount } from './dom.ts';
import { releasePointer } from '../input/pointer-lock.ts';

/** Covers the page with what went wrong. Nothing runs afterwards. */
export function showFailure(error: Error): void {
  releasePointer();
  const retry = button('Try again', () => location.reload(), 'primary');
  const message = element('p', { id: 'failure', role: 'alert' }, error.message);
  mount('failure', 'Failure', box('card', element('h2', {}, 'The walk cannot go on'), message, retry));
  retry.focus();
}
