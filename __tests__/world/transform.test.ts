import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import fc from 'fast-check';
import { writePlacementMatrix } from '../../src/generate/catalogue/placement.ts';
import { mirrorGraph } from '../../src/render/graph.ts';
import { addEntity, createEntities } from '../../src/world/entities.ts';
import { placementOf } from '../../src/world/models.ts';
import { updateTransforms } from '../../src/world/systems/update-transforms.ts';
import { between, check } from '../support/lands.ts';

Logger.LogLevels = Logger.ErrorLogLevel;
const [metres, degrees] = [between(-50, 50), between(-180, 180)];
const anyPose = fc.record({
  position: fc.record({ x: metres, y: metres, z: metres }),
  rotation: fc.record({ yaw: degrees, pitch: degrees, roll: degrees }),
  scale: between(0.2, 3),
});
const closeTo = (numbers: ArrayLike<number>) => Array.from(numbers, (value) => expect.closeTo(value, 3));

function family() {
  const entities = createEntities();
  const parent = addEntity(entities, 'parent', undefined, {});
  const child = addEntity(entities, 'child', parent, { model: { kind: 3, tint: 0.5 } });
  const graph = mirrorGraph(new Scene(new NullEngine()), entities);
  return { parent, child, graph, step: () => (updateTransforms(entities), graph.sync()) };
}

test("after any move of an entity or its parent, its matrix is the one that Babylon's node works out", () => {
  const { parent, child, graph, step } = family();
  check(
    100,
    fc.property(fc.boolean(), anyPose, (isParent, { position, rotation, scale }) => {
      const { transform } = isParent ? parent : child;
      Object.assign(transform.position, position);
      Object.assign(transform.rotation, rotation);
      transform.scale = scale;
      step();
      graph.nodeOf(parent).computeWorldMatrix(true);
      expect([...child.transform.matrix]).toEqual(closeTo(graph.nodeOf(child).computeWorldMatrix(true).m));
    }),
  );
});

test('yaw turns clockwise from north, pitch lifts the nose, and roll lowers the right side', () => {
  const axesAt = (rotation: object): number[] => {
    const { child, step } = family();
    Object.assign(child.transform.rotation, rotation);
    step();
    return [...child.transform.matrix];
  };
  expect(axesAt({ yaw: 90 }).slice(8, 11)).toEqual(closeTo([1, 0, 0]));
  expect(axesAt({ pitch: 90 }).slice(8, 11)).toEqual(closeTo([0, 1, 0]));
  expect(axesAt({ roll: 90 }).slice(0, 3)).toEqual(closeTo([0, -1, 0]));
});

test('a node that is moved in the inspector stays there until its entity moves', () => {
  const { child, graph, step } = family();
  step();
  graph.nodeOf(child).position.y = 5;
  step();
  expect(graph.nodeOf(child).position.y).toBe(5);
  child.transform.position.x = 1;
  step();
  expect(graph.nodeOf(child).position.asArray()).toEqual([1, 0, 0]);
});

test('a model stands as a plant with its placement would', () => {
  const { child, step } = family();
  Object.assign(child.transform.position, { x: 3, y: 4, z: 5 });
  Object.assign(child.transform.rotation, { yaw: 130, roll: -20 });
  child.transform.scale = 1.5;
  step();
  const planted = new Float32Array(16);
  writePlacementMatrix(placementOf(child), 0, 0, planted, 0);
  expect([...planted]).toEqual(closeTo(child.transform.matrix));
});
