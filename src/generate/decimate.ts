/**
 * A right-triangulated irregular network (Evans, Kirkpatrick and Townsend, 2001) over a grid of 2ⁿ + 1 samples a side.
 * Triangles are halved at the middle of their long edge until every sample under them, not only that midpoint,
 * is within its bound. That makes the bound true, and spares the triangles that a safety margin would cost.
 */
export class Decimation {
  /** 1 for each sample that is a vertex. */
  private readonly kept: Uint8Array;
  private keptCount = 4;
  private readonly last: number;
  private readonly bounds: Float32Array;
  /** Vertices whose triangles are not yet checked. One split leads to the next, too far to recurse. */
  private readonly unchecked: number[] = [];

  /** `bounds` is the vertical error allowed at each sample, or one bound for all. */
  constructor(
    private readonly heights: Float32Array,
    private readonly size: number,
    bounds: number | Float32Array,
  ) {
    const last = (this.last = size - 1);
    this.bounds = typeof bounds === 'number' ? new Float32Array(size * size).fill(bounds * (1 - 1e-7)) : bounds;
    this.kept = new Uint8Array(size * size);
    this.kept[0] = this.kept[last] = this.kept[last * size] = this.kept[size * size - 1] = 1;
    this.check(0, 0, last, last, 0, last);
    this.check(last, last, 0, 0, last, 0);
    const { unchecked } = this;
    while (unchecked.length > 0) this.split(unchecked.pop()!, unchecked.pop()!);
  }

  private keep(x: number, z: number): void {
    if (this.kept[z * this.size + x]) return;
    this.kept[z * this.size + x] = 1;
    this.keptCount++;
    this.unchecked.push(z, x);
  }

  private split(x: number, z: number): void {
    const { last } = this;
    // The sample halves an edge that runs ±(alongX, alongZ) from it. The triangles on both sides are split.
    const half = (x | z) & -(x | z);
    const alongX = x & half;
    const alongZ = alongX && z & half && (x ^ z) & (half << 1) ? -half : z & half;
    for (let side = -1; side <= 1; side += 2) {
      const apexX = x - side * alongZ;
      const apexZ = z + side * alongX;
      if (apexX < 0 || apexZ < 0 || apexX > last || apexZ > last) continue;
      this.keep(apexX, apexZ);
      if (half === 1 && (alongX === 0 || alongZ === 0)) continue;
      this.check(apexX, apexZ, x - alongX, z - alongZ, x, z);
      this.check(apexX, apexZ, x + alongX, z + alongZ, x, z);
    }
  }

  /** Splits the triangle with long edge a-b and right angle c if it strays from any sample beneath it. */
  private check(ax: number, az: number, bx: number, bz: number, cx: number, cz: number): void {
    if (((ax + bx) | (az + bz)) & 1) return;
    const { heights, bounds, size } = this;
    const x = (ax + bx) >> 1;
    const z = (az + bz) >> 1;
    const middle = z * size + x;
    if (this.kept[middle]) return;
    const a = heights[az * size + ax];
    const b = heights[bz * size + bx];
    const centre = (a + b) / 2;
    if (Math.abs(centre - heights[middle]) > bounds[middle]) return this.keep(x, z);

    // Walk lines parallel to the long edge, each shorter than the last, toward the right angle.
    const steps = Math.max(Math.abs(bx - x), Math.abs(bz - z));
    const along = (((bz - z) * size + bx - x) / steps) | 0;
    const inward = (((cz - z) * size + cx - x) / steps) | 0;
    const riseAlong = (b - centre) / steps;
    const riseInward = (heights[cz * size + cx] - centre) / steps;
    // Beside a diagonal edge, half the samples lie on lines between those.
    const lineStep = bx !== x && bz !== z ? 1 : 2;
    for (let line = 0; line < 2 * steps; line += lineStep) {
      const reach = line - 2 * steps;
      let at = middle + ((line * inward + reach * along) >> 1);
      let plane = centre + (line * riseInward + reach * riseAlong) / 2;
      for (let left = -reach; left >= 0; left--, at += along, plane += riseAlong) {
        if (Math.abs(plane - heights[at]) > bounds[at]) return this.keep(x, z);
      }
    }
  }

  private isSplit(ax: number, az: number, bx: number, bz: number): boolean {
    return (((ax + bx) | (az + bz)) & 1) === 0 && this.kept[((az + bz) >> 1) * this.size + ((ax + bx) >> 1)] === 1;
  }

  /** Three sample indices for each triangle, anticlockwise on a map. */
  triangles(): Uint32Array {
    const { size, last } = this;
    const indices = new Uint32Array(this.keptCount * 6);
    let count = 0;
    const emit = (ax: number, az: number, bx: number, bz: number, cx: number, cz: number): void => {
      if (this.isSplit(ax, az, bx, bz)) {
        emit(cx, cz, ax, az, (ax + bx) >> 1, (az + bz) >> 1);
        emit(bx, bz, cx, cz, (ax + bx) >> 1, (az + bz) >> 1);
      } else {
        indices[count++] = az * size + ax;
        indices[count++] = bz * size + bx;
        indices[count++] = cz * size + cx;
      }
    };
    emit(0, 0, last, last, 0, last);
    emit(last, last, 0, 0, last, 0);
    return indices.subarray(0, count);
  }

  /** Height of the decimated surface at a position counted in samples. */
  heightAt(x: number, z: number): number {
    const { heights, size, last } = this;
    let ax = z >= x ? 0 : last;
    let az = ax;
    let bx = last - ax;
    let bz = bx;
    let cx = ax;
    let cz = bx;
    for (;;) {
      const towardA = (x - cx) * (ax - cx) + (z - cz) * (az - cz);
      const towardB = (x - cx) * (bx - cx) + (z - cz) * (bz - cz);
      if (!this.isSplit(ax, az, bx, bz)) {
        const c = heights[cz * size + cx];
        const legSquared = (ax - cx) * (ax - cx) + (az - cz) * (az - cz);
        return c + ((heights[az * size + ax] - c) * towardA + (heights[bz * size + bx] - c) * towardB) / legSquared;
      }
      const middleX = (ax + bx) >> 1;
      const middleZ = (az + bz) >> 1;
      if (towardB > towardA) [ax, az] = [bx, bz];
      [bx, bz, cx, cz] = [cx, cz, middleX, middleZ];
    }
  }
}
