import { RADIANS } from '../generate/scalar.ts';
import type { Vector } from '../generate/tree/transform-stack.ts';

/** In degrees: clockwise from north, then upward, then with the right side going down. */
export interface Rotation {
  yaw: number;
  pitch: number;
  roll: number;
}

/** Where an entity stands, relative to its parent. Systems change the first three fields in place. */
export class Transform {
  readonly rotation: Rotation = { yaw: 0, pitch: 0, roll: 0 };
  scale = 1;
  /** From the entity to the world, in Babylon's order, as of the last `update`. */
  readonly matrix = Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
  /** Counts the changes of `matrix`. */
  revision = 0;
  /** What `matrix` was made from. */
  private readonly seen = new Float64Array(8).fill(NaN);
  private seenParent?: Transform;

  constructor(readonly position: Vector = { x: 0, y: 0, z: 0 }) {}

  /** Works the matrix out again, if this transform or its parent's has changed. */
  update(parent?: Transform): void {
    const { position, rotation, scale, seen } = this;
    const parentRevision = parent?.revision ?? 0;
    const stands = seen[0] === position.x && seen[1] === position.y && seen[2] === position.z && seen[3] === scale;
    const faces = seen[4] === rotation.yaw && seen[5] === rotation.pitch && seen[6] === rotation.roll;
    if (stands && faces && seen[7] === parentRevision && this.seenParent === parent) return;
    seen.set([position.x, position.y, position.z, scale, rotation.yaw, rotation.pitch, rotation.roll, parentRevision]);
    this.seenParent = parent;
    this.revision++;

    const [cosYaw, sinYaw] = [Math.cos(rotation.yaw * RADIANS), Math.sin(rotation.yaw * RADIANS)];
    const [cosPitch, sinPitch] = [Math.cos(rotation.pitch * RADIANS), Math.sin(rotation.pitch * RADIANS)];
    const [cosRoll, sinRoll] = [scale * Math.cos(rotation.roll * RADIANS), scale * Math.sin(rotation.roll * RADIANS)];
    // Before the roll, right is (cosYaw, 0, -sinYaw) and up is this.
    const [upX, upZ] = [-sinPitch * sinYaw, -sinPitch * cosYaw];
    this.setColumn(0, cosRoll * cosYaw - sinRoll * upX, -sinRoll * cosPitch, -cosRoll * sinYaw - sinRoll * upZ, parent);
    this.setColumn(1, sinRoll * cosYaw + cosRoll * upX, cosRoll * cosPitch, -sinRoll * sinYaw + cosRoll * upZ, parent);
    this.setColumn(2, scale * cosPitch * sinYaw, scale * sinPitch, scale * cosPitch * cosYaw, parent);
    this.setColumn(3, position.x, position.y, position.z, parent);
  }

  private setColumn(column: number, x: number, y: number, z: number, parent?: Transform): void {
    const outer = (parent ?? ORIGIN).matrix;
    for (let row = 0; row < 3; row++) {
      const shift = column === 3 ? outer[12 + row] : 0;
      this.matrix[4 * column + row] = outer[row] * x + outer[4 + row] * y + outer[8 + row] * z + shift;
    }
  }
}

const ORIGIN = new Transform();
