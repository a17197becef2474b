import { capitalised, element } from './dom.ts';

/** `land.benchHeight` becomes "Bench height". */
export function labelOf(name: string): string {
  return capitalised(
    name.replace(/.*\./, '').replace(/[A-Z](?=[a-z])|[A-Z]$/g, (letter) => ` ${letter.toLowerCase()}`),
  );
}

/** A line in a form that says why its latest value was refused, until another is accepted. */
export interface ProblemLine {
  line: HTMLElement;
  attempt(edit: () => void): void;
  clear(): void;
}

export function createProblemLine(): ProblemLine {
  const line = element('p', { className: 'refusal', role: 'alert', hidden: true });
  function show(message: string): void {
    if (line.textContent === message) return;
    line.textContent = message;
    line.hidden = !message;
  }
  return {
    line,
    attempt(edit) {
      try {
        edit();
        show('');
      } catch (error) {
        // The validator starts with the parameter's name, and the form knows it by its label.
        show((error as Error).message.replace(/^[\w.]+/, labelOf));
      }
    },
    clear: () => show(''),
  };
}
