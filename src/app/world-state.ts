// What the page reads from the world's scene graph. No other part of it knows where these are kept.
import type { Vector } from '../generate/tree/transform-stack.ts';
import type { LandmarkSurvey } from '../generate/viewpoints/landmark-survey.ts';
import type { Pose } from '../params/link.ts';
import type { Walker } from '../world/player/walker.ts';
import { playerPose, type World } from '../world/world.ts';

/** The hour and the seconds of wind, which run on from the parameters of the same names. */
export const TIME_NAMES = ['hour', 'clock'] as const;
export type Time = Record<(typeof TIME_NAMES)[number], number>;

export const eyeOf = (world: World): Readonly<Vector> => world.nodes.viewer.transform.position;

/** Nothing until the player has first been placed. */
export const walkerOf = (world: World): Readonly<Walker> | undefined => world.nodes.viewer.walker;

/** Nothing while a start is being sought, for the pose is then still that of the last world. */
export const poseInThisWorld = (world: World): Pose | undefined => (world.placed ? playerPose(world) : undefined);

export const timeOf = ({ time: { hour, clock } }: World): Time => ({ hour, clock });

export function setTime(world: World, time: Partial<Time>): void {
  Object.assign(world.time, time);
}

/** The summits and lakes within a few kilometres, or nothing while those of an earlier land are all there is. */
export function landmarkSurveyOf({ assets, revisions }: World): LandmarkSurvey | undefined {
  const { landmarks, asset } = assets.landmarks;
  return asset!.revision === revisions.ground ? landmarks : undefined;
}
