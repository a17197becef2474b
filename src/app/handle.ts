import type { Scene } from '@babylonjs/core/scene';
import type { Vandra } from '../index';
import type { Pose } from '../params/link';
import { teleportPlayer } from '../world/systems/place-player';
import { playerPose } from '../world/world';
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
  return {
    scene,
    state,
    settled,
    heightAt,
    set,
    pose: () => playerPose(state) ?? { ...state.nodes.viewer.transform.position, yaw: 0, pitch: 0, mode: 'walk' },
    teleport: (x, z) => teleportPlayer(state, x, z),
    link: () => linkTo(state, presentEdits(state)),
  };
}
