import type { Land } from '../../generate/land/land.ts';
import type { Point } from '../../generate/land/noise.ts';
import { distanceBetween, lineLength } from '../../generate/regions/polyline.ts';
import { clamp, lerp } from '../../generate/scalar.ts';
import { yawToward } from '../../generate/viewpoints/eye.ts';
import type { KnownPlace } from '../../generate/viewpoints/places.ts';
import { FURTHEST_WAY } from '../../generate/viewpoints/way.ts';
import type { World } from '../../world/world.ts';
import { formatDistance } from '../hud/measures.ts';
import type { Notify } from '../hud/notices.ts';
import { eyeOf } from '../world-state.ts';

// Metres.
/** The compass points this far along the way, which is near enough to follow a switchback. */
const LOOK_AHEAD = 8;
const ARRIVAL = 8;
/** Someone is waiting for the answer. */
const PRIORITY = -500;

export type Destination = Point | KnownPlace;

/** What is left of the way. */
export interface Way {
  to: Destination;
  /** From the player to the end. */
  points: Point[];
  length: number;
  /** Where to head now, in degrees. */
  bearing: number;
}

/** Leads the player to a place by the trails. */
export interface Guide {
  /** Says whether there is a way. If not, it tells the player so, and keeps to the way that it had. */
  leadTo(destination: Destination): Promise<boolean>;
  stop(): void;
  way(): Way | undefined;
  /** Follows the player, and stops when they arrive or the land changes. */
  update(): void;
}

export const nameOf = (destination: Destination): string =>
  'name' in destination ? destination.name : 'the marked spot';

/** The part of a line beyond its nearest point to an eye. */
function remainder(line: Point[], eye: Point): Point[] {
  let best = { point: line[0], next: 1, away: Infinity };
  for (let next = 1; next < line.length; next++) {
    const [from, to] = [line[next - 1], line[next]];
    const [east, north] = [to.x - from.x, to.z - from.z];
    const share = clamp(((eye.x - from.x) * east + (eye.z - from.z) * north) / (east ** 2 + north ** 2 || 1), 0, 1);
    const point = { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
    const away = distanceBetween(point, eye);
    if (away <= best.away) best = { point, next, away };
  }
  return [best.point, ...line.slice(best.next)];
}

function wayFrom({ x, z }: Point, line: Point[], to: Destination): Way {
  const eye = { x, z };
  const rest = remainder(line, eye);
  const ahead = rest.find((point) => distanceBetween(point, rest[0]) >= LOOK_AHEAD) ?? rest.at(-1)!;
  const points = [eye, ...rest];
  return { to, points, length: lineLength(points), bearing: yawToward(eye, ahead) };
}

export function createGuide(world: World, notify: Notify): Guide {
  let route: { land: Land; line: Point[]; way: Way } | undefined;
  let asked = 0;

  return {
    async leadTo(to) {
      const { land, params, elevation } = world;
      const from = { x: eyeOf(world).x, z: eyeOf(world).z };
      const number = ++asked;
      const found = await world.jobs.run(
        'way',
        { from, to },
        params,
        { priority: PRIORITY, cancelled: false },
        elevation,
      );
      if (number !== asked || land !== world.land) return false;
      if (found?.line) route = { land, line: found.line, way: wayFrom(from, found.line, to) };
      else if (distanceBetween(from, to) > FURTHEST_WAY)
        notify(`Ways are shown to places within ${formatDistance(FURTHEST_WAY)}.`);
      else notify(`No trail leads from here to ${nameOf(to)}.`);
      return found?.line !== undefined;
    },
    stop() {
      asked++;
      route = undefined;
    },
    way: () => route?.way,
    update() {
      if (!route) return;
      route.way = wayFrom(eyeOf(world), route.line, route.way.to);
      if (route.land !== world.land) notify('The land has changed, so the way is no longer shown.');
      else if (route.way.length < ARRIVAL) notify(`You have reached ${nameOf(route.way.to)}.`);
      else return;
      route = undefined;
    },
  };
}
