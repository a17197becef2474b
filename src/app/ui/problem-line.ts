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
  /** Clears a refusal if the form's subject has changed since. A change from just before it leaves it standing. */
  update(): void;
}

export function createProblemLine(subject?: () => unknown): ProblemLine {
  const line = element('p', { className: 'refusal', role: 'alert', hidden: true });
  let refusedFor: unknown;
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
        refusedFor = subject?.();
        // The validator starts with the parameter's name, and the form knows it by its label.
        show((error as Error).message.replace(/^[\w.]+/, labelOf));
      }
    },
    update() {
      if (subject?.() !== refusedFor) show('');
    },
  };
}
