import { findOption, parseDecimal, quoted } from './checks.ts';
import { formatElevationEntries, isElevationEntry, parseElevationEntries, type ElevationName } from './elevation.ts';
import type { Edits } from './schema.ts';
import { checkEdits } from './validate.ts';
import { NEWEST_VERSION, versionEdit } from './versions.ts';

/** No position lies further than this from the origin along any axis, in metres. */
export const WORLD_EXTENT = 1e8;

/** Views of the land itself, and of what is planned on it. */
export const LAND_VIEWS = ['shore', 'meadow', 'forest', 'tree', 'cliff', 'summit', 'underwater', 'aerial'] as const;
export const PLANNED_VIEWS = ['stream', 'waterfall', 'tarn', 'trail'] as const;
export const VIEWS = [...LAND_VIEWS, ...PLANNED_VIEWS] as const;
export type LandViewName = (typeof LAND_VIEWS)[number];
export type PlannedViewName = (typeof PLANNED_VIEWS)[number];
export type ViewName = (typeof VIEWS)[number];

/** Where the eye is. Yaw is in degrees clockwise from north, pitch in degrees upward. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  yaw: number;
  pitch: number;
  mode: 'walk' | 'swim' | 'fly';
}

/** Everything that an address can say. */
export interface Link {
  edits: Edits;
  pose?: Pose;
  view?: ViewName;
  elevation?: ElevationName;
  hud: boolean;
}

/** What social sites and newsletters add to a link on its way. */
const TRACKING = /^(utm_\w+|mc_[ce]id|fbclid|gclid|msclkid|twclid|igsh(id)?)$/;

function parsePose(text: string): Pose | undefined {
  const parts = text.split(',').map((part) => part.trim());
  const flying = parts[5] === 'fly';
  if (parts.length !== (flying ? 6 : 5)) return undefined;
  const numbers = parts.slice(0, 5).map(parseDecimal);
  const [x, y, z, yaw, pitch] = numbers;
  const inRange = numbers.every((value) => Math.abs(value) <= WORLD_EXTENT) && Math.abs(pitch) <= 90;
  return inRange ? { x, y, z, yaw, pitch, mode: flying ? 'fly' : 'walk' } : undefined;
}

function formatPose({ x, y, z, yaw, pitch, mode }: Pose): string {
  const numbers = [x, y, z, yaw, pitch].map((value) => Number(value.toFixed(3)));
  return numbers.join(',') + (mode === 'fly' ? ',fly' : '');
}

/** Reads the query of an address. Good values are kept, and each bad one is described. */
export function parseLink(query: string): Link & { problems: string[] } {
  const all = [...new URLSearchParams(query)].filter(([name]) => !TRACKING.test(name));
  const entries: Record<string, string | undefined> = Object.fromEntries(
    all.filter((entry) => !isElevationEntry(entry)),
  );
  const { v: versionText = String(NEWEST_VERSION), pose: poseText, view: viewText, hud, ...values } = entries;
  const version = parseDecimal(versionText);
  const isReadable = Number.isInteger(version) && version >= 1 && version <= NEWEST_VERSION;
  const { edits, problems } = checkEdits({ ...(isReadable && versionEdit(version)), ...values });

  if (!isReadable) {
    problems.push(
      `This link has format version ${quoted(versionText)}, and this Vandra reads versions 1 to ${NEWEST_VERSION}.`,
    );
  }
  const pose = poseText === undefined ? undefined : parsePose(poseText);
  if (poseText !== undefined && !pose) {
    problems.push(
      `pose must be x,y,z,yaw,pitch and then optionally fly, within ${WORLD_EXTENT} m of the origin and with a pitch from -90 to 90, not ${quoted(poseText)}.`,
    );
  }
  const view = findOption(VIEWS, viewText);
  if (viewText !== undefined && !view)
    problems.push(`view must be one of ${VIEWS.join(', ')}, not ${quoted(viewText)}.`);
  if (hud !== undefined && hud !== '0' && hud !== '1') problems.push(`hud must be 0 or 1, not ${quoted(hud)}.`);
  let elevation: ElevationName | undefined;
  try {
    if (all.some(isElevationEntry)) elevation = parseElevationEntries(all.filter(isElevationEntry));
  } catch (error) {
    problems.push((error as Error).message);
  }
  return { edits, pose, view, elevation, hud: hud !== '0', problems };
}

/** The query, without its question mark, that `parseLink` reads back. */
export function formatLink({ edits, pose, view, elevation, hud }: Link): string {
  const { version = NEWEST_VERSION, ...values } = edits;
  const query = new URLSearchParams({ v: String(version) });
  for (const [name, value] of Object.entries(values))
    if (value !== undefined) query.set(name, String(typeof value === 'boolean' ? Number(value) : value));
  for (const [name, value] of elevation ? formatElevationEntries(elevation) : []) query.set(name, value);
  if (pose) query.set('pose', formatPose(pose));
  else if (view) query.set('view', view);
  if (!hud) query.set('hud', '0');
  return query.toString().replaceAll('%2C', ',');
}
