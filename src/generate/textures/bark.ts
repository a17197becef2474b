import type { Species } from '../../params/species.ts';
import { hashUnit } from '../random.ts';
import { smoothstep } from '../scalar.ts';
import type { Picture } from './picture.ts';
import { packChannels, slopesOf, tilingCells, tilingNoise } from './tiling.ts';

/** Plates round and along one repeat, how wide the cracks between them are, and how much grain shows. */
const PATTERNS = {
  furrowed: { columns: 12, rows: 2, crack: 0.42, grain: 0.26 },
  plated: { columns: 12, rows: 4, crack: 0.22, grain: 0.24 },
  papery: { columns: 3, rows: 15, crack: 0.3, grain: 0.05 },
};

/** A repeating bark: its slopes along u and v, its brightness, and its height. */
export function paintBark(pattern: Species['bark'], seed: number): Picture {
  const { columns, rows, crack, grain } = PATTERNS[pattern];
  const fibres = tilingNoise(seed + 1, 8, 3, 4);
  const { cell, edge } = tilingCells(
    seed,
    columns,
    rows,
    fibres.map((value) => 0.16 * value),
  );
  const lenticels =
    pattern === 'papery'
      ? tilingCells(
          seed + 2,
          7,
          46,
          fibres.map((value) => 0.1 * value),
        )
      : undefined;
  const plateOf = (at: number): number => hashUnit(cell[at], 0, seed);
  // Paper is smooth but for a few dark scars; other bark is all plates and cracks.
  const face = edge.map((distance, at) =>
    pattern === 'papery'
      ? 1 - (plateOf(at) < 0.3 ? smoothstep(crack * 0.5, crack, distance + 0.3 * fibres[at]) : 0)
      : smoothstep(0, crack, distance),
  );
  const height = face.map(
    (value, at) =>
      (pattern === 'papery' ? 0.7 + 0.25 * value : value * (0.72 + 0.2 * plateOf(at))) + grain * fibres[at],
  );
  const darkest = pattern === 'papery' ? 0.2 : 0.42;
  // Between its scars, paper has fine level dashes.
  const dash = (at: number): number =>
    lenticels && hashUnit(lenticels.cell[at], 1, seed) < 0.3 ? 0.3 * smoothstep(0.3, 0.5, lenticels.edge[at]) : 0;
  const tone = (at: number): number =>
    darkest + (1 - darkest) * face[at] * (0.85 + 0.15 * plateOf(at)) + grain * fibres[at] - dash(at);
  return packChannels(...slopesOf(height, 1.2), tone, (at) => height[at]);
}
