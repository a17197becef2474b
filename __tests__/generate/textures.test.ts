import { paintBark } from '../../src/generate/textures/bark.ts';
import { paintLeaves } from '../../src/generate/textures/leaves.ts';
import type { Picture } from '../../src/generate/textures/picture.ts';
import { paintNoise } from '../../src/generate/textures/tiling.ts';
import { SPECIES_FIELDS } from '../../src/params/species.ts';
import { range } from '../support/lands.ts';

const [RED, ALPHA] = [0, 3];
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const rowsOf = ({ width, height, data }: Picture, channel: number): number[][] =>
  range(height).map((row) => range(width).map((column) => data[4 * (row * width + column) + channel]));
const transposed = (rows: number[][]): number[][] => rows[0].map((_, column) => rows.map((row) => row[column]));

test.each(SPECIES_FIELDS.bark.options)('%s bark changes no more across its seams than within', (pattern) => {
  const rows = rowsOf(paintBark(pattern, 5), ALPHA);
  for (const lines of [rows, transposed(rows)]) {
    const [seam, ...inner] = lines.map((line, at) =>
      sum(line.map((value, along) => Math.abs(value - lines.at(at - 1)![along]))),
    );
    expect(seam).toBeLessThan(1.3 * Math.max(...inner));
  }
});

test.each(SPECIES_FIELDS.leafShape.options)('a %s card shows a cluster of many leaves, and gaps', (shape) => {
  const picture = paintLeaves(shape, 5);
  const solid = rowsOf(picture, ALPHA).map((row) => row.map((alpha) => Number(alpha > 127)));
  const share = sum(solid.flat()) / (picture.width * picture.height);
  expect(share).toBeGreaterThan(0.1);
  expect(share).toBeLessThan(0.75);
  // A line through one leaf meets it once.
  const meetings = solid.map((row) => row.filter((texel, at) => texel && !row[at - 1]).length);
  expect(Math.max(...meetings)).toBeGreaterThan(5);
});

test('the noise that clouds are made of has several octaves, each weaker than the last', () => {
  const rows = rowsOf(paintNoise(), RED).filter((_, at) => at % 8 === 0);
  const powerAt = (waves: number): number =>
    sum(
      rows.flatMap((row) =>
        [Math.sin, Math.cos].map(
          (wave) => sum(row.map((value, at) => value * wave((2 * Math.PI * waves * at) / row.length))) ** 2,
        ),
      ),
    );
  const amplitudes = [6, 12, 24, 48].map((first) => Math.sqrt(sum(range(first).map((step) => powerAt(first + step)))));
  for (const octave of [1, 2, 3]) {
    expect(amplitudes[octave] / amplitudes[octave - 1]).toBeGreaterThan(0.35);
    expect(amplitudes[octave] / amplitudes[octave - 1]).toBeLessThan(0.85);
  }
});
