import { createHash } from 'node:crypto';
import { Effect } from '@babylonjs/core/Materials/effect.js';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { barkOf, leavesOf } from '../../src/generate/catalogue/flora.ts';
import { createLand } from '../../src/generate/land/land.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { surveyLand } from '../../src/generate/tiles/survey.ts';
import { buildTile } from '../../src/generate/tiles/tile.ts';
import { findView } from '../../src/generate/viewpoints/views.ts';
import { share, type Field, type Invalidates } from '../../src/params/field.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { FIELDS, resolveParams, type Edits } from '../../src/params/schema.ts';
import { SPECIES_NAMES, speciesOf } from '../../src/params/species.ts';
import { checkEdits } from '../../src/params/validate.ts';
import { editWorld } from '../../src/world/commands/edit-world.ts';
import { placePlayer } from '../../src/world/commands/place-player.ts';
import { drawnWorld } from '../support/drawn-world.ts';
import { treeOf } from '../support/lands.ts';
import { sweep, thinned } from '../support/sweep.ts';

type Fingerprint = (edits: Edits, name: string) => string;

// One parameter of each kind that nothing reads. A test that finds no fault with these could find none at all.
for (const kind of ['ground', 'plants', 'uniforms'] as const)
  (FIELDS as Map<string, Field>).set(`species.oak.${kind}Dud`, share(0.5, kind, ''));

function digest(...parts: unknown[]): string {
  const hash = createHash('md5');
  for (const part of parts) hash.update(ArrayBuffer.isView(part) ? (part as Uint8Array) : JSON.stringify(part ?? null));
  return hash.digest('hex');
}

const speciesIn = (name: string): string | undefined => /^species\.(\w+)\./.exec(name)?.[1];
/** All species go through the same code. */
const SWEPT_SPECIES = sweep(['oak'], SPECIES_NAMES);

/** Values to try in place of the present one. */
function othersOf(field: Field): unknown[] {
  if (field.type === 'number') return [field.min, field.max, field.initial + 1];
  if (field.type === 'choice') return [...field.options];
  return field.type === 'flag' ? [true, false] : [field.type === 'colour' ? '#ff00ff' : 'another'];
}

/** The parameters of a kind for which no value alters the fingerprint, in any of the circumstances. */
function idleParameters(kind: Invalidates, fingerprint: Fingerprint, circumstances: (name: string) => object[]) {
  const fields = [...FIELDS].filter(
    // The version acts only through other parameters.
    ([name, field]) =>
      field.invalidates === kind && name !== 'version' && SWEPT_SPECIES.includes(speciesIn(name) ?? 'oak'),
  );
  expect(fields.length).toBeGreaterThan(20);
  const matters = (name: string, field: Field, base: Edits): boolean => {
    const before = fingerprint(base, name);
    expect(fingerprint(base, name)).toBe(before);
    return othersOf(field).some((value) => {
      const { edits, problems } = checkEdits({ ...base, [name]: value });
      return problems.length === 0 && fingerprint(edits, name) !== before;
    });
  };
  const swept = thinned(fields, kind === 'uniforms' ? 10 : 3);
  return fields
    .filter((entry) => swept.includes(entry) || /Dud$|^(streams|trails)\./.test(entry[0]))
    .filter(([name, field]) => !circumstances(name).some((base) => matters(name, field, base as Edits)))
    .map(([name]) => name);
}

