import { WebIO, type Document, type Node, type Primitive } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, type InstancedMesh } from '@gltf-transform/extensions';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { runExport } from '../../src/formats/export.ts';
import type { ExportRequest } from '../../src/formats/export-request.ts';
import { createLand, groundAt, Scatter, SCHEMA, SPECIES_NAMES } from '../../src/generate/index.ts';
import { writePlacementMatrix, type Placement } from '../../src/generate/catalogue/placement.ts';
import { surveyLandmarks } from '../../src/generate/viewpoints/landmark-survey.ts';
import { landmarkGrid } from '../../src/generate/viewpoints/landmarks.ts';
import { rgb } from '../../src/params/field.ts';
import { esriOf, lopsided, sourceOf, worstDifference } from '../support/elevation-files.ts';
import { findPlace, range } from '../support/lands.ts';
import { thinned } from '../support/sweep.ts';

/** Every GLB in this file goes through the Khronos validator. */
async function exportGlb(request: Omit<ExportRequest, 'name'>): Promise<Document> {
  const [bytes] = (await runExport({ name: 'a.glb', ...request })).files[0].parts;
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }: { severity: number }) => severity <= 1)).toEqual([]);
  return new WebIO().registerExtensions([EXTMeshGPUInstancing]).readBinary(bytes);
}

const nodeNamed = (document: Document, name: string): Node | undefined =>
  document
    .getRoot()
    .listNodes()
    .find((node) => node.getName() === name);
const primitivesOf = (document: Document, name: string): Primitive[] =>
  nodeNamed(document, name)!.getMesh()!.listPrimitives();

function rowsOf(holder: Primitive | InstancedMesh, attribute: string): number[][] {
  const accessor = holder.getAttribute(attribute)!;
  return Array.from({ length: accessor.getCount() }, (_, at) => accessor.getElement(at, []));
}

/** Each triangle's vertex numbers, and its normal by glTF's winding, as long as twice its area. */
function facesOf(primitive: Primitive): { corners: number[]; normal: number[] }[] {
  const [positions, indices] = [rowsOf(primitive, 'POSITION'), primitive.getIndices()!.getArray()!];
  return Array.from({ length: indices.length / 3 }, (_, face) => {
    const corners = [...indices.slice(3 * face, 3 * face + 3)];
    const [u, v] = [1, 2].map((corner) =>
      positions[corners[corner]].map((value, axis) => value - positions[corners[0]][axis]),
    );
    return { corners, normal: [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]] };
  });
}

