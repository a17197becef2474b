// The inspector and the material editor fetch a few things from Babylon's site. These stand in, so both work offline.
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import { SceneLoader } from '@babylonjs/core/Loading/sceneLoader.js';
import { CreateCylinderVertexData } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateGroundVertexData } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { CreateSphereVertexData } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { CreateTorusKnotVertexData } from '@babylonjs/core/Meshes/Builders/torusKnotBuilder.js';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { Tools } from '@babylonjs/core/Misc/tools.js';
import { encode } from 'fast-png';
import { GlbBuilder } from '../../formats/glb/builder.ts';

/** Fades the rim of the Debug pane's grid. */
const SOFT_DISC = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><radialGradient id="fade">
<stop offset="0.6" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
<rect width="256" height="256" fill="url(#fade)"/></svg>`;

/** The editor's preview models. It opens with the first, and toon light shows best on something round. */
const MODELS: Record<string, () => VertexData> = {
  'roundedCube.glb': () => roundOff(CreateSphereVertexData({ diameter: 2, segments: 48 })),
  'previewSphere.glb': () => CreateSphereVertexData({ diameter: 2, segments: 48 }),
  'roundedCylinder.glb': () => CreateCylinderVertexData({ tessellation: 48 }),
  'highPolyPlane.glb': () => CreateGroundVertexData({ size: 2, subdivisions: 32 }),
  'shaderBall.glb': () => CreateTorusKnotVertexData({ radialSegments: 128 }),
};

/** Pushes a sphere's octants apart, into a cube with round edges. */
function roundOff(sphere: VertexData): VertexData {
  sphere.positions = sphere.positions!.map((metres) => 0.6 * metres + 0.4 * Math.tanh(20 * metres));
  return sphere;
}

const addressOf = (parts: (string | Uint8Array)[], type = ''): string =>
  URL.createObjectURL(new Blob(parts as BlobPart[], { type }));

async function writeModel({ positions, normals, uvs, indices }: VertexData): Promise<string> {
  const builder = new GlbBuilder('preview');
  // Babylon winds triangles the other way from glTF.
  const geometry = { positions: positions!, normals: normals!, uvs: uvs!, indices: Array.from(indices!).reverse() };
  builder.add('preview', [builder.primitive(geometry, builder.material('preview', [1, 1, 1]))]);
  return addressOf([await builder.write()]);
}

/** A .env file whose six faces are one grey texel. None of our materials reads it. */
function writeEnvironment(): string {
  const magic = Uint8Array.of(0x86, 0x16, 0x87, 0x96, 0xf6, 0xd6, 0x96, 0x36);
  const face = encode({ width: 1, height: 1, data: Uint8Array.of(128, 128, 128, 255) });
  const mipmaps = Array.from({ length: 6 }, () => ({ position: 0, length: face.length }));
  return addressOf([magic, JSON.stringify({ version: 1, width: 1, specular: { mipmaps } }), '\0', face]);
}

export async function installStandIns(): Promise<void> {
  const standIns = new Map([
    ['gif.worker.js', new URL('gif.js.optimized/dist/gif.worker.js', import.meta.url).href],
    ['backgroundGround.png', addressOf([SOFT_DISC], 'image/svg+xml')],
    ['environmentSpecular.env', writeEnvironment()],
  ]);
  for (const [name, create] of Object.entries(MODELS)) standIns.set(name, await writeModel(create()));
  // The inspector has every glTF file validated, by a script from that site. This runs after it has asked for that.
  SceneLoader.OnPluginActivatedObservable.add((loader) =>
    queueMicrotask(() => Object.assign(loader, { validate: false })),
  );
  Tools.PreprocessUrl = (url) => standIns.get(url.slice(url.lastIndexOf('/') + 1)) ?? url;
}
