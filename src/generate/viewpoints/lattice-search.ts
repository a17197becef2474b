// What the searches for summits and for lakes share.

/** Every search reads the same lattice, so all agree on what is where. In metres. */
export const SPACING = 64;

/** Visits the samples within `radius` of one, for as long as `holds` does. */
export function allAround(
  at: number,
  size: number,
  radius: number,
  holds: (other: number, away: number) => boolean,
): boolean {
  for (let north = -radius; north <= radius; north++) {
    for (let east = -radius; east <= radius; east++) {
      const away = Math.sqrt(east * east + north * north);
      if (away <= radius && !holds(at + north * size + east, away)) return false;
    }
  }
  return true;
}

/** Ties go to the earlier sample. Asking the neighbours first rules out nearly every sample cheaply. */
export function isGreatest(values: Float32Array, at: number, size: number, radius: number): boolean {
  const yields = (other: number): boolean =>
    values[other] < values[at] || (values[other] === values[at] && other >= at);
  return allAround(at, size, 1, yields) && allAround(at, size, radius, yields);
}
