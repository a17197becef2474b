import { HEARTH } from '../catalogue/shapes/hut.ts';
import { MARKS, markRange } from '../land/channels.ts';
import type { Site } from '../land/cover.ts';
import type { Terrain } from '../land/ground.ts';
import type { Grid } from '../grid.ts';
import { clamp, lerp } from '../scalar.ts';
import type { Site as Place } from './plan.ts';
import { lengthOf } from './polyline.ts';
import type { Region } from './region.ts';

/** Gravel reaches this many metres past the water, and inside a full bend this much further for each metre of width. */
const GRAVEL = { margin: 0.12, bar: 0.75, widestBar: 3 };
/** Feet wear a wider patch where a trail ends at a place, and a yard round a hut. In metres beyond the tread. */
const WORN = { stand: 0.8, yard: 3.1, hearth: 1.1 };
/** A tarn's shore counts as sloping at least this much, which keeps its shingle narrow. */
const LEAST_SHORE_SLOPE = 0.14;

/** Marks where trails and beds lie, as distances: these stay sharp between samples, however narrow the thing is. */
export class Marker {
  /** Four bytes for each sample, as `MARKS` says. */
  readonly marks: Uint8Array;
  private readonly range: number;
  private towardX = 0.5;
  private towardZ = 0.5;
  private fromTread = 0.5;

  constructor(
    private readonly terrain: Terrain,
    { size, spacing }: Grid,
  ) {
    this.range = markRange(spacing);
    this.marks = new Uint8Array(4 * size * size).fill(255);
  }

  /**
   * Marks a sample, and tells its `site` what water is near, from its height and slope. Gives the x up to which the
   * rest of the row has nothing to mark, and the same water.
   */
  mark(at: number, x: number, z: number, site: Site): number {
    site.waterAltitude = 0;
    site.fromStream = Infinity;
    const region = this.terrain.regions?.at(x, z);
    const bareUntil = region?.bareUntil(x, z) ?? Infinity;
    if (x >= bareUntil) this.markIn(region!, at, x, z, site);
    return bareUntil;
  }

  private markIn(region: Region, at: number, x: number, z: number, site: Site): void {
    const { marks, range } = this;
    const fromBed = this.measureBed(region, x, z, site);
    if (fromBed < range) marks[4 * at + MARKS.bed] = this.pack(fromBed);
    this.measureTread(region, x, z);
    if (this.fromTread > 2 * range) return;
    marks[4 * at + MARKS.treadEast] = this.pack(this.towardX);
    marks[4 * at + MARKS.treadNorth] = this.pack(this.towardZ);
    marks[4 * at + MARKS.tread] = this.pack(this.fromTread);
  }

  private pack(metres: number): number {
    return 128 + 127.5 * clamp(metres / this.range, -1, 1);
  }

  private measureBed(region: Region, x: number, z: number, site: Site): number {
    const { streams } = region;
    const { height, slope } = site;
    const tarn = region.tarnAt(x, z);
    if (tarn) site.waterAltitude = tarn.level - this.terrain.seaLevel;
    const fromTarn = tarn ? (height - tarn.level) / Math.max(slope, LEAST_SHORE_SLOPE) : Infinity;
    site.fromStream = streams.find(x, z) ? streams.beyondEdge : Infinity;
    if (site.fromStream === Infinity) return fromTarn;
    const { from, to, share } = streams;
    const inside = Math.max(0, streams.side * lerp(from.bend, to.bend, share));
    const bar = inside * Math.min(GRAVEL.widestBar, GRAVEL.bar * lerp(from.width, to.width, share));
    return Math.min(fromTarn, site.fromStream - GRAVEL.margin - bar);
  }

  private measureTread({ trails, plan: { sites } }: Region, x: number, z: number): void {
    this.fromTread = Infinity;
    if (trails.find(x, z)) this.consider(trails.towardX, trails.towardZ, 0);
    for (let index = 0; index < sites.length; index++) {
      const { stand, radius } = sites[index];
      if (Math.max(Math.abs(stand.x - x), Math.abs(stand.z - z)) < 3 * radius) this.measureSite(sites[index], x, z);
    }
  }

  private measureSite({ kind, stand, x: east, z: north }: Place, x: number, z: number): void {
    if (kind === 'viewpoint') this.consider(stand.x - x, stand.z - z, WORN.stand);
    if (kind !== 'hut') return;
    this.consider(east - x, north - z, WORN.yard);
    // And round its fire, and a path from the trail's end to its door.
    const [runX, runZ] = [east - stand.x, north - stand.z];
    const [ahead, , left] = HEARTH.fire;
    const run = lengthOf(runX, runZ);
    this.consider(
      east - (ahead * runX - left * runZ) / run - x,
      north - (ahead * runZ + left * runX) / run - z,
      WORN.hearth,
    );
    const share = clamp(((x - stand.x) * runX + (z - stand.z) * runZ) / (runX * runX + runZ * runZ), 0, 1);
    this.consider(stand.x + share * runX - x, stand.z + share * runZ - z, 0);
  }

  /** Keeps the way to a disc of worn ground, if that is the nearest so far. */
  private consider(east: number, north: number, radius: number): void {
    const distance = lengthOf(east, north);
    const gap = Math.max(0, distance - radius);
    if (gap >= this.fromTread) return;
    this.fromTread = gap;
    this.towardX = gap && (east * gap) / distance;
    this.towardZ = gap && (north * gap) / distance;
  }
}
