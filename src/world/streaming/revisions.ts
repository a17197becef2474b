import type { Area } from '../../generate/grid.ts';

const overlap = (a: Area, b: Area): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.z <= b.z + b.width && b.z <= a.z + a.width;

/** Counts the edits that have invalidated each kind of thing, and for the ground knows where each reached. */
export class Revisions {
  ground = 0;
  plants = 0;
  uniforms = 0;
  /** The latest edit of all the ground, and the edits of parts of it since then, oldest first. */
  private whole = 0;
  private parts: { area: Area; revision: number }[] = [];

  changeGround(where: readonly Area[] | 'everywhere'): void {
    const revision = ++this.ground;
    if (where === 'everywhere') [this.whole, this.parts] = [revision, []];
    else this.parts.push(...where.map((area) => ({ area, revision })));
  }

  /** The latest edit that reached an area. What was made from that revision or a later one is up to date. */
  groundIn(area: Area): number {
    return this.parts.findLast((part) => overlap(part.area, area))?.revision ?? this.whole;
  }
}
