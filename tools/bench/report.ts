/** One line of a benchmark's table. */
export interface Row {
  job: string;
  ours: string;
  /** What it is compared with, and that figure. */
  peer?: string;
  theirs?: string;
  ratio?: string;
  budget?: string;
  holds?: boolean;
}

/** Three significant digits and a unit. */
export const figure = (value: number, unit = ''): string =>
  `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`.trim();

type Verdict = Pick<Row, 'ratio' | 'budget' | 'holds'>;

export function atLeast(ratio: number, budget: number): Verdict {
  return { ratio: `${figure(ratio)}×`, budget: `≥ ${budget}×`, holds: ratio >= budget };
}

export function atMost(ratio: number, budget: number): Verdict {
  return { ratio: `${figure(ratio)}×`, budget: `≤ ${budget}×`, holds: ratio <= budget };
}

/** A figure that may have a limit of its own. */
export function within(value: number, most: number | undefined, unit = ''): Pick<Row, 'ours' | 'budget' | 'holds'> {
  const ours = figure(value, unit);
  return most === undefined ? { ours } : { ours, budget: `≤ ${figure(most, unit)}`, holds: value <= most };
}

/** Prints a Markdown table, ready for the docs. */
export function printRows(title: string, rows: Row[]): void {
  const header = ['Job', 'Vandra', 'Against', 'Its figure', 'Ratio', 'Budget', 'Holds'];
  const body = rows.map(({ job, ours, peer = '', theirs = '', ratio = '', budget = '', holds }) => {
    return [job, ours, peer, theirs, ratio, budget, holds === undefined ? '' : holds ? 'yes' : 'NO'];
  });
  const widths = header.map((name, column) => Math.max(name.length, ...body.map((cells) => cells[column].length)));
  console.log(`\n## ${title}\n`);
  for (const cells of [header, widths.map((width) => '-'.repeat(width)), ...body])
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
}
