import type { Triple } from '../../tree/triple.ts';
import type { Builder } from './builder.ts';
import { PAINTS } from './paints.ts';
import { ARM } from './wayside.ts';

/** Capitals as a chisel cuts them. Each stroke is a run of points, as two digits: 0 to 4 across, and 0 to 8 up. */
// prettier-ignore
const STROKES: Record<string, string> = {
  A: '002840 1232', B: '003041433404 3445473808 0800', C: '4738180701103041', D: '00304246380800', E: '40000848 0434',
  F: '000848 0434', G: '47381807011030414424', H: '0008 4048 0444', I: '2028 1030 1838', J: '4841301001',
  K: '0008 4803 1440', L: '080040', M: '0008234840', N: '00084048', O: '100107183847413010', P: '00083847453404',
  Q: '100107183847413010 2240', R: '00083847453404 2440', S: '473818070514344341301001', T: '0848 2820',
  U: '080110304148', V: '082048', W: '0810253048', X: '0048 0840', Y: '082448 2420', Z: '08480040',
  0: '100107183847413010', 1: '162820', 2: '07183847450040', 3: '07183847453424 344341301001', 4: '30380242',
  5: '480805354441301001', 6: '4738180701103041443505', 7: '084810', 8: '14050718384745341403011030414334',
  9: '0110304147381807041343', '.': '2020',
};
const GRID = { across: 4, up: 8 };

/** A letter's width, the room that it takes, and half the width of its strokes, against its height. */
const LETTER = { width: 0.52, advance: 0.82, weight: 0.085 };
/** The foot and the height of each line, the room left for the bolts, and how far the letters stand off, in metres. */
const LINES = [
  { y: 0.005, height: 0.105 },
  { y: -0.112, height: 0.075 },
];
const [MARGIN, RELIEF] = [0.12, 0.003];

/** A line from one point to another, with square ends, on the face that looks along -z. */
function cutStroke(sign: Builder, from: number[], to: number[], weight: number): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [x, y] = length > 0 ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
  const corner = (point: number[], ahead: number, left: number): Triple => [
    point[0] + weight * (0.75 * ahead * x - left * y),
    point[1] + weight * (0.75 * ahead * y + left * x),
    -ARM.thickness / 2 - RELIEF,
  ];
  sign.face([corner(from, -1, -1), corner(to, 1, -1), corner(to, 1, 1), corner(from, -1, 1)], PAINTS.lettering);
}

/** Centred on x = 0, and narrowed if it would not fit. */
function cutLine(sign: Builder, text: string, { y, height }: (typeof LINES)[number]): void {
  const advance = Math.min(LETTER.advance * height, (ARM.end - ARM.start - MARGIN) / text.length);
  const width = (advance * LETTER.width) / LETTER.advance;
  const weight = Math.min(LETTER.weight * height, 0.125 * advance);
  [...text.toUpperCase()].forEach((letter, index) => {
    const left = (index + 0.5 - text.length / 2) * advance - width / 2;
    for (const stroke of STROKES[letter]?.split(' ') ?? []) {
      const points = stroke
        .match(/../g)!
        .map(([across, up]) => [left + (width * +across) / GRID.across, y + (height * +up) / GRID.up]);
      for (let at = 1; at < points.length; at++) cutStroke(sign, points[at - 1], points[at], weight);
    }
  });
}

/** Two lines on both faces of a signpost's arm, in the frame on top of the builder's stack. */
export function letterArm(sign: Builder, lines: [string, string]): void {
  for (const turns of [0, 0.5])
    sign.at([(ARM.start + MARGIN + ARM.end) / 2, 0, 0], turns, () =>
      lines.forEach((text, line) => cutLine(sign, text, LINES[line])),
    );
}