describe('a terrain by a shore', () => {
  const floors = {
    'colour.forest': '#7c9c46',
    'colour.litter': '#7c9c46',
    'colour.needles': '#7c9c46',
    'colour.heath': '#7c9c46',
  };
  const edits = { 'forest.cover': 0.9, 'cover.sand': 2, ...floors };
  const land = createLand(edits);
  const isWooded = (x: number, z: number): boolean => groundAt(land.bare, x, z).forest > 0.9;
  const { x, z } = findPlace(
    (x, z) => Math.abs(land.bare.heightAt(x, z)) < 1 && isWooded(x + 100, z) && isWooded(x + 200, z),
  );
  const at = { x: Math.round(x), z: Math.round(z) };
  const request = { subject: 'terrain', edits, at, size: 512, resolution: 257 } as const;
  const area = { x: at.x - 256, z: at.z - 256, width: 512 };
  const scatter = new Scatter(land);
  const plants = [...scatter.trees(area), ...scatter.crags(area), ...scatter.undergrowth(area)];
  const cairnStones = surveyLandmarks(land, landmarkGrid(-8192, -8192, 16384)).stones.filter(
    (stone) => Math.max(Math.abs(stone.x - at.x), Math.abs(stone.z - at.z)) < 256,
  ).length;
  let document: Document;
  let ground: Primitive;
  beforeAll(async () => {
    document = await exportGlb(request);
    [ground] = primitivesOf(document, 'land');
  });

  test('is in metres, with north along -z', () => {
    const positions = rowsOf(ground, 'POSITION');
    const heights = positions.map(([east, , south]) => land.heightAt(at.x + east, at.z - south));
    expect(
      worstDifference(
        positions.map(([, y]) => y),
        heights,
      ),
    ).toBeLessThan(0.001);
    expect(rowsOf(primitivesOf(document, 'water')[0], 'POSITION').map(([, y]) => y)).toEqual([0, 0, 0, 0]);
  });

  test('is decimated, faces up, covers the square once and has no open edge inside', () => {
    const [faces, positions] = [facesOf(ground), rowsOf(ground, 'POSITION')];
    expect(faces.length).toBeLessThan(256 * 256);
    expect(faces.filter(({ normal }) => normal[1] <= 0)).toEqual([]);
    expect(faces.reduce((sum, { normal }) => sum + normal[1] / 2, 0)).toBe(512 * 512);
    const edges = faces.flatMap(({ corners: [a, b, c] }) => [
      [a, b],
      [b, c],
      [c, a],
    ]);
    const known = new Set(edges.map(String));
    const isBorder = (edge: number[]) =>
      [0, 2].some((axis) => Math.abs(positions[edge[0]][axis] + positions[edge[1]][axis]) === 512);
    expect(edges.filter((edge) => !known.has(String(edge.toReversed())) && !isBorder(edge))).toEqual([]);
  });

  test('has normals that lean as its faces do', () => {
    const normals = rowsOf(ground, 'NORMAL');
    const sloping = facesOf(ground).filter(({ normal }) => Math.abs(normal[2]) > 0.05 * normal[1]);
    const agreeing = sloping.filter(({ corners, normal }) => normals[corners[0]][2] * normal[2] > 0);
    expect(agreeing.length / sloping.length).toBeGreaterThan(0.95);
  });

  test('is the colour of sand where the ground is sand, and green where it is wooded', () => {
    const { data, width } = decode(ground.getMaterial()!.getBaseColorTexture()!.getImage()!);
    const uvs = rowsOf(ground, 'TEXCOORD_0');
    const courses = [...land.trails(area), ...land.streams(area)].flatMap(({ points }) => points);
    const isMarked = (x: number, z: number): boolean =>
      land.stillLevelAt(x, z) > 0 ||
      land.regions!.at(x, z).isCleared(x, z, 2) ||
      courses.some(
        (point) => Math.hypot(point.x - x, point.z - z) < point.width + ('reach' in point ? Number(point.reach) : 4),
      );
    const seen = { sand: 0, forest: 0 };
    rowsOf(ground, 'POSITION').forEach(([east, y, south], vertex) => {
      const cover = groundAt(land, at.x + east, at.z - south);
      const texel = 3 * (Math.floor(uvs[vertex][1] * width) * width + Math.floor(uvs[vertex][0] * width));
      for (const name of ['sand', 'forest'] as const) {
        if (isMarked(at.x + east, at.z - south)) continue;
        if (cover[name] < 0.75 || y < 0 || cover.slope > 0.4) continue;
        seen[name]++;
        expect(
          worstDifference(
            data.slice(texel, texel + 3),
            rgb(land.params[`colour.${name}`]).map((part) => 255 * part),
          ),
        ).toBeLessThan(12);
      }
    });
    expect(Math.min(seen.sand, seen.forest)).toBeGreaterThan(5);
  });

  test('has every plant as an instance, where it stands in the world', () => {
    const placed = document
      .getRoot()
      .listNodes()
      .flatMap((node) => {
        const instances = node.getExtension<InstancedMesh>(EXTMeshGPUInstancing.EXTENSION_NAME);
        return instances ? rowsOf(instances, 'TRANSLATION') : [];
      });
    const heights = new Map(placed.map(([east, y, south]) => [`${east},${south}`, y]));
    const heightOf = ({ x, z }: Placement): number => heights.get(`${Math.fround(x - at.x)},${Math.fround(at.z - z)}`)!;
    const isLevel = ({ kind }: Placement): boolean => land.catalogue.kinds[kind].keepsHeight === true;
    expect(placed.length).toBe(plants.length + cairnStones);
    expect(plants.length).toBeGreaterThan(300);
    const alone = plants.filter((plant) =>
      plants.every((other) => other === plant || other.x !== plant.x || other.z !== plant.z),
    );
    const single = alone.filter((plant) => !isLevel(plant));
    for (const plant of alone.filter(isLevel)) expect(heightOf(plant)).toBeCloseTo(plant.y, 3);
    // The file's ground is coarser than the world's, and each plant is as deep in the one as in the other.
    const positions = rowsOf(ground, 'POSITION');
    const triangles = facesOf(ground).map(({ corners, normal }) => ({
      points: corners.map((corner) => positions[corner]),
      normal,
    }));
    function groundInFile(x: number, z: number): number {
      const isInside = (from: number[], to: number[]) =>
        (to[2] - from[2]) * (x - from[0]) >= (to[0] - from[0]) * (z - from[2]);
      const { points, normal } = triangles.find(
        ({ points: p }) => isInside(p[0], p[1]) && isInside(p[1], p[2]) && isInside(p[2], p[0]),
      )!;
      return points[0][1] - (normal[0] * (x - points[0][0]) + normal[2] * (z - points[0][2])) / normal[1];
    }
    expect(
      worstDifference(
        single.map((plant) => heightOf(plant) - groundInFile(plant.x - at.x, at.z - plant.z)),
        single.map(({ x, y, z }) => y - land.heightAt(x, z)),
      ),
    ).toBeLessThan(0.01);
  });

  test('as nodes, turns and leans each plant as the world does', async () => {
    const nodes = (await exportGlb({ ...request, plants: 'nodes' }))
      .getRoot()
      .listNodes()
      .filter((node) => node.getParentNode());
    expect(nodes.length).toBe(plants.length + cairnStones);
    const plant = plants.find(({ lean }) => Math.abs(lean) > 0.04)!;
    const matrix = nodes
      .map((node) => node.getMatrix())
      .find((m) => m[12] === plant.x - at.x && m[14] === at.z - plant.z)!;
    const ours = new Float32Array(16);
    writePlacementMatrix(plant, at.x, at.z, ours, 0);
    // Where the plant's own (1, 2, 3) goes, in each system's axes.
    const inWorld = [0, 1, 2].map((axis) => ours[axis] + 2 * ours[4 + axis] + 3 * ours[8 + axis]);
    const inFile = [0, 1, 2].map((axis) => matrix[axis] + 2 * matrix[4 + axis] - 3 * matrix[8 + axis]);
    expect(worstDifference(inFile, [inWorld[0], inWorld[1], -inWorld[2]])).toBeLessThan(1e-4);
  });
});

