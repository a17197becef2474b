import { WebIO } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, type InstancedMesh } from '@gltf-transform/extensions';
import { exportTerrain } from '../../src/formats/export-terrain.ts';
import { solidsOf } from '../../src/generate/catalogue/collider.ts';
import { FAMILIES } from '../../src/generate/catalogue/families.ts';
import { growFlora } from '../../src/generate/catalogue/flora.ts';
import { Scatter } from '../../src/generate/catalogue/scatter.ts';
import { groundAt } from '../../src/generate/land/land.ts';
import { CORNERS, IMPOSTOR_STRIDE } from '../../src/generate/tiles/impostor-rows.ts';
import { buildTile } from '../../src/generate/tiles/tile.ts';
import { QUALITIES } from '../../src/params/quality.ts';
import { SPECIES_NAMES } from '../../src/params/species.ts';
import { findPlace, landOf } from '../support/lands.ts';
import { posts } from './examples/posts.ts';

const before = landOf();
// The one line of the list.
(FAMILIES as unknown[]).push(posts);
const land = landOf();

const [kind] = land.catalogue.variantsOf('post');
const wood = findPlace((x, z) => groundAt(land, x, z).forest > 0.9);
const address = { level: 0, column: Math.floor(wood.x / 128), row: Math.floor(wood.z / 128) };
const area = { x: 128 * address.column, z: 128 * address.row, width: 128 };
const undergrowth = new Scatter(land).undergrowth(area);
const planted = undergrowth.filter((plant) => plant.kind === kind);

test('a new kind is planted by its rule, and moves nothing else', () => {
  expect(planted.length).toBeGreaterThan(5);
  expect(planted.filter(({ x, z }) => groundAt(land, x, z).forest < 0.5)).toEqual([]);
  expect(undergrowth.filter((plant) => plant.kind !== kind)).toEqual(new Scatter(before).undergrowth(area));
});

test('it is solid', () => {
  const [{ x, y, z }] = planted;
  expect(solidsOf(land.catalogue.kinds[kind].collider, planted[0])).toEqual([{ x, z, radius: 0.5, top: y + 1 }]);
});

test('it reaches the renderer, in tiles and with a mesh, a bark and an impostor', () => {
  const { plants, impostors } = buildTile(land, address, QUALITIES.low);
  expect(plants.filter((plant) => plant.kind === kind)).toHaveLength(planted.length);
  const corners = impostors.filter((code, at) => at % IMPOSTOR_STRIDE === 3 && Math.floor(code / CORNERS) === kind);
  expect(corners).toHaveLength(4 * planted.length);

  const flora = structuredClone(growFlora(land.params));
  const impostor = { column: 0, row: before.catalogue.atlas.rows };
  expect(flora.kinds[kind]).toMatchObject({ surface: 'wood', bark: SPECIES_NAMES.indexOf('pine'), impostor });
  expect(flora.shapes[kind].height).toBeCloseTo(1, 0);
  expect(Math.max(...flora.silhouettes[kind].opacity)).toBeGreaterThan(0.5);
});

test('it is exported, in its own colour', async () => {
  const request = {
    subject: 'terrain',
    name: 'a.glb',
    at: { x: area.x + 64, z: area.z + 64 },
    size: 128,
    resolution: 33,
  };
  const { files } = await exportTerrain(request as never, () => {});
  const glb = await new WebIO().registerExtensions([EXTMeshGPUInstancing]).readBinary(files[0].parts[0] as Uint8Array);
  const node = glb
    .getRoot()
    .listNodes()
    .find((other) => other.getName() === 'post')!;
  const instances = node.getExtension<InstancedMesh>(EXTMeshGPUInstancing.EXTENSION_NAME)!;
  expect(instances.getAttribute('TRANSLATION')!.getCount()).toBe(planted.length);
  const colour = node.getMesh()!.listPrimitives()[0].getMaterial()!.getBaseColorFactor();
  expect(colour).toEqual([1, expect.closeTo(0.216, 3), 0, 1]);
});
