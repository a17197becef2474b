import type { Scene } from '@babylonjs/core/scene';
import type { Vandra } from '../index';
import { WORLD_EXTENT, type Pose } from '../params/link';
import { teleportPlayer } from '../world/systems/place-player';
import { poseOf } from '../world/walker';
import { linkTo, presentEdits } from './address';

/** `window.vandra`, for the browser's console. */
export interface Handle extends Pick<Vandra, 'settled' | 'heightAt' | 'set' | 'state'> {
  scene: Scene;
  pose(): Pose;
  teleport(x: number, z: number): void;
  link(): string;
}

declare global {
  interface Window {
    vandra: Handle;
  }
}

export function createHandle(scene: Scene, { settled, heightAt, set, state }: Vandra): Handle {
  const { viewer } = state.nodes;
  return {
    scene,
    state,
    settled,
    heightAt,
    set,
    pose: () =>
      viewer.walker ? poseOf(viewer.walker) : { ...viewer.transform.position, yaw: 0, pitch: 0, mode: 'walk' },
    teleport(x, z) {
      if (![x, z].every((value) => typeof value === 'number' && Math.abs(value) <= WORLD_EXTENT)) {
        throw new RangeError(`teleport needs two numbers within ${WORLD_EXTENT} m of the origin, not ${x} and ${z}.`);
      }
      teleportPlayer(state, x, z);
    },
    link: () => linkTo(state, presentEdits(state)),
  };
}
