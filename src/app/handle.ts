import type { Scene } from '@babylonjs/core/scene.js';
import type { Vandra } from '../index.ts';
import type { Pose } from '../params/link.ts';
import { teleportPlayer } from '../world/commands/place-player.ts';
import { playerPose } from '../world/world.ts';
import { linkTo, presentEdits } from './saving/address.ts';
import { eyeOf } from './world-state.ts';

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
    pose: () => playerPose(state) ?? { ...eyeOf(state), yaw: 0, pitch: 0, mode: 'walk' },
    teleport: (x, z) => teleportPlayer(state, x, z),
    link: () => linkTo(state, presentEdits(state)),
  };
}