test('every parameter of the ground changes the land or what is planted on it', () => {
  const fingerprint: Fingerprint = (edits, name) => {
    const whole = createLand(resolveParams(edits));
    if (/^(streams|trails)\./.test(name))
      return digest([...(whole.regions?.within({ x: 0, z: 0, width: 1536 }) ?? [])].map(({ plan }) => plan));
    const land = whole.bare;
    const scatter = new Scatter(land);
    const areas = Array.from({ length: 36 }, (_, at) => ({
      x: 900 * (at % 6),
      z: 900 * Math.floor(at / 6),
      width: 48,
    }));
    const plants = areas.flatMap((area) => [
      ...scatter.trees(area),
      ...scatter.crags(area),
      ...scatter.undergrowth(area),
    ]);
    if (speciesIn(name) && !name.endsWith('.floor')) return digest(plants);
    const { heights, cover, floor } = surveyLand(land, { x: -8000, z: -8000, spacing: 250, size: 64 });
    const { mesh } = buildTile(land, { level: 4, column: 0, row: 0 }, { ...QUALITIES.low, treeRange: 0 });
    return digest(plants, heights, cover, floor, mesh.indices);
  };
  // A species' likings matter where it is common, and has rivals.
  const amongRivals = (name: string): object => {
    const values = { storey: 'canopy', abundance: 2, hardiness: 1.5 };
    return Object.fromEntries(Object.entries(values).map(([key, value]) => [name.replace(/\w+$/, key), value]));
  };
  expect(idleParameters('ground', fingerprint, (name) => [speciesIn(name) ? amongRivals(name) : {}])).toEqual([
    'species.oak.groundDud',
  ]);
});

test('every parameter of a tree changes its mesh or its textures', () => {
  const fingerprint: Fingerprint = (edits, name) => {
    const params = resolveParams(edits);
    const index = SPECIES_NAMES.indexOf(speciesIn(name)!);
    const species = speciesOf(params, SPECIES_NAMES[index]);
    if (name.endsWith('.bark')) return digest(barkOf(species, index).data);
    return digest(name.endsWith('.leafShape') ? leavesOf(species).data : treeOf(edits, SPECIES_NAMES[index]).vertices);
  };
  // Twigs and leaves have a shape only on a tree that has some.
  const inLeaf = (name: string): object => ({
    [name.replace(/\w+$/, 'forks')]: 1,
    [name.replace(/\w+$/, 'leaves')]: 2,
  });
  expect(idleParameters('plants', fingerprint, (name) => [{}, inLeaf(name)])).toEqual(['species.oak.plantsDud']);
});

test('every other parameter changes what the next frames give the GPU', async () => {
  const { scene, camera, world, drawFrame, settle } = drawnWorld({ quality: 'medium' });
  placePlayer(world, findView(world.land, 'shore'));
  world.farLimit = sweep(600, Infinity);
  await settle();
  // These must show without anything being made again.
  world.jobs = { run: () => new Promise(() => undefined) };

  let passes: string[] = [];
  scene.onBeforeDrawPhaseObservable.add(() => (passes = camera.customRenderTargets.map(({ name }) => name)));
  const waterPasses = (): string[] => passes;
  const floats = jest.spyOn(Effect.prototype, 'setFloat');
  const fingerprint: Fingerprint = (edits) => {
    editWorld(world, { quality: 'medium', ...edits }, { hour: 0, clock: 0 });
    drawFrame(0.25);
    floats.mockClear();
    drawFrame(0);
    const materials = scene.materials.filter((material) => material instanceof NodeMaterial);
    return digest(
      materials.map((material) => [
        material.wireframe,
        // Shadow maps are redrawn in their own time.
        material
          .getInputBlocks()
          .map(({ name, value }) => (/shadow/i.test(name) && value?.m ? 0 : (value?.asArray?.() ?? value))),
      ]),
      floats.mock.calls.filter(([name]) => name === 'ink'),
      waterPasses(),
      ...scene.textures
        .map((texture) => [texture.name, texture.getInternalTexture()?._bufferView] as const)
        .flatMap(([name, data]) => (data && (data.byteLength < 1e4 || name === 'kinds of plant') ? [data] : [])),
    );
  };
  const passCounts = [{}, { 'water.mirror': false }, { 'water.mirror': false, 'water.refraction': false }].map(
    (edits) => {
      fingerprint(edits, '');
      return waterPasses().length;
    },
  );
  expect(passCounts).toEqual([2, 1, 0]);
  // Mist belongs to the dawn, and stars to the night.
  expect(idleParameters('uniforms', fingerprint, () => [{}, { hour: 6 }, { hour: 1 }])).toEqual([
    'species.oak.uniformsDud',
  ]);
  scene.dispose();
});
