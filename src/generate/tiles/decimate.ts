/** A bound that nothing meets, which leaves the regular grid. */
export const KEEP_ALL = -1;

// What became of a sample.
const DROPPED = 0;
const KEPT = 1;
const FLIPPED = 2;

/** A sample halves one edge of the hierarchy, which runs ±(`edgeX`, `edgeZ`) from it. Its lowest set bit says which. */
const edgeX = (x: number, z: number): number => x & -(x | z) & (x | z);
function edgeZ(x: number, z: number): number {
  const half = (x | z) & -(x | z);
  return x & z & half && (x ^ z) & (half << 1) ? -half : z & half;
}

/**
 * A right-triangulated irregular network (Evans, Kirkpatrick and Townsend, 2001) over a grid of 2ⁿ + 1 samples a side.
 * Triangles are halved at the middle of their long edge until every sample under them, not only that midpoint,
 * is within its bound. That makes the bound true, and spares the triangles that a safety margin would cost.
 * A last pass drops each vertex that the other diagonal of its square makes needless, as along a ridge or a gully.
 */
export class Decimation {
  private readonly states: Uint8Array;
  private readonly last: number;
  private readonly bounds: Float32Array;
  /** x and z of each vertex but the corners. It is also the queue of splits, which lead on too far to recurse. */
  private readonly splits: number[] = [];

  /** `bounds` is the vertical error allowed at each sample, or one bound for all. */
  constructor(
    private readonly heights: Float32Array,
    protected readonly size: number,
    bounds: number | Float32Array,
  ) {
    const last = (this.last = size - 1);
    this.bounds = typeof bounds === 'number' ? new Float32Array(size * size).fill(bounds * (1 - 1e-7)) : bounds;
    const states = (this.states = new Uint8Array(size * size));
    states[0] = states[last] = states[last * size] = states[size * size - 1] = KEPT;
    this.check(0, 0, last, last, 0, last);
    this.check(last, last, 0, 0, last, 0);
    const { splits } = this;
    for (let at = 0; at < splits.length; at += 2) this.split(splits[at], splits[at + 1]);
    for (let at = 0; at < splits.length; at += 2) this.flip(splits[at], splits[at + 1]);
  }

  private keep(x: number, z: number): void {
    if (this.states[z * this.size + x] !== DROPPED) return;
    this.states[z * this.size + x] = KEPT;
    this.splits.push(x, z);
  }

  /** Splits the triangles on both sides of the edge that a sample halves. */
  private split(x: number, z: number): void {
    const { last } = this;
    const alongX = edgeX(x, z);
    const alongZ = edgeZ(x, z);
    for (let side = -1; side <= 1; side += 2) {
      const apexX = x - side * alongZ;
      const apexZ = z + side * alongX;
      if (apexX < 0 || apexZ < 0 || apexX > last || apexZ > last) continue;
      this.keep(apexX, apexZ);
      this.check(apexX, apexZ, x - alongX, z - alongZ, x, z);
      this.check(apexX, apexZ, x + alongX, z + alongZ, x, z);
    }
  }

  /** Turns the four triangles round a vertex into two, across the edge that it halved, if those are good enough. */
  private flip(x: number, z: number): void {
    if (x === 0 || z === 0 || x === this.last || z === this.last) return;
    const alongX = edgeX(x, z);
    const alongZ = edgeZ(x, z);
    const [ax, az, bx, bz] = [x - alongZ, z + alongX, x + alongZ, z - alongX];
    for (let side = -1; side <= 1; side += 2) {
      const cx = x + side * alongX;
      const cz = z + side * alongZ;
      if (this.stateBetween(ax, az, cx, cz) !== DROPPED || this.stateBetween(bx, bz, cx, cz) !== DROPPED) return;
      if (this.exceedsBound(ax, az, bx, bz, cx, cz)) return;
    }
    this.states[z * this.size + x] = FLIPPED;
  }

  private check(ax: number, az: number, bx: number, bz: number, cx: number, cz: number): void {
    if (((ax + bx) | (az + bz)) & 1 || this.stateBetween(ax, az, bx, bz) !== DROPPED) return;
    if (this.exceedsBound(ax, az, bx, bz, cx, cz)) this.keep((ax + bx) >> 1, (az + bz) >> 1);
  }

  /** Whether the triangle with long edge a-b and right angle c is too far from any sample beneath it. */
  private exceedsBound(ax: number, az: number, bx: number, bz: number, cx: number, cz: number): boolean {
    const { heights, bounds, size } = this;
    const x = (ax + bx) >> 1;
    const z = (az + bz) >> 1;
    const middle = z * size + x;
    const a = heights[az * size + ax];
    const b = heights[bz * size + bx];
    const centre = (a + b) / 2;
    if (Math.abs(centre - heights[middle]) > bounds[middle]) return true;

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
        if (Math.abs(plane - heights[at]) > bounds[at]) return true;
      }
    }
    return false;
  }

  private stateBetween(ax: number, az: number, bx: number, bz: number): number {
    return ((ax + bx) | (az + bz)) & 1 ? DROPPED : this.states[((az + bz) >> 1) * this.size + ((ax + bx) >> 1)];
  }

  /** Three sample indices for each triangle, anticlockwise on a map. */
  triangles(): Uint32Array {
    const { size, last } = this;
    const indices = new Uint32Array(this.splits.length * 3 + 6);
    let count = 0;
    const emit = (ax: number, az: number, bx: number, bz: number, cx: number, cz: number): void => {
      const state = this.stateBetween(ax, az, bx, bz);
      if (state === KEPT) {
        emit(cx, cz, ax, az, (ax + bx) >> 1, (az + bz) >> 1);
        emit(bx, bz, cx, cz, (ax + bx) >> 1, (az + bz) >> 1);
      } else {
        indices[count++] = az * size + ax;
        // Each half of a flipped square draws the new triangle at its own end of the old edge.
        indices[count++] = state === FLIPPED ? (az + bz - cz) * size + ax + bx - cx : bz * size + bx;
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
      const state = this.stateBetween(ax, az, bx, bz);
      if (state !== KEPT) {
        const c = heights[cz * size + cx];
        const riseA = heights[az * size + ax] - c;
        const riseB = heights[bz * size + bx] - c;
        // Flipping folds the square along the line from c to the corner opposite.
        const fold = state === FLIPPED ? heights[(az + bz - cz) * size + ax + bx - cx] - c - riseA - riseB : 0;
        const legSquared = (ax - cx) * (ax - cx) + (az - cz) * (az - cz);
        return c + (riseA * towardA + riseB * towardB + fold * Math.min(towardA, towardB)) / legSquared;
      }
      const middleX = (ax + bx) >> 1;
      const middleZ = (az + bz) >> 1;
      if (towardB > towardA) {
        ax = bx;
        az = bz;
      }
      bx = cx;
      bz = cz;
      cx = middleX;
      cz = middleZ;
    }
  }
}
