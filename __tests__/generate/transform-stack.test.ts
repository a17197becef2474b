import fc from 'fast-check';
import { TransformStack, type Frame, type Vector } from '../../src/generate/tree/transform-stack.ts';
import { between, check, largestGap } from '../support/lands.ts';

const list = ({ x, y, z }: Vector): number[] => [x, y, z];
const flat = ({ position, side, heading, front }: Frame): number[] => [position, side, heading, front].flatMap(list);
const anyTurn = fc.record({ azimuth: between(0, 2 * Math.PI), tilt: between(0, 3), length: between(-5, 5) });
const toward = (azimuth: number, tilt: number): Vector => ({
  x: Math.sin(tilt) * Math.cos(azimuth),
  y: Math.cos(tilt),
  z: Math.sin(tilt) * Math.sin(azimuth),
});

/** Rodrigues' formula. */
function rotate(v: number[], k: number[], angle: number): number[] {
  const cross = [k[1] * v[2] - k[2] * v[1], k[2] * v[0] - k[0] * v[2], k[0] * v[1] - k[1] * v[0]];
  const along = (k[0] * v[0] + k[1] * v[1] + k[2] * v[2]) * (1 - Math.cos(angle));
  return v.map((part, axis) => part * Math.cos(angle) + cross[axis] * Math.sin(angle) + k[axis] * along);
}

test('turning and advancing agree with rotating the axes about the hinge, so nothing twists', () => {
  check(
    100,
    fc.property(fc.array(anyTurn, { maxLength: 12 }), (moves) => {
      const stack = new TransformStack();
      let position = [0, 0, 0];
      let axes = [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ];
      for (const { azimuth, tilt, length } of moves) {
        stack.turn(toward(azimuth, tilt));
        stack.advance(length);
        const hinge = axes[0].map((side, axis) => side * Math.sin(azimuth) - axes[2][axis] * Math.cos(azimuth));
        axes = axes.map((axis) => rotate(axis, hinge, tilt));
        position = position.map((part, axis) => part + axes[1][axis] * length);
      }
      expect(largestGap(flat(stack.top), [position, ...axes].flat())).toBeLessThan(1e-7);
    }),
  );
});

test('turning right round is a rotation like any other', () => {
  const stack = new TransformStack();
  stack.turn({ x: 0, y: -1, z: 0 });
  expect(largestGap(flat(stack.top), [0, 0, 0, -1, 0, 0, 0, -1, 0, 0, 0, 1])).toBeLessThan(1e-9);
});

test('a push keeps the frame, and each pop brings back the one that was pushed', () => {
  check(
    30,
    fc.property(fc.array(anyTurn), (moves) => {
      const stack = new TransformStack();
      const saved = moves.map(({ azimuth, tilt, length }) => {
        const before = flat(stack.top);
        stack.push();
        expect(flat(stack.top)).toEqual(before);
        stack.turn(toward(azimuth, tilt));
        stack.advance(length);
        return before;
      });
      for (const frame of saved.reverse()) {
        stack.pop();
        expect(flat(stack.top)).toEqual(frame);
      }
      expect(() => stack.pop()).toThrow('popped more often');
    }),
  );
});
