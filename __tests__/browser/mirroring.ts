import { expect, type RemoteRig } from './hosting.ts';
import { boundsOf } from './picture.ts';

/** Half sinks a marker in the water at `level`, and looks for its image. The rig must be 480 by 360 pixels. */
export async function expectMirroredMarker(rig: RemoteRig, x: number, level: number, z: number): Promise<void> {
  const [eye, away, fov] = [3, 12, 0.6];
  const empty = await rig.picture({ x, y: level + eye, z, fov: 2 * Math.atan(fov) });
  await rig.handle.evaluate(
    (own, [east, y, north]) => void own.addMarker([east, y, north], [2, 4, 0.01], [1, 1, 1]),
    [x + 3, level, z + away],
  );
  const seen = boundsOf((await rig.picture()).changesFrom(empty));

  // Its image hangs from the water's surface down. A sunk half would be mirrored upward.
  const pixels = (metres: number): number => (180 * metres) / away / fov;
  const expected = {
    left: 240 + pixels(2),
    right: 240 + pixels(4),
    top: 180 + pixels(eye),
    bottom: 180 + pixels(eye + 2),
  };
  // The mirror's texels are over two pixels wide.
  for (const edge of ['left', 'right', 'top', 'bottom'] as const)
    expect(Math.abs(seen[edge] - expected[edge]), edge).toBeLessThanOrEqual(4);
}
