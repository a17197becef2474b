/**
 * Where each number lies in a plant's vertex. Wood, leaf cards and boulders share the layout.
 *
 * - `card`: a leaf card's axis and half its width. All four corners lie at its centre until a shader spreads them.
 *   Wood has its heading here, and a width of 0.
 * - `traits`: openness to the sky, how far wind moves it, `detail`, and a random tone. A card's `detail` is its scale
 *   in the reduced mesh, 0 if it is left out; wood's is the metres that one repeat of its bark covers. In place
 *   of a tone, wood has how mossy it is.
 *
 * Rock has the normal of its whole form in place of the card's axis, and its age in place of the wind's reach. Its
 * `uv` and `detail` are each 1 less the distance to a worn edge.
 * What is built has its colour in place of the card's axis, and its `traits` are openness, glow, finish and moss.
 */
export const VERTEX = { position: 0, normal: 3, uv: 6, card: 8, traits: 12, stride: 16 } as const;

export interface Shape {
  vertices: Float32Array;
  /** Thin wood, thick wood, the cards of the reduced mesh, the other cards: each level of detail is one range. */
  indices: Uint32Array;
  reducedStart: number;
  woodEnd: number;
  reducedEnd: number;
  /** Size of an upright cylinder that holds it, in metres. */
  radius: number;
  height: number;
}