describe('a terrain with a tarn', () => {
  const land = createLand();
  const tarn = land.places({ x: -1536, z: -1536, width: 3072 }).find(({ kind }) => kind === 'tarn')!;
  const at = { x: tarn.x, z: tarn.z };
  const area = { x: at.x - 256, z: at.z - 256, width: 512 };
  const isInside = ({ x, z }: { x: number; z: number }): boolean =>
    Math.max(Math.abs(x - at.x), Math.abs(z - at.z)) < 245;
  const request = { subject: 'terrain', at, size: 512, resolution: 513, plants: 'none' } as const;
  let document: Document;
  beforeAll(async () => void (document = await exportGlb(request)));

  /** The heights of a mesh's faces over a point of the world. */
  function heightsOf(primitive: Primitive): (x: number, z: number) => number[] {
    const positions = rowsOf(primitive, 'POSITION');
    const faces = facesOf(primitive).map(({ corners, normal }) => ({ p: corners.map((c) => positions[c]), normal }));
    return (east, north) => {
      const [x, z] = [east - at.x, at.z - north];
      const isWithin = (from: number[], to: number[]) =>
        (to[2] - from[2]) * (x - from[0]) >= (to[0] - from[0]) * (z - from[2]) - 1e-3;
      return faces
        .filter(
          ({ p, normal }) => normal[1] > 0 && isWithin(p[0], p[1]) && isWithin(p[1], p[2]) && isWithin(p[2], p[0]),
        )
        .map(({ p, normal }) => p[0][1] - (normal[0] * (x - p[0][0]) + normal[2] * (z - p[0][2])) / normal[1]);
    };
  }

  test('has water at its level wherever the world has, and none that hangs over dry ground', () => {
    const meshes = ['tarns', 'streams'].map((name) => heightsOf(primitivesOf(document, name)[0]));
    const spots = range(24 * 24).map((index) => ({
      x: area.x + 20 * (1 + (index % 24)),
      z: area.z + 20 * (1 + Math.floor(index / 24)),
    }));
    const onStreams = land
      .streams(area)
      .flatMap(({ points }) => points.filter((point, index) => index % 9 === 4 && point.froth < 0.1));
    let wet = 0;
    for (const { x, z } of [...spots, ...onStreams].filter(isInside)) {
      const [water, ground] = [land.waterAt(x, z), land.heightAt(x, z)];
      const highest = Math.max(...meshes.flatMap((heightsAt) => heightsAt(x, z)));
      if (water && water.level > land.seaLevel) wet += Number(Math.abs(highest - water.level) < 0.15);
      else expect(highest).toBeLessThan(Math.max(ground, land.seaLevel) + 0.2);
    }
    const expected = [...spots, ...onStreams].filter(isInside).filter(({ x, z }) => land.waterAt(x, z)?.level);
    expect(expected.length).toBeGreaterThan(20);
    expect(wet / expected.length).toBeGreaterThan(0.95);
  });

  test('has its trails in its colours', () => {
    const { data } = decode(primitivesOf(document, 'land')[0].getMaterial()!.getBaseColorTexture()!.getImage()!);
    const points = land.trails(area).flatMap((trail) => trail.points.filter(isInside));
    const worn = points.filter(({ x, z }) => {
      const texel = 3 * (513 * (512 - Math.round(z - area.z)) + Math.round(x - area.x));
      return (
        worstDifference(
          data.slice(texel, texel + 3),
          rgb(land.params['colour.trail']).map((part) => 255 * part),
        ) < 25
      );
    });
    expect(worn.length / points.length).toBeGreaterThan(0.8);
  });

  test('lays its streams on a mesh that is too coarse for their beds', async () => {
    const coarse = await exportGlb({ ...request, resolution: 33 });
    const groundAt = heightsOf(primitivesOf(coarse, 'land')[0]);
    const depths = rowsOf(primitivesOf(coarse, 'streams')[0], 'POSITION').map(
      ([east, y, south]) => y - groundAt(at.x + east, at.z - south)[0],
    );
    expect(Math.min(...depths)).toBeGreaterThan(0);
    expect(Math.max(...depths)).toBeLessThan(3);
  });
});

