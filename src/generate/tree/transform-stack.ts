export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** A position and three unit axes. Wood grows along `heading`. */
export interface Frame {
  position: Vector;
  side: Vector;
  heading: Vector;
  front: Vector;
}

// Starting from fractions tells the engine that these fields hold doubles, so writing them allocates nothing.
const vector = (): Vector => ({ x: 0.5, y: 0.5, z: 0.5 });
const frame = (): Frame => ({ position: vector(), side: vector(), heading: vector(), front: vector() });

const SIDEWAYS: Vector = { x: 1, y: 0, z: 0 };

function copy(from: Vector, to: Vector): void {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
}

/** The turtle of an L-system: push, turn, advance, pop. It starts at the origin, heading up. */
export class TransformStack {
  top: Frame = frame();
  /** Pushes not yet popped. */
  depth = 0;
  private readonly frames: Frame[] = [this.top];

  constructor() {
    copy({ x: 0, y: 0, z: 0 }, this.top.position);
    copy({ x: 1, y: 0, z: 0 }, this.top.side);
    copy({ x: 0, y: 1, z: 0 }, this.top.heading);
    copy({ x: 0, y: 0, z: 1 }, this.top.front);
  }

  push(): void {
    const below = this.top;
    const top = (this.top = this.frames[++this.depth] ??= frame());
    copy(below.position, top.position);
    copy(below.side, top.side);
    copy(below.heading, top.heading);
    copy(below.front, top.front);
  }

  pop(): void {
    if (this.depth === 0) throw new Error('The transform stack was popped more often than it was pushed.');
    this.top = this.frames[--this.depth];
  }

  /**
   * Turns to a unit direction given along (side, heading, front). It takes the shortest arc, so nothing twists
   * about the heading and bark runs straight on.
   */
  turn({ x, y, z }: Vector): void {
    if (y < -1 + 1e-9) {
      // Straight back has no shortest arc, so it is made of two quarter turns.
      this.turn(SIDEWAYS);
      return this.turn(SIDEWAYS);
    }
    const { side, heading, front } = this.top;
    const headingX = x * side.x + y * heading.x + z * front.x;
    const headingY = x * side.y + y * heading.y + z * front.y;
    const headingZ = x * side.z + y * heading.z + z * front.z;
    const halfwayX = (heading.x + headingX) / (1 + y);
    const halfwayY = (heading.y + headingY) / (1 + y);
    const halfwayZ = (heading.z + headingZ) / (1 + y);
    side.x -= x * halfwayX;
    side.y -= x * halfwayY;
    side.z -= x * halfwayZ;
    front.x -= z * halfwayX;
    front.y -= z * halfwayY;
    front.z -= z * halfwayZ;
    heading.x = headingX;
    heading.y = headingY;
    heading.z = headingZ;
  }

  /** Turns about the heading, clockwise as seen from ahead of it, in whole turns. */
  spin(turns: number): void {
    const { side, front } = this.top;
    const [cos, sin] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
    for (const axis of ['x', 'y', 'z'] as const)
      [side[axis], front[axis]] = [cos * side[axis] - sin * front[axis], sin * side[axis] + cos * front[axis]];
  }

  /** Moves along the side, the heading and the front, without turning. */
  shift(x: number, y: number, z: number): void {
    const { position, side, heading, front } = this.top;
    for (const axis of ['x', 'y', 'z'] as const) position[axis] += x * side[axis] + y * heading[axis] + z * front[axis];
  }

  advance(length: number): void {
    const { position, heading } = this.top;
    position.x += heading.x * length;
    position.y += heading.y * length;
    position.z += heading.z * length;
  }
}
