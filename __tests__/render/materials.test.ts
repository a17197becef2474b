import { readdirSync, readFileSync } from 'node:fs';
import { CustomBlock } from '@babylonjs/core/Materials/Node/Blocks/customBlock.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { DECLARED_INPUTS } from '../../src/render/materials/declared-inputs.ts';
import { Inputs } from '../../src/render/materials/inputs.ts';
import { wireSurface } from '../../src/render/materials/surface-graph.ts';
import { buildToonStep } from '../../src/render/materials/toon.ts';
import { POSITIONS } from '../../src/render/meshes.ts';
import { drawnWorld, nextTask } from '../support/drawn-world.ts';

const { scene } = drawnWorld({});
const materials = scene.materials.filter((material) => material instanceof NodeMaterial);
const named = (name: string): NodeMaterial => materials.find((material) => material.name === name)!;
const blocksIn = (material: NodeMaterial, frame: string) =>
  material.attachedBlocks.filter(({ uniqueId }) =>
    material.editorData.frames.some(({ name, blocks }) => name.startsWith(frame) && blocks.includes(uniqueId)),
  );
beforeAll(async () => {
  while (materials.some((material) => material.buildIsInProgress)) await nextTask();
});

describe('a mistake in a surface is an error', () => {
  const wire = (glsl: string) => () => {
    const frames = { vertex: { shape: ['keepPosition', 'project'] }, fragment: { surface: ['paint'] } };
    wireSurface(
      new NodeMaterial('', scene),
      { name: 'trial', sources: [glsl], layout: POSITIONS, ...frames },
      buildToonStep,
    );
  };
  const paint = (parameter: string, value: string) =>
    `void paint(${parameter}, out vec4 colour) {\n  colour = vec4(${value}, 1.0);\n}`;

  test('but a right one is not', () => expect(wire(paint('vec3 point', 'point * sandColour'))).not.toThrow());
  test('a misspelt wire', () => expect(wire(paint('vec3 piont', 'piont'))).toThrow('"trial", paint needs "piont"'));
  test('an attribute that its meshes lack', () => expect(wire(paint('vec3 normal', 'normal'))).toThrow('"normal"'));
  test('a wire of another type', () =>
    expect(wire(paint('vec2 point', 'point, 0.0'))).toThrow('as a vec2, and it is a vec3'));
  test('a missing stage', () => expect(wire('')).toThrow('No shader defines the stage "paint"'));
  test('a helper that names an input', () => {
    const helper = 'vec3 tone() {\n  return sandColour;\n}\n';
    expect(wire(helper + paint('vec3 point', 'tone()'))).toThrow('pass it to "tone"');
  });
  test('setting an input that is not declared', () => expect(() => new Inputs(null!).set('fome', 1)).toThrow('"fome"'));
});

test('every block stands in a frame, clear of the others, and every function brings its comment', () => {
  expect(materials.length).toBeGreaterThan(14);
  for (const material of materials) {
    expect(blocksIn(material, '')).toEqual(material.attachedBlocks);
    const spots = material.editorData.locations.map(({ x, y }) => `${x} ${y}`);
    expect(new Set(spots).size).toBe(spots.length);
    const bare = material.attachedBlocks.filter((block) => block instanceof CustomBlock && !block.comments);
    expect(bare.map(({ name }) => name)).toEqual([]);
  }
});

test('every declared input is read by some material', () => {
  const used = new Set(materials.flatMap(({ attachedBlocks }) => attachedBlocks.map(({ name }) => name)));
  // The debug view is made only when it is asked for.
  expect([...DECLARED_INPUTS.keys()].filter((name) => !used.has(name))).toEqual(['tileLevel', 'debugView']);
});

test("the toon step is made of Babylon's own blocks, and each surface has as many ramps as it asks for", () => {
  const rampsOf = (name: string): string[] =>
    blocksIn(named(name), 'toon')
      .filter((block) => block.getClassName() === 'TextureBlock')
      .map((block) => block.name)
      .sort();
  expect(
    materials.flatMap((material) => blocksIn(material, 'toon')).filter((block) => block instanceof CustomBlock),
  ).toEqual([]);
  for (const name of ['toon', 'bark', 'boulder'])
    expect(rampsOf(name)).toEqual(['diffuse ramp', 'edge ramp', 'specular ramp']);
  expect(rampsOf('point-lit terrain')).toEqual(['diffuse ramp', 'specular ramp']);
  for (const name of ['terrain', 'grass', 'foliage', 'far trees']) expect(rampsOf(name)).toEqual(['diffuse ramp']);
});

test('a value that is added to the toon step reaches every lit surface, and follows later edits', async () => {
  const toon = named('toon');
  const factor = toon.getBlockByName('stepped sun')!.getInputByName('factor')!;
  const dimmer = Object.assign(new InputBlock('dimmer'), { value: 0.25 });
  factor.connectedPoint!.disconnectFrom(factor);
  dimmer.output.connectTo(factor);
  toon.build();
  while (materials.some((material) => material.buildIsInProgress)) await nextTask();
  dimmer.value = 0.75;
  const dimmed = materials.filter((material) => (material.getBlockByName('dimmer') as InputBlock)?.value === 0.75);
  const lit = [
    'toon',
    'bark',
    'boulder',
    'timber and masonry',
    'foliage',
    'grass',
    'far trees',
    'terrain',
    'far terrain',
    'point-lit terrain',
    'lake bed',
    'tarn bed',
  ];
  expect(dimmed.map(({ name }) => name)).toEqual(lit);
});

test('shaders keep to the width of the rest of the source', () => {
  const files = readdirSync('shaders', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.glsl'));
  const lines = files.flatMap((name) => readFileSync(`shaders/${name}`, 'utf8').split('\n'));
  expect(lines.length).toBeGreaterThan(1000);
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
});