test('in version 1, a summit has the cairn that the explorer shows there, and the land beside it has none', async () => {
  const [stone] = surveyLandmarks(createLand({ version: 1 }), landmarkGrid(-4096, -4096, 8192)).stones;
  async function stonesAbout(east: number): Promise<number> {
    const at = { x: stone.x + east, z: stone.z };
    const edits = { version: 1, 'meadow.boulders': 0 };
    const document = await exportGlb({ subject: 'terrain', edits, at, size: 6, resolution: 9, plants: 'nodes' });
    const placed = document
      .getRoot()
      .listNodes()
      .filter((node) => node.getMesh()?.getName().startsWith('boulder'));
    return placed.length;
  }
  expect([await stonesAbout(0), await stonesAbout(6)]).toEqual([18, 0]);
});

test('a hut is exported whole, with its colours', async () => {
  const places = createLand().places({ x: -1500, z: -1500, width: 3000 });
  const { x, z } = places.find(({ kind }) => kind === 'hut')!;
  const document = await exportGlb({ subject: 'terrain', at: { x, z }, size: 12, resolution: 13 });
  const colours = primitivesOf(document, 'hut')[0].getAttribute('COLOR_0')!;
  const rows = Array.from({ length: colours.getCount() }, (_, at) => colours.getElement(at, []));
  // Its door is red, and its chimney grey.
  expect(rows.some(([red, green]) => red > 3 * green)).toBe(true);
  expect(rows.some(([red, , blue]) => red < 1.5 * blue)).toBe(true);
});

test.each(thinned(SCHEMA.preset.options, 6))(
  'a terrain of the preset %s, far from the origin, is valid',
  async (preset) => {
    await exportGlb({ subject: 'terrain', edits: { preset }, at: { x: 1e7, z: -1e7 }, size: 90, resolution: 50 });
  },
);

test('a terrain of an imported file has its peak to the north-east, and no water if it is dry', async () => {
  const heightmap = sourceOf('a.asc', esriOf(lopsided(41, 41)));
  const document = await exportGlb({
    subject: 'terrain',
    heightmap,
    resolution: 65,
    plants: 'none',
    edits: { 'water.level': 0, 'streams.density': 0 },
  });
  const [east, , south] = rowsOf(primitivesOf(document, 'land')[0], 'POSITION').reduce((a, b) => (a[1] > b[1] ? a : b));
  expect(Math.hypot(east - 200, south + 250)).toBeLessThan(30);
  expect(
    document
      .getRoot()
      .listNodes()
      .map((node) => node.getName()),
  ).toEqual(['land']);
});

test.each(thinned(SPECIES_NAMES, 4))(
  'a %s has textured wood that faces out, and leaves that show from every side',
  async (species) => {
    const [wood, leaves] = primitivesOf(await exportGlb({ subject: 'tree', species }), species);
    expect(wood.getMaterial()!.getBaseColorTexture()!.getImage()!.length).toBeGreaterThan(1000);
    const normals = rowsOf(wood, 'NORMAL');
    const inward = facesOf(wood).filter(
      ({ corners, normal }) => normal.reduce((sum, part, axis) => sum + part * normals[corners[0]][axis], 0) < 0,
    );
    expect(inward.length / facesOf(wood).length).toBeLessThan(0.02);
    expect(leaves !== undefined).toBe(createLand().params[`species.${species}.leaves`] !== 0);
    if (!leaves) return;
    expect(leaves.getMaterial()!.getAlphaMode()).toBe('MASK');
    const shown = [0, 1, 2].map((axis) => facesOf(leaves).reduce((sum, { normal }) => sum + Math.abs(normal[axis]), 0));
    expect(Math.min(...shown) / Math.max(...shown)).toBeGreaterThan(0.4);
  },
);
