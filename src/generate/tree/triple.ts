// Vectors as arrays, for code that runs once.
export type Triple = [x: number, y: number, z: number];

export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Triple, b: Triple): Triple => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const along = (from: Triple, direction: Triple, distance: number): Triple =>
  from.map((value, axis) => value + direction[axis] * distance) as Triple;

export function unit(vector: Triple): Triple {
  const length = Math.hypot(...vector);
  return length > 1e-6 ? along([0, 0, 0], vector, 1 / length) : [0, 1, 0];
}
